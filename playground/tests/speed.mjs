// Times hunts in Chromium against the command line's: node playground/tests/speed.mjs
// The same seed gives both the same games, so the ratio of the times is that of the games a second.

import { spawnSync } from "node:child_process";
import { launch } from "../../report/pages/tests/browser.mjs";
import { address, finalStatus, firstLoss, halving, inProject, open, press, source } from "./site.mjs";

const SEED = "1";
const CLEAN = "referee/tests/bots/languages/halving.js";
const WORK = `import sys, time
def work():
    began = time.perf_counter()
    [(x, y) for x in range(400) for y in range(400) if (x - 3) ** 2 + (y - 4) ** 2 < (x - 300) ** 2 + (y - 2) ** 2]
    return time.perf_counter() - began
print("took", min(work() for _ in range(4)), file=sys.stderr)`;

/** @param {() => unknown} action */
async function seconds(action) {
  const began = performance.now();
  await action();
  return (performance.now() - began) / 1000;
}

const browser = await launch("chromium");
const page = await browser.newPage();
await page.goto(address);
const took = (/** @type {string} */ message) => Number(/took ([\d.]+)/.exec(message)?.[1]);
// This also loads Python, which no other figure includes.
const inBrowser = took(await firstLoss(page, "test", halving("python", `${WORK}\nexit()`)));
const native = took(spawnSync("python3", ["-c", WORK], { encoding: "utf8" }).stderr);
await page.type("#seed", SEED);

const baseline = await seconds(() => {
  const program = process.env.REFEREE ?? inProject("target/release/referee");
  const ran = spawnSync(program, ["verify", "-j", "1", "--seed", SEED, "--bot", inProject("examples/halving.py")]);
  if (ran.status !== 0) throw new Error(`the referee failed: ${ran.error ?? ran.stderr}`);
});

console.log(
  "| Language | Clean hunt | Command line's Python, `-j 1` | Ratio | Example's bug shown | Share of the clean hunt | Its diagnosis |",
);
console.log("|---|--:|--:|--:|--:|--:|--:|");
for (const [language, clean, buggy] of [
  ["python", "examples/halving.py", "examples/buggy.py"],
  ["javascript", CLEAN, "playground/web/page/buggy.js"],
]) {
  const status = await press(page, "hunt", { language, code: source(clean) });
  const [games, time] = (status.replaceAll(",", "").match(/[\d.]+/g) ?? []).map(Number);
  await open(page, { language, code: source(buggy) });
  const found = await seconds(() => page.click("#hunt").then(() => page.waitForSelector("#shown-game .download")));
  const diagnosed = found + (await seconds(() => finalStatus(page)));
  const speed = (/** @type {number} */ time) => `${time.toFixed(1)} s, ${Math.round(games / time)} games/s`;
  const cells = [
    language,
    speed(time),
    speed(baseline),
    (baseline / time).toFixed(2),
    `${found.toFixed(1)} s`,
    (found / time).toFixed(2),
    `${diagnosed.toFixed(1)} s`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
console.log(`\nA Python loop takes ${(inBrowser / native).toFixed(1)} times as long in the browser.`);
await browser.close();
