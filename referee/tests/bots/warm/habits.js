// Finds the bomb, but with the habit that the test puts in HABIT. It ends by itself within seconds.
const HABIT = "@HABIT";

function busy(milliseconds) {
  for (const end = Date.now() + milliseconds; Date.now() < end; );
}

function sleep(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function drip() {
  for (let count = 0; count < 500; count++) {
    if (HABIT === "drips") process.stdout.write("1");
    sleep(20);
  }
}

function read() {
  try {
    return readline();
  } catch (error) {
    if (HABIT === "catches-all") return read();
    throw error;
  }
}

function secondAnswer(line) {
  if (HABIT.startsWith("says ")) return console.log(HABIT.slice(5));
  if (HABIT === "endless-line") return console.log("7".repeat(100_000));
  if (HABIT === "no-newline") return process.stdout.write(line);
  if (HABIT === "waits") return;
  if (HABIT === "exits") process.exit(3);
  if (HABIT === "raises") throw new Error("no idea");
  if (HABIT === "sleeps") sleep(10_000);
  if (HABIT === "spins") busy(10_000);
  if (HABIT === "drips") drip();
  answer(line);
}

function answer(line) {
  if (HABIT === "crlf") return console.log(`${line} \r`);
  if (HABIT === "twice") return console.log(`${line}\n${line}`);
  console.log(line);
}

function play() {
  if (globalThis.hasPlayed || Array.prototype.hasPlayed || console.hasPlayed) throw new Error("state carried over");
  globalThis.hasPlayed = Array.prototype.hasPlayed = console.hasPlayed = true;
  if (HABIT === "slow-start") sleep(500);
  if (HABIT === "floods-stderr") for (let count = 0; count < 100; count++) console.error("x".repeat(1e6));
  if (HABIT === "deaf") return console.log("3 5\n3 6\n3 7");
  const [width, height] = read().split(" ").map(Number);
  read();
  let [x, y] = read().split(" ").map(Number);
  let [left, right, top, bottom] = [0, width - 1, 0, height - 1];
  for (let turn = 1; ; turn++) {
    const clue = read();
    [top, bottom] = clue.includes("U") ? [top, y - 1] : clue.includes("D") ? [y + 1, bottom] : [y, y];
    [left, right] = clue.includes("L") ? [left, x - 1] : clue.includes("R") ? [x + 1, right] : [x, x];
    [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
    console.error(`turn ${turn}`);
    if (turn === 2) {
      if (HABIT === "returns") return;
      secondAnswer(`${x} ${y}`);
    } else answer(`${x} ${y}`);
    if (left === right && top === bottom) {
      if (HABIT === "returns-on-winning") return console.error("after the game");
      if (HABIT === "exits-on-winning") process.exit(0);
      if (HABIT === "spins-on-winning") busy(10_000);
    }
  }
}

play();
