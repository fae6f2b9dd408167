open System

let numbers () = Console.ReadLine().Split(' ') |> Array.map int

let narrow (clue: string) (less: string) (more: string) (low, high) at =
    if clue.Contains less then low, at - 1
    elif clue.Contains more then at + 1, high
    else at, at

let middle (low, high) = (low + high) / 2

let rec play columns rows x y : unit =
    let clue = Console.ReadLine()
    let columns, rows = narrow clue "L" "R" columns x, narrow clue "U" "D" rows y
    printfn "%d %d" (middle columns) (middle rows)
    play columns rows (middle columns) (middle rows)

let size = numbers ()
numbers () |> ignore
let start = numbers ()
play (0, size[0] - 1) (0, size[1] - 1) start[0] start[1]
