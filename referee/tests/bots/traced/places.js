// Halves, and keeps each bound in another kind of place. It leaves out semicolons on purpose.
const pair = () => readline().split(" ").map(Number)
const middle = (low, high) => (low + high) >> 1
let left = 0

class Box {
  constructor(width) {
    this.right = width - 1
  }

  moveLeftOf(x) {
    this.right = x - 1
  }
}

function main() {
  const [width, height] = pair()
  readline()
  let [x, y] = pair()
  const [box, top] = [new Box(width), [0]]
  let bottom = height - 1
  for (let turn = 0; ; ) {
    const clue = readline()
    for (const letter of clue) {
      if (letter === "L") box.moveLeftOf(x)
      else if (letter === "R") left = x + 1
      else letter === "U" ? (bottom = y - 1) : (top[0] = y + 1)
    }
    turn++
    [x, y] = [/[LR]/.test(clue) ? middle(left, box.right) : x, /[UD]/.test(clue) ? middle(top[0], bottom) : y]
    console.log(x, y) // é
  }
}

main()
