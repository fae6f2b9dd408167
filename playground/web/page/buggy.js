// A bot for episode 1 that wins all seven visible tests, and has a bug.

const [width, height] = readline().split(" ").map(Number);
readline();
let [x, y] = readline().split(" ").map(Number);
let [left, right, top, bottom] = [0, width - 1, 0, height - 1];

while (true) {
  const clue = readline();
  if (clue.includes("U")) bottom = y - 1;
  else if (clue.includes("D")) top = y + 1;
  else top = bottom = y;

  if (clue === "UL" || clue === "DL") right = x - 1;
  else if (clue.includes("R")) left = x + 1;
  else left = right = x;

  x = Math.floor((left + right) / 2);
  y = Math.floor((top + bottom) / 2);
  console.log(x, y);
}
