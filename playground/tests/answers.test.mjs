// The page gives the answers that the command line gives.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { dialogGone, text } from "../../report/pages/tests/browser.mjs";
import {
  code,
  downloaded,
  firstLoss,
  halving,
  inProject,
  onSiteInEachBrowser,
  open,
  press,
  SLOW,
  source,
} from "./site.mjs";

/** @import { Bot, Tab } from "./site.mjs" */

const MEASUREMENTS = ["time_ms", "peak_memory_mb"];
/** These limits are so high that a busy machine changes no result, on the page or on the command line. */
const LIMITS = { seconds: "3000", timeout: "20000" };

/** @param {string} lines Of JSON. */
function parse(lines) {
  const unmeasured = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    MEASUREMENTS.includes(key) ? undefined : value;
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, unmeasured));
}

/**
 * The lines of JSON that the referee prints.
 * @param {string} command
 * @param {string[]} more Words that may hold a space.
 */
function referee(command, ...more) {
  const program = process.env.REFEREE ?? inProject("target/debug/referee");
  const ran = spawnSync(program, [...command.split(" "), ...more, "--json"], { cwd: folder, encoding: "utf8" });
  assert.ok(ran.status === 0 || ran.status === 1, `referee ${command}: ${ran.error ?? ran.stderr}`);
  return parse(ran.stdout);
}

