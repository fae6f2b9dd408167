(* @ABOUT *)
let width, height, jumps, start = Scanf.scanf " %d %d %d %d %d" (fun w h n x y -> (w, h, n, (x, y)))

let rec play ((x, y) : int * int) : unit =
  (* @CLUE *)
  let clue = Scanf.scanf " %s" (fun word -> word) in
  Printf.eprintf "%dx%d, %d jumps: %s\n%!" width height jumps clue;

  (* @SEARCH *)
  let x = (x + 1) mod width in
  let y = (y + 1) mod height in
  Printf.printf "%d %d\n%!" x y;
  play (x, y)

let () = play start
