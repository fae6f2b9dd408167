// Times hunts in Chromium, side by side with another build of the site: node playground/tests/speed.mjs [SITE]

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stop } from "esbuild";
import { launch } from "../../report/pages/tests/browser.mjs";
import { address, finalStatus, firstLoss, fragment, halving, ready, serve, source } from "./site.mjs";

/** @import { Bot } from "./site.mjs" */

const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** A browser is busy with itself for a while after its start. */
const SETTLING_MS = 3000;
/** @type {[measure: string, language: string, file: string, end: string][]} */
const HUNTS = [
  ["Python, to the example's marked line", "python", "examples/buggy.py", ".blamed"],
  ["Python, a clean hunt", "python", "examples/halving.py", "#report .headline.good"],
  ["JavaScript, to the example's result", "javascript", "playground/web/page/buggy.js", "#report .headline.bad"],
  ["JavaScript, a clean hunt", "javascript", "referee/tests/bots/languages/halving.js", "#report .headline.good"],
];
const WORK = `import sys, time
def work():
    began = time.perf_counter()
    [(x, y) for x in range(400) for y in range(400) if (x - 3) ** 2 + (y - 4) ** 2 < (x - 300) ** 2 + (y - 2) ** 2]
    return time.perf_counter() - began
print("took", min(work() for _ in range(4)), file=sys.stderr)`;

/**
 * The seconds from the click on Find a lost game until `end` appears. The browser is new, so they
 * include loading and compiling Python.
 * @param {string} site
 * @param {Bot} bot
 * @param {string} end
 * @param {number} seed
 */
async function timeHunt(site, bot, end, seed) {
  const browser = await launch("chromium");
  const page = await browser.newPage();
  await page.goto(site + fragment(bot));
  await ready(page);
  await page.type("#seed", String(seed));
  await sleep(SETTLING_MS);
  const began = performance.now();
  await page.click("#hunt");
  await page.waitForSelector(`${end}, #stop:disabled`, { timeout: 0 });
  const seconds = (performance.now() - began) / 1000;
  await finalStatus(page);
  if (!(await page.$(end))) throw new Error(`the hunt at ${site} ended without ${end}`);
  await browser.close();
  return seconds;
}

/** How many times as long a Python loop takes in a new browser as outside it. */
async function pythonSlowdown() {
  const browser = await launch("chromium");
  const page = await browser.newPage();
  await page.goto(address);
  await ready(page);
  await sleep(SETTLING_MS);
  const took = (/** @type {string} */ message) => Number(/took ([\d.]+)/.exec(message)?.[1]);
  const inBrowser = took(await firstLoss(page, "test", halving("python", `${WORK}\nexit()`)));
  await browser.close();
  return inBrowser / took(spawnSync("python3", ["-c", WORK], { encoding: "utf8" }).stderr);
}

const baseline = process.argv[2] && (await serve(resolve(process.argv[2])));
const median = (/** @type {number[]} */ times) => times.sort((a, b) => a - b)[ROUNDS >> 1];

console.log("| Hunt | Time | Baseline | Ratio |\n|---|--:|--:|--:|");
for (const [measure, language, file, end] of HUNTS) {
  const sites = baseline ? [address, baseline] : [address];
  const times = sites.map(() => /** @type {number[]} */ ([]));
  for (let seed = 1; seed <= ROUNDS; seed++) {
    for (const [index, site] of sites.entries()) {
      times[index].push(await timeHunt(site, { language, code: source(file) }, end, seed));
    }
  }
  const [ours, theirs] = times.map(median);
  const comparison = theirs ? `${theirs.toFixed(1)} s | ${(ours / theirs).toFixed(2)}` : "- | -";
  console.log(`| ${measure} | ${ours.toFixed(1)} s | ${comparison} |`);
}

const slowdowns = [];
for (let round = 0; round < ROUNDS; round++) slowdowns.push(await pythonSlowdown());
console.log(`\nA Python loop takes ${median(slowdowns).toFixed(1)} times as long in the browser.`);
await stop();
