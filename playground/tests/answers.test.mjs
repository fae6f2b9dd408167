// The page gives the answers that the command line gives.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inEachBrowser, text } from "../../report/pages/tests/browser.mjs";
import { address, code, downloaded, firstLoss, halving, inProject, open, press, ready, source } from "./site.mjs";

/**
 * The lines of JSON that the referee prints.
 * @param {string} command
 */
function referee(command) {
  const program = process.env.REFEREE ?? inProject("target/debug/referee");
  const ran = spawnSync(program, [...command.split(" "), "--json"], { cwd: inProject(""), encoding: "utf8" });
  assert.ok(ran.status === 0 || ran.status === 1, `referee ${command}: ${ran.error ?? ran.stderr}`);
  return ran.stdout.trim().split("\n").map(parse);
}

/** Measurements, and what only some commands add. */
const IGNORED = ["time_ms", "peak_memory_mb", "seed", "departs_on_turn", "review"];
const parse = (/** @type {string} */ json) =>
  JSON.parse(json, (key, value) => (IGNORED.includes(key) ? undefined : value));

const folder = mkdtempSync(join(tmpdir(), "shadows-playground-"));
after(() => rmSync(folder, { recursive: true }));
const RECORD = join(folder, "game.toml");

const AXES = { language: "python", episode: 2, code: source("referee/tests/bots/axes.py") };
const HALVING = { language: "javascript", episode: 1, code: source("referee/tests/bots/languages/halving.js") };

inEachBrowser((visit) => {
  for (const [bot, file] of /** @type {const} */ ([
    [AXES, "axes.py"],
    [HALVING, "languages/halving.js"],
  ])) {
    test(`each visible test of ${file} downloads as the game that the command line plays`, () =>
      visit(address, async (page) => {
        await press(page, "test", bot);
        const games = [];
        for (const row of await page.$$(".tests button")) {
          await row.click();
          writeFileSync(RECORD, await downloaded(page, "#shown-game .download"));
          games.push(...referee(`replay ${RECORD}`));
        }
        assert.deepEqual(games, referee(`test -e ${bot.episode} --timeout 5000 --bot referee/tests/bots/${file}`));
      }));
  }

  test("one click finds the example's bug, and marks its line", () =>
    visit(address, async (page) => {
      await ready(page);
      assert.equal(await code(page), source("examples/buggy.py"));
      assert.match(await press(page, "hunt"), /^Played/);
      assert.match(await text(page, "#report .headline"), /Fault/);
      assert.equal((await code(page, ".blamed")).trim(), "left = right = x");
      assert.match(await text(page, ".blame"), /shuts out the bomb/);
      await page.click("#report .watch");
      await page.waitForSelector("dialog .download");
      assert.match(await downloaded(page, "dialog .download"), /verdict = "out-of-jumps"/);
    }));

  test("a seed gives the command line's result", (context) =>
    visit(address, async (page) => {
      // Its losses are short, so the hunt ends long before its time does.
      const bot = halving("javascript", "", 'if (clue === "L" || w * h > 20) x = l = r = -1;');
      const file = join(folder, "bot.js");
      writeFileSync(file, bot.code);
      await open(page, bot);
      await page.type("#seed", "7");
      await press(page, "hunt");
      const ours = parse(await downloaded(page, "#report .json"));
      const options = `--seed 7 --seconds 900 --timeout 5000 --html ${join(folder, "hunt.html")}`;
      const [theirs] = referee(`verify ${options} --bot ${file}`);
      assert.deepEqual([ours.grade, theirs.grade], ["fault", "fault"]);
      // A hunt that runs out of time covers less, so only then may they differ.
      if (ours.complete && theirs.complete) assert.deepEqual(ours, theirs);
      else context.diagnostic("the machine is too busy to compare more than the grades");
    }));

  test("a crash is marked on its line", () =>
    visit(address, async (page) => {
      for (const [language, crash, said] of [
        ["python", "y = int(clue)", /ValueError: invalid literal/],
        ["javascript", "y = clue.nothing.more;", /TypeError/],
      ]) {
        const record = await firstLoss(page, "test", halving(String(language), "", String(crash)));
        assert.match(record, /verdict = "exited"/);
        assert.equal((await code(page, ".blamed")).trim(), crash);
        assert.match(await text(page, ".blame"), new RegExp(said));
      }
    }));

  test("a bot that cannot run here is told why, and loses no game", () =>
    visit(address, async (page) => {
      /** @type {[string, string, RegExp, string?][]} */
      const cases = [
        ["python", "if x = 1: pass", /SyntaxError/, "if x = 1: pass"],
        ["javascript", "let let = ;", /SyntaxError/, "let let = ;"],
        ["python", "import numpy as np", /needs the module numpy.*\n.*command line/],
        ["javascript", 'const fs = require("fs");', /require\("fs"\) needs Node.*command line/],
      ];
      for (const [language, line, said, marked = ""] of cases) {
        assert.equal(await press(page, "test", halving(language, line)), "The bot could not be run.");
        assert.match(await text(page, "#problem"), said);
        assert.equal(await code(page, ".blamed"), marked);
      }
      await press(page, "test", { language: "javascript", code: "" });
      assert.match(await text(page, "#problem"), /ended before it read its input/);
    }));

  test("each way to lose has the command line's verdict", () =>
    visit(address, async (page) => {
      // Firefox reports the rejected promise as an error of the page's.
      page.removeAllListeners("pageerror");
      /** @type {[string, string, RegExp][]} */
      const cases = [
        ["python", "input()", /"timeout".*waiting for input/s],
        ["python", "print(1, 1, end=''); exit(3)", /"exited".*status 3.*without a newline/s],
        ["javascript", "console.log(-0, 1);", /answer = "-0 1"/],
        ["javascript", "console.log('%d %d', 1.5, 2);", /"bad-output".*not floats/s],
        ["javascript", "(function deep() { printErr(); deep(); deep(); })();", /"(exited|timeout)"/],
        ["javascript", "print(w, 0);", /"out-of-bounds"/],
        ["javascript", "print(0, 0); print(0, 0);", /more than one line on turn 1/],
        ["javascript", "Promise.reject(new Error('late')); break;", /"exited".*status 1.*Error: late/s],
      ];
      for (const [language, line, record] of cases) {
        assert.match(await firstLoss(page, "test", halving(language, "", line)), record);
      }
    }));
});
