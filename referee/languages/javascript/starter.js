// @ABOUT
const [width, height] = readline().split(" ").map(Number);
const jumps = Number(readline());
let [x, y] = readline().split(" ").map(Number);

while (true) {
  // @CLUE
  const clue = readline();
  console.error(`${width}x${height}, ${jumps} jumps: ${clue}`);

  // @SEARCH
  x = (x + 1) % width;
  y = (y + 1) % height;
  console.log(`${x} ${y}`);
}