const folder = mkdtempSync(join(tmpdir(), "shadows-playground-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * Runs a bot on the page and on the command line, asserts that the two reports are equal, and returns one.
 * @param {Tab} page
 * @param {"test" | "hunt"} button
 * @param {Bot} bot
 */
async function sameReport(page, button, bot) {
  await open(page, bot);
  for (const [field, value] of Object.entries({ ...LIMITS, seed: "7" })) await page.type(`#${field}`, value);
  await press(page, button);
  const onPage = parse(await downloaded(page, "#report .json"));

  const file = bot.language === "python" ? "Shared bot.py" : "Shared bot.js";
  writeFileSync(join(folder, file), bot.code);
  const command = button === "test" ? "test" : `verify --seed 7 --seconds ${LIMITS.seconds}`;
  assert.deepEqual(onPage, referee(`${command} -e ${bot.episode ?? 1} --timeout ${LIMITS.timeout}`, "--bot", file));
  return onPage;
}

const AXES = { language: "python", episode: 2, code: source("referee/tests/bots/axes.py") };
/** After the clue L, it rules out one column too many. */
const OFF_BY_ONE = {
  language: "python",
  code: halving("python").code.replace("x - 1", "x - 2").replace("(l + r) // 2", "max(0, (l + r) // 2)"),
};

onSiteInEachBrowser((visit) => {
  test("the visible tests of episode 2 give the command line's report", SLOW, () =>
    visit((page) => sameReport(page, "test", AXES)),
  );

  test("a hunt gives the command line's report, in javascript, with the bound that is set wrong", SLOW, () =>
    visit(async (page) => {
      const bot = halving("javascript", "", 'if (clue === "L" || w * h > 20) x = l = r = -1;');
      const [{ grade, complete, diagnoses }] = await sameReport(page, "hunt", bot);
      assert.deepEqual([grade, complete], ["fault", true]);
      assert.equal(diagnoses[0].variable, "r");
    }),
  );

  test("a hunt gives the command line's report, in python, with the line and the edit that repairs it", SLOW, () =>
    visit(async (page) => {
      const [{ complete, diagnoses }] = await sameReport(page, "hunt", OFF_BY_ONE);
      const [{ line, variable, code, fix }] = diagnoses;
      assert.deepEqual([complete, line, variable, code.file], [true, 7, "r", "Shared bot.py"]);
      assert.match(fix, /^Change line 7 to `.*won all /);
    }),
  );

  test("the tests give the command line's report, in javascript, with the line and the edit that repairs it", () =>
    visit(async (page) => {
      const bot = halving("javascript");
      await sameReport(page, "test", { ...bot, code: bot.code.replace("[t, y - 1]", "[t, x - 1]") });
      assert.match(await code(page, ".blamed"), /\[t, x - 1\]/);
      assert.match(await text(page, "#report"), /Change line 8 to .*\[t, y - 1\]/);
    }));

  test("a bot that prints before it reads a clue is found out by a game without one", () =>
    visit(async (page) => {
      await press(page, "test", halving("javascript", 'console.log("ready");'));
      assert.match(await text(page, ".diagnosis strong"), /ready.*before/);
      assert.match(await text(page, "#report"), /console\.error/);
    }));

  test("a hunt finds the example's bug as the command line does, marks its line, and opens its games", () =>
    visit(async (page) => {
      const example = { language: "python", code: source("examples/buggy.py") };
      assert.equal(await code(page), example.code);
      const [{ counterexample }] = await sameReport(page, "hunt", example);
      assert.match(await text(page, "#status"), /^Finished/);
      assert.match(await text(page, "#report .headline"), /about \d+ submissions in 100.*never reaches the bomb/);
      assert.equal((await code(page, ".blamed")).trim(), 'if clue in ("UL", "DL"):');
      assert.match(await text(page, "#report .headline + .diagnosis .excerpt"), /^Shared bot\.py:16\s+if clue in /);
      assert.equal(await text(page, ".blame"), await text(page, "#report .finding"));
      assert.doesNotMatch(await text(page, "#results"), /--|\s-e |referee /);

      // The downloaded record is the same game.
      await page.click(".loss .watch");
      writeFileSync(join(folder, "game.toml"), await downloaded(page, "dialog .download"));
      assert.deepEqual(referee("replay game.toml")[0].turns, counterexample.turns);
      await page.keyboard.press("Escape");
      await dialogGone(page);
      await page.$eval("svg.plan", (plan) => plan.focus());
      await page.keyboard.press("n");
      await page.keyboard.press("Enter");
      assert.match(await text(page, "dialog .badge"), /^out-of-jumps/);
    }));

  test("after the tests, a crash in Python is diagnosed with its stderr, and marked on its line", () =>
    visit(async (page) => {
      await press(page, "test", halving("python", "", "y = int(clue)"));
      assert.equal((await code(page, ".blamed")).trim(), "y = int(clue)");
      assert.match(await text(page, ".diagnosis > pre"), /ValueError: invalid literal/);
    }));

  test("a bot that cannot run here is told why, and loses no game", () =>
    visit(async (page) => {
      /** @type {[string, string, RegExp, string?][]} */
      const cases = [
        ["python", "if x = 1: pass", /SyntaxError/, "if x = 1: pass"],
        ["javascript", "let let = ;", /SyntaxError/, "let let = ;"],
        ["python", "import numpy as np", /needs the module numpy/],
        ["javascript", 'const fs = require("fs");', /require\("fs"\) needs Node/],
        ["python", "len(range(10**10))", /needs lengths and indexes of over 32 bits/],
      ];
      for (const [language, line, message, marked = ""] of cases) {
        assert.equal(await press(page, "test", halving(language, line)), "The bot could not be run.");
        assert.match(await text(page, "#problem"), message);
        assert.equal(await code(page, ".blamed"), marked);
        const ways = marked ? /Is it in another language\?$/ : /referee verify -e 1 --bot Shared_bot\w*\.(py|js)\b/;
        assert.match(await text(page, "#results"), ways);
      }
      await press(page, "test", { language: "javascript", code: "" });
      assert.match(await text(page, "#problem"), /ended before it read its input/);
      await press(page, "test", { language: "javascript", code: "let x;\nx.y;" });
      assert.equal(await code(page, ".blamed"), "x.y;");
      await page.type("#timeout", "soon");
      await press(page, "test");
      assert.match(await text(page, "#problem"), /Timeout must be a whole number/);
      await page.$eval("#timeout", (field) => Object.assign(field, { value: "0" }));
      await press(page, "test");
      assert.match(await text(page, "#problem"), /Timeout must be more than 0/);
    }));

  test("each way to lose has the command line's verdict", () =>
    visit(async (page) => {
      // Firefox reports the rejected promise as an error of the page's.
      page.removeAllListeners("pageerror");
      /** @type {[string, string, RegExp][]} */
      const cases = [
        ["python", "input()", /"timeout".*waiting for input/s],
        ["python", "print(1, 1, end=''); exit(3)", /"exited".*status 3.*without a newline/s],
        ["javascript", "console.log(-0, 1);", /answer = "-0 1"/],
        ["javascript", "console.log('%d %d', 1.5, 2);", /"bad-output".*not floats/s],
        ["javascript", "print(w, 0);", /"out-of-bounds"/],
        ["javascript", "print(0, 0); print(0, 0);", /more than one line on turn 1/],
        ["javascript", "Promise.reject(new Error('late')); break;", /"exited".*status 1.*Error: late/s],
      ];
      for (const [language, line, record] of cases) {
        assert.match(await firstLoss(page, "test", halving(language, "", line)), record);
      }
    }));
});
