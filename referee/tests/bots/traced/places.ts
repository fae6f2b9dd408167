// Halves, and keeps each bound in another kind of place. The compiler drops and moves lines.
interface Rows {
  top: number[];
}

const pair = (): number[] => readline().split(" ").map(Number);
const middle = (low: number, high: number): number => (low + high) >> 1;
let left = 0;

class Box {
  constructor(public right: number) {}

  moveLeftOf(x: number): void { this.right = x - 1; }
}

const [width, height] = pair();
readline();
let [x, y] = pair();
const box = new Box(width - 1);
const { top }: Rows = { top: [0] };
let bottom: number = height - 1;
while (true) {
  const clue = readline();
  for (const letter of clue) {
    if (letter === "L") box.moveLeftOf(x);
    else if (letter === "R") left = x + 1;
    else if (letter === "U") bottom = y - 1;
    else top[0] = y + 1;
  }
  [x, y] = [/[LR]/.test(clue) ? middle(left, box.right) : x, /[UD]/.test(clue) ? middle(top[0], bottom) : y];
  console.log(x, y); // é
}
