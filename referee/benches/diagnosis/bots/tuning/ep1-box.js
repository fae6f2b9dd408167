// The stub's own way to read, and the bounds in an object.
// twins: left/right top/bottom left/top right/bottom
const inputs = readline().split(" ");
const W = Number.parseInt(inputs[0], 10);
const H = Number.parseInt(inputs[1], 10);
readline();
let [x, y] = readline().split(" ").map(Number);
const box = { left: 0, right: W - 1, top: 0, bottom: H - 1 };
const middle = (low, high) => Math.floor((low + high) / 2);

while (true) {
  const bombDir = readline();
  if (bombDir.includes("U")) {
    box.bottom = y - 1;
  } else if (bombDir.includes("D")) {
    box.top = y + 1;
  }
  if (bombDir.includes("L")) {
    box.right = x - 1;
  } else if (bombDir.includes("R")) {
    box.left = x + 1;
  }
  x = middle(box.left, box.right);
  y = middle(box.top, box.bottom);
  console.log(`${x} ${y}`);
}
