const [width, height] = readline().split(" ").map(Number);
readline();
let [x, y] = readline().split(" ").map(Number);
let [left, right, top, bottom] = [0, width - 1, 0, height - 1];
for (let turn = 0; ; turn++) {
  const clue = readline();
  if (clue.includes("U")) bottom = y - 1;
  if (clue.includes("D")) top = y + 1;
  if (clue.includes("L")) right = x - 1;
  if (clue.includes("R")) left = x + 1;
  [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  printErr("turn", turn);
  // On a terminal, console.log would colour the numbers.
  (turn % 2 ? print : console.log)(x, y);
}
