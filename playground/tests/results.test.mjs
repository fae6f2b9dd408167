// How a result is shown, and what is not held against the bot.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { assertAccessible, box, text } from "../../report/pages/tests/browser.mjs";
import {
  code,
  finalStatus,
  halving,
  onSiteInEachBrowser,
  open,
  press,
  pressWithControl,
  SLOW,
  shows,
  source,
} from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const CRASHES = halving("javascript", "", "null.x;");
const SMALL_PHONE = { width: 360, height: 640, hasTouch: true };

/**
 * @param {Tab} page
 * @param {string} selector
 */
async function assertInView(page, selector) {
  const { top, bottom } = await box(page, selector);
  assert.ok(top > -1 && bottom > top && bottom <= SMALL_PHONE.height, `${selector} is at ${top}..${bottom}`);
}

/**
 * @param {Tab} page
 * @param {string} line Some words of it.
 */
async function commentOut(page, line) {
  await (await page.waitForSelector(`.cm-line::-p-text(${line})`))?.click();
  await page.keyboard.press("Home");
  await page.keyboard.type("// ");
}

onSiteInEachBrowser((visit) => {
  test("a result says that it is old, and marks no line, for as long as the code differs", () =>
    visit(async (page) => {
      const state = async () => [
        await page.$eval("#old-result", (it) => it.checkVisibility()),
        (await code(page, ".blamed")).trim(),
      ];
      await press(page, "test", CRASHES);
      assert.deepEqual(await state(), [false, "null.x;"]);
      await page.type(".cm-content", " ");
      assert.deepEqual(await state(), [true, ""]);
      await pressWithControl(page, "z");
      assert.deepEqual(await state(), [false, "null.x;"]);
      await page.select("#episode", "2");
      assert.deepEqual(await state(), [true, ""]);
      await page.select("#episode", "1");
      await page.click("#starter");
      assert.deepEqual(await state(), [true, ""]);
    }));

  test("one click at the top switches to the bot's language, and one to its episode", () =>
    visit(async (page) => {
      const bot = { ...halving("javascript"), language: "python", episode: 2 };
      await press(page, "test", bot);
      assert.match(await text(page, "#problem"), /looks like JavaScript, but Language is set to Python/);
      assert.equal(await page.$(".blamed"), null);
      await page.click("#offer button");
      await finalStatus(page);
      assert.match(
        await text(page, "#results"),
        /^Switch to episode 1, and run again\s+0 of \d+ won.*a bot for episode 1/s,
      );
      assert.doesNotMatch(await text(page, "#results"), /In the code/);
      await page.click("#offer button");
      assert.match(await finalStatus(page), /^7 of 7 won/);
      assert.equal(await code(page), bot.code);

      await press(page, "test", { language: "javascript", code: source("examples/halving.py") });
      assert.match(await text(page, "#offer"), /Switch to Python/);
    }));

  test("a hunt that runs out of time names the page's field, and no flag", () =>
    visit(async (page) => {
      const words = () => text(page, "#results");
      await page.type("#seconds", "1");
      await press(page, "hunt", halving("javascript", "for (const end = Date.now() + 50; Date.now() < end; );"));
      assert.match(await words(), /more time.*Seconds/);
      assert.doesNotMatch(await words(), /--/);
    }));

  test("on a small phone the progress, the result and a chosen replay each come into view", () =>
    visit(
      async (page) => {
        await page.setViewport(SMALL_PHONE);
        await open(page, halving("javascript", "for (const end = Date.now() + 300; Date.now() < end; );"));
        await page.click("#test");
        await assertInView(page, "#running");
        await page.evaluate(() => scrollTo(0, 0));
        await finalStatus(page);
        await assertInView(page, "#status");
        await press(page, "test", CRASHES);
        await assertInView(page, ".diagnosis .excerpt");
        await page.click("#tests button");
        await assertInView(page, "dialog .scene");
        await assertAccessible(page);
      },
      { phone: true },
    ));

  test("after a fix, the page says what got better, and what is next", () =>
    visit(async (page) => {
      await press(page, "test", halving("javascript", "if (h === 80) null.first;"));
      assert.equal(await text(page, "#report .headline"), "Will it pass? No. It loses the visible test ep1/tower.");
      assert.equal(await text(page, "#change"), "");
      await commentOut(page, "null.first");
      await press(page, "test");
      assert.equal(
        await text(page, "#change"),
        "It now wins 7 of 7 tests, against 6 of 7 before your change. The fault from before no longer shows.",
      );
    }));

  test("after a fix, the page says how the chance has changed", SLOW, () =>
    visit(async (page) => {
      await page.type("#seed", "1");
      await page.type("#seconds", "3000");
      await open(page, halving("javascript", "if (w === 9998) null.second;"));
      await press(page, "hunt");
      await commentOut(page, "null.second");
      await press(page, "hunt");
      assert.match(await text(page, "#change"), /^Its chance is now about 99 in 100, against under 5 before/);
      assert.match(await text(page, ".closing"), /Next, paste it into the judge/);
    }),
  );

  test("a repair that holds backticks is shown whole, as code", () =>
    visit(async (page) => {
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the bot's code
      const line = "[x, y] = [(l + r) >> 1, (t + b) >> 1]; console.log(`${x} ${y}`);";
      const slipped = halving("javascript").code.replace(/\[x, y\] = \[\(l.*\n.*/, () =>
        line.replace("t + b", "t - b"),
      );
      await press(page, "test", { language: "javascript", code: slipped });
      assert.ok((await code(page, ".diagnosis > p code")).split("\n").includes(line));
    }));

  test("a hunt lists each visible test as it ends, and Stop keeps what it has found", () =>
    visit(async (page) => {
      await open(
        page,
        halving("javascript", "if (h === 8) null.x; for (const end = Date.now() + 99; Date.now() < end; );"),
      );
      await page.click("#hunt");
      await page.waitForSelector("#tests .good");
      assert.match(await text(page, "#tests"), /^A lot of jumps, 4x8\s+exited.*won/s);
      await shows(page, "#doing", " of ");
      await page.click("#stop");
      assert.match(await finalStatus(page), /^Stopped after/);
      assert.match(await text(page, "#report"), /No\. It loses the visible test ep1\/a-lot-of-jumps.*cut short/s);
    }));

  test("a bot that loops for ever plays two tests, and is told so", SLOW, () =>
    visit(async (page) => {
      assert.match(await press(page, "test", halving("python", "", "while True: pass")), /^0 of 2 won\./);
      assert.match(await text(page, "#results"), /answered in none.*endless loop/s);
    }),
  );

  test("calls that nest too deep for the browser lose no game", SLOW, () =>
    visit(async (page) => {
      const cached = `import functools, sys; sys.setrecursionlimit(10**6)
deep = functools.lru_cache(None)(lambda n: n and deep(n - 1)); deep(100_000)`;
      for (const bot of [
        halving("python", cached),
        halving("javascript", "", "(function deep() { deep(); deep(); })();"),
      ]) {
        assert.equal(await press(page, "test", bot), "The bot could not be run.");
        assert.match(await text(page, "#problem"), /deeper than this browser allows/);
        assert.equal(await page.$("#tests li"), null);
      }
      // Python's own limit is the judge's too.
      await press(page, "test", halving("python", "deep = lambda: deep(); deep()"));
      assert.match(await text(page, "#report"), /RecursionError/);
    }),
  );

  test("a late turn on a busy machine loses no game, and the page says why", SLOW, () =>
    visit(async (page) => {
      await open(
        page,
        halving("javascript", "", "if (w === 4 && x === 3) for (const end = Date.now() + 250; Date.now() < end; );"),
      );
      const spin = "for (const end = Date.now() + 30_000; Date.now() < end; );";
      const load = Array.from({ length: 3 * availableParallelism() }, () => spawn(process.execPath, ["-e", spin]));
      const status = await press(page, "test").finally(() => load.map((spinner) => spinner.kill()));
      assert.match(status, /^7 of 7 won/);
      assert.match(await text(page, "#notes"), /This machine is busy.*may be too slow for the judge/s);
    }),
  );

  test("a bot that does not answer is told why no line is named", SLOW, () =>
    visit(async (page) => {
      await press(page, "test", halving("javascript", "", "if (w === 4 && x === 3) for (;;);"));
      assert.match(await text(page, "#report"), /does not answer in time.*No line is named, since/s);
    }),
  );
});
