// Arrays of two items, indexed by the axis, and two helper functions.
// twins: lo/hi from/here
const size = readline().split(" ").map(Number);
readline();
const here = readline().split(" ").map(Number);
const lo = [0, 0];
const hi = [size[0] - 1, size[1] - 1];
let from = [...here];

function narrow(axis, clue) {
  const sum = from[axis] + here[axis];
  if (clue === "SAME") {
    lo[axis] = sum / 2;
    hi[axis] = sum / 2;
  } else if ((clue === "WARMER") === here[axis] > from[axis]) {
    lo[axis] = Math.max(lo[axis], Math.floor(sum / 2) + 1);
  } else {
    hi[axis] = Math.min(hi[axis], Math.ceil(sum / 2) - 1);
  }
}

function probe(axis) {
  const at = here[axis];
  let next = lo[axis] + hi[axis] - at;
  if (next < 0) {
    next = lo[axis];
  } else if (next >= size[axis]) {
    next = hi[axis];
  } else if ((at === 0 || at === size[axis] - 1) && lo[axis] <= at && at <= hi[axis]) {
    next = Math.floor((lo[axis] + hi[axis]) / 2);
  }
  if (next === at) {
    next = at < hi[axis] ? at + 1 : at - 1;
  }
  return next;
}

while (true) {
  const clue = readline();
  const moved = [0, 1].filter((axis) => from[axis] !== here[axis]);
  if (moved.length === 1) {
    narrow(moved[0], clue);
  }
  from = [...here];
  if (lo[0] < hi[0]) {
    here[0] = probe(0);
  } else if (lo[1] < hi[1]) {
    here[1] = probe(1);
  } else {
    here[0] = lo[0];
    here[1] = lo[1];
  }
  console.log(here.join(" "));
}
