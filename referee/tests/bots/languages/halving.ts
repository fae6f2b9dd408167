const pair = (): number[] => readline().split(" ").map(Number);
const [width, height] = pair();
readline();
let [x, y] = pair();
let [left, right, top, bottom] = [0, width - 1, 0, height - 1];
while (true) {
  const clue: string = readline();
  if (clue.includes("U")) bottom = y - 1;
  if (clue.includes("D")) top = y + 1;
  if (clue.includes("L")) right = x - 1;
  if (clue.includes("R")) left = x + 1;
  [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  console.log(`${x} ${y}`);
}
