let narrow clue less more (low, high) at =
  if String.contains clue less then (low, at - 1)
  else if String.contains clue more then (at + 1, high)
  else (at, at)

let middle (low, high) = (low + high) / 2

let rec play columns rows x y =
  let clue = read_line () in
  let columns = narrow clue 'L' 'R' columns x and rows = narrow clue 'U' 'D' rows y in
  Printf.printf "%d %d\n%!" (middle columns) (middle rows);
  play columns rows (middle columns) (middle rows)

let () =
  let pair () = Scanf.sscanf (read_line ()) "%d %d" (fun a b -> (a, b)) in
  let width, height = pair () in
  let _jumps = read_line () in
  let x, y = pair () in
  play (0, width - 1) (0, height - 1) x y
