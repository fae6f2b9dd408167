// @ABOUT
import Foundation

func readNumbers() -> [Int] { readLine()!.split(separator: " ").map { Int($0)! } }

let size = readNumbers()
let jumps = readNumbers()[0]
let start = readNumbers()
let (width, height) = (size[0], size[1])
var (x, y) = (start[0], start[1])

// @CLUE
while let clue = readLine() {
    FileHandle.standardError.write(Data("\(width)x\(height), \(jumps) jumps: \(clue)\n".utf8))

    // @SEARCH
    x = (x + 1) % width
    y = (y + 1) % height
    print(x, y)
    fflush(nil)
}
