func numbers() -> [Int] { readLine()!.split(separator: " ").map { Int($0)! } }

let size = numbers()
_ = numbers()
let start = numbers()
var (x, y) = (start[0], start[1])
var (left, right, top, bottom) = (0, size[0] - 1, 0, size[1] - 1)
while let clue = readLine() {
    if clue.contains("U") { bottom = y - 1 }
    if clue.contains("D") { top = y + 1 }
    if clue.contains("L") { right = x - 1 }
    if clue.contains("R") { left = x + 1 }
    (x, y) = ((left + right) / 2, (top + bottom) / 2)
    print(x, y)
}
