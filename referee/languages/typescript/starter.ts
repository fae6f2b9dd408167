// @ABOUT
const [width, height]: number[] = readline().split(" ").map(Number);
const jumps: number = Number(readline());
let [x, y]: number[] = readline().split(" ").map(Number);

while (true) {
  // @CLUE
  const clue: string = readline();
  console.error(`${width}x${height}, ${jumps} jumps: ${clue}`);

  // @SEARCH
  x = (x + 1) % width;
  y = (y + 1) % height;
  console.log(`${x} ${y}`);
}
