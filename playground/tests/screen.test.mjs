// The page without a bot's run: play by hand, records and logs.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, assertTouchable, box, text } from "../../report/pages/tests/browser.mjs";
import {
  address,
  code,
  downloaded,
  drop,
  halving,
  inProject,
  onSiteInEachBrowser,
  press,
  SITE,
  SLOW,
  shows,
  source,
} from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const RECORD = source("referee/tests/frozen/1-record.toml");

/**
 * @param {Tab} page
 * @param {string} log
 */
async function paste(page, log) {
  await page.$eval(
    "textarea",
    (field, log) => Object.assign(field, { value: log }).dispatchEvent(new Event("input")),
    log,
  );
  await page.click("#upload [type=submit]");
}

onSiteInEachBrowser((visit) => {
  test("under 1 MB, and no Python, is loaded before the page can be used", () =>
    visit(async (page) => {
      const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const names = [
        "index.html",
        ...urls.filter((url) => url.startsWith(address)).map((url) => url.slice(address.length)),
      ];
      assert.deepEqual(names.sort(), ["engine.wasm", "index.html", "playground.css", "playground.js"]);
      assert.ok(names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0) < 1e6);
    }));

  test("episode 1 is won by hand with the keyboard", () =>
    visit(async (page) => {
      await page.click("[aria-controls=by-hand]");
      assert.match(await text(page, "#rules"), /^[^.]*bomb[^.]*\. [^.]*direction[^.]*\. [^.]*\.$/);
      await page.click("#hints");
      await page.focus(".board .here");
      const coordinates = async (/** @type {string} */ selector) =>
        (await page.$$eval(selector, (all) => all.map((it) => it.getAttribute("title") ?? ""))).map((title) =>
          title.split(",").map(Number),
        );
      while (await page.$(".board")) {
        const [windows, [[x, y]]] = [await coordinates(".board .possible"), await coordinates(".board :focus")];
        const middle = (/** @type {number} */ axis) => (windows[0][axis] + windows[windows.length - 1][axis]) >> 1;
        for (let step = Math.abs(middle(0) - x); step > 0; step--)
          await page.keyboard.press(middle(0) < x ? "ArrowLeft" : "ArrowRight");
        for (let step = Math.abs(middle(1) - y); step > 0; step--)
          await page.keyboard.press(middle(1) < y ? "ArrowUp" : "ArrowDown");
        await page.keyboard.press("Enter");
      }
      assert.match(await text(page, "#clue"), /^You found the bomb in \d jumps?\./);
      assert.match(await downloaded(page, "#hand-game .download"), /episode = 1.*verdict = "won"/s);
    }));

  test("episode 2 by hand shows coordinates and the order of the jumps, and speaks to the player", () =>
    visit(
      async (page) => {
        await page.click("[aria-controls=by-hand]");
        await page.select("#hand-episode", "2");
        await page.click("#evasive");
        assert.equal(await page.$eval("select#episode", (select) => select.value), "1");
        assert.match(await text(page, "#rules"), /closer/);
        const [window, labels] = [await box(page, '.board [title="5,7"]'), await page.$$(".board span")];
        const [across, down] = await Promise.all([6, 20].map((index) => labels[index].boundingBox()));
        assert.deepEqual(await Promise.all([6, 20].map((index) => labels[index].evaluate((it) => it.textContent))), [
          "5",
          "7",
        ]);
        assert.ok(across && across.x >= window.left && across.x + across.width <= window.right);
        assert.ok(down && down.y >= window.top && down.y + down.height <= window.bottom);

        const isFree = async (/** @type {string} */ title) => !(await page.$(`.here[title="${title}"]`));
        const [first, second] = (await isFree("0,0")) && (await isFree("1,0")) ? ["0,0", "1,0"] : ["5,5", "6,5"];
        await page.click(`[title="${first}"]`, { count: 2 });
        await page.click(`[title="${second}"]`);
        assert.match(
          await text(page, ".history"),
          new RegExp(`^Start: .*\nJump 1: ${first}, .*\nJump 2: ${second}, \\w+$`),
        );
        assert.ok(
          (await page.$(`.visited[title="${first}"][data-jump="1"]`)) && (await page.$('.here[data-jump="2"]')),
        );
        for (let jump = 0; await page.$(".board"); jump++) await page.click(`[title="${jump % 2 ? second : first}"]`);
        assert.match(await text(page, "#clue"), /^You ran out of jumps\. The bomb was at \d+,\d+\./);
        assert.match(await text(page, "#hand-game .note"), /Jump \d+, to \d+,\d+\s+This /);
        assert.doesNotMatch(await text(page, "#by-hand"), /\bbot\b|\bbounds\b|\bpar\b|-\d\.\d/i);
      },
      { phone: true },
    ));

  test("the largest building fits 320 px, and a new setting asks before it ends a game", () =>
    visit(
      async (page) => {
        await page.click("[aria-controls=by-hand]");
        await page.click("#evasive");
        await page.select("#side", "20");
        await assertAccessible(page);
        await page.click(".board button:not(.here)");
        const state = async () => [(await page.$$(".history li")).length, Boolean(await page.$("#evasive:checked"))];
        page.removeAllListeners("dialog");
        page.once("dialog", (dialog) => dialog.dismiss());
        await page.click("#evasive");
        assert.deepEqual(await state(), [2, true]);
        page.once("dialog", (dialog) => dialog.accept());
        await page.click("#evasive");
        assert.deepEqual(await state(), [1, false]);
      },
      { phone: true, width: 320 },
    ));

  test("what was just typed into Watch stays, and a value that does not fit is named", () =>
    visit(async (page) => {
      const log = source("referee/tests/logs/won.txt");
      const bomb = () => page.$eval("input[name=bomb]", (field) => field.value);
      await page.click("[aria-controls=watch]");
      await paste(page, log);
      await page.click("#log-options summary");
      await page.type("[name=bomb]", "3,5");
      await paste(page, log);
      assert.match(await text(page, "#watch-problem"), /^Bomb does not fit this log/);
      await page.type("#log", " ");
      assert.equal(await bomb(), "3,5");
      await paste(page, log);
      await page.click("#log-options summary");
      await page.type("[name=jumps]", "2");
      await page.keyboard.press("Enter");
      assert.deepEqual([await bomb(), (await text(page, "#watch-problem")).slice(0, 18)], ["", "Jumps does not fit"]);
    }));

  test("a record is watched if it is dropped, or pasted in a fence, and a bad one is explained", () =>
    visit(async (page) => {
      await drop(page, "game.toml", Buffer.from(`\ufeff${RECORD}`, "utf16le"));
      await page.waitForSelector("#watched-game .download");
      await page.keyboard.press("ArrowRight");
      assert.match(await text(page, "#watched-game .turn"), /^Turn 2/);
      assert.equal(await code(page), source("examples/buggy.py"));
      await paste(page, `My game:\n\`\`\`toml\n${RECORD}\`\`\`\n`);
      assert.ok(await page.$("#watched-game .download"));
      await paste(page, RECORD.replace(/verdict = "[^"]*"/, 'verdict = "won"'));
      assert.match(await text(page, "#watch-problem"), /line \d+.*the verdict is won/);
      assert.equal(await page.$("#log-options[open]"), null);
    }));

  test("a console's size is asked for by the field's name, and is not applied to the next console", () =>
    visit(async (page) => {
      await page.click("[aria-controls=watch]");
      await paste(page, "Game information:\nBatman is on window (1,1)\nThe bombs are located above Batman\n");
      assert.match(await text(page, "#watch-problem"), /fill in Size and Jumps$/);
      await page.type("[name=size]", "3x3");
      await page.keyboard.press("Enter");
      assert.match(await text(page, "#remarks"), /Size 3x3/);
      assert.doesNotMatch(await text(page, "#watch"), /--/);
      await paste(page, source("referee/tests/logs/won.txt"));
      assert.match(await downloaded(page, "#watched-game .download"), /size = \[4, 8\].*verdict = "won"/s);
    }));

  test("a file that is changed and chosen again is read again", () =>
    visit(async (page) => {
      const folder = mkdtempSync(join(tmpdir(), "shadows-playground-"));
      for (const name of ["First", "Second"]) {
        writeFileSync(join(folder, "game.toml"), `name = "${name}"\n${RECORD.replace(/^name = .*/m, "")}`);
        await (await page.$("input#file"))?.uploadFile(join(folder, "game.toml"));
        await shows(page, "#watched-game", name);
        // A browser reports no choice of the file that is chosen already.
        assert.equal(await page.$eval("input#file", (input) => input.value), "");
      }
      rmSync(folder, { recursive: true });
    }));

  test("an empty box, a picture and a saved page are called what they are", () =>
    visit(async (page) => {
      await page.click("[aria-controls=watch]");
      await paste(page, " \n");
      assert.match(await text(page, "#watch-problem"), /is empty/);
      const picture = readFileSync(inProject("docs/replay.png")).subarray(0, 5000);
      const savedPage = "<!DOCTYPE html><p>Batman is on window (1,1)</p>";
      for (const [name, content] of Object.entries({ "a.png": picture, "a.html": savedPage, "a.txt": "Dear diary" })) {
        await drop(page, name, content);
        await shows(page, "#watch-problem", `${name} is not a record or a console`);
      }
    }));

  for (const phone of [true, false]) {
    test(`every tab is accessible, on a ${phone ? "dark phone" : "light desktop"}`, phone ? {} : SLOW, () =>
      visit(
        async (page) => {
          await press(page, "test", halving("javascript", "", "null.x;"));
          if (phone) await assertTouchable(page);
          for (const tab of await page.$$("#tabs button")) {
            await tab.click();
            await assertAccessible(page);
          }
        },
        { phone, dark: phone },
      ),
    );
  }
});
