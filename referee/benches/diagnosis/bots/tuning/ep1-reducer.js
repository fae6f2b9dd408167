// Folds the letters of each clue over an immutable state with arrow functions and spreads.
// twins: north/south west/east north/west south/east col/row
const numbers = () => readline().split(' ').map(Number);
const halfway = (a, b) => Math.floor((a + b) / 2);

const actions = {
  U: (s) => ({ ...s, south: s.row - 1 }),
  D: (s) => ({ ...s, north: s.row + 1 }),
  L: (s) => ({ ...s, east: s.col - 1 }),
  R: (s) => ({ ...s, west: s.col + 1 }),
};

const narrow = (s, letter) => actions[letter](s);

// a lone letter means the bomb is in line with us
const align = (s, clue) => {
  if (!/[LR]/.test(clue)) return { ...s, west: s.col, east: s.col };
  if (!/[UD]/.test(clue)) return { ...s, north: s.row, south: s.row };
  return s;
};

const leap = (s) => ({
  ...s,
  col: halfway(s.west, s.east),
  row: halfway(s.north, s.south),
});

const [w, h] = numbers();
readline();
const [col, row] = numbers();

let state = { col, row, west: 0, east: w - 1, north: 0, south: h - 1 };

for (;;) {
  const clue = readline();
  state = leap([...clue].reduce(narrow, align(state, clue)));
  console.log(`${state.col} ${state.row}`);
}
