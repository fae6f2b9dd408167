// @ABOUT
open System

let readPair () : int * int =
    let words = Console.ReadLine().Split(' ')
    int words[0], int words[1]

let width, height = readPair ()
let jumps = int (Console.ReadLine())
let mutable x, y = readPair ()

while true do
    // @CLUE
    let clue = Console.ReadLine()
    eprintfn "%dx%d, %d jumps: %s" width height jumps clue

    // @SEARCH
    x <- (x + 1) % width
    y <- (y + 1) % height
    printfn "%d %d" x y
