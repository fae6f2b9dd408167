// The page without a bot's run: the editor, play by hand, records and logs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, assertTouchable, inEachBrowser, text } from "../../report/pages/tests/browser.mjs";
import { address, code, downloaded, halving, press, ready, SITE, source } from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

/** Storage outlasts a visit. */
const forget = (/** @type {Tab} */ page) => page.evaluate(() => localStorage.clear());

/**
 * @param {Tab} page
 * @param {string} log
 */
async function paste(page, log) {
  await page.$eval("textarea", (field, log) => (field.value = log), log);
  await page.click("#upload [type=submit]");
}

inEachBrowser((visit) => {
  test("under 1 MB, and no Python, is loaded before the page can be used", () =>
    visit(address, async (page) => {
      await ready(page);
      const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const names = [
        "index.html",
        ...urls.filter((url) => url.startsWith(address)).map((url) => url.slice(address.length)),
      ];
      assert.deepEqual(names.sort(), ["engine.wasm", "index.html", "playground.css", "playground.js"]);
      assert.ok(names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0) < 1e6);
    }));

  test("the user's code survives a reload, a change of language and the starter", () =>
    visit(address, async (page) => {
      await ready(page);
      await page.select("#language", "javascript");
      assert.match(await code(page), /has a bug.*readline/s);
      await page.type(".cm-content", "// mine ");
      const mine = await code(page);
      await page.reload();
      await ready(page);
      await page.select("#episode", "2");
      assert.equal(await code(page), mine);
      await page.click("#starter");
      assert.match(await code(page), /episode 2.*readline.*WARMER/s);
      await page.click("#notice button");
      assert.equal(await code(page), mine);

      await page.click("#share");
      const link = await (await page.waitForSelector("#notice input"))?.evaluate((field) => field.value);
      await page.click("#example");
      await page.evaluate((link) => location.assign(link), String(link));
      await page.waitForFunction(() => document.querySelector("#notice")?.textContent?.includes("link"));
      assert.equal(await code(page), mine);
      await page.evaluate((link) => location.assign(link), String(link).slice(0, -20));
      await page.waitForFunction(() => document.querySelector("#notice")?.textContent?.includes("damaged"));
      await forget(page);
    }));

  test("episode 1 is won by hand with the keyboard, and episode 2 is played by clicks", () =>
    visit(address, async (page) => {
      await ready(page);
      await page.click("[aria-controls=by-hand]");
      await page.click("#hints");
      await page.focus(".board .here");
      while (await page.$(".board")) {
        const windows = await page.$$eval(".board .possible", (all) => all.map((it) => it.getAttribute("title") ?? ""));
        const middle = (/** @type {number} */ axis) =>
          (Number(windows[0].split(" ")[axis]) + Number(windows.at(-1)?.split(" ")[axis])) >> 1;
        const [x, y] = await page.$eval(".board :focus", (it) =>
          String(it.getAttribute("title")).split(" ").map(Number),
        );
        for (let step = Math.abs(middle(0) - x); step > 0; step--)
          await page.keyboard.press(middle(0) < x ? "ArrowLeft" : "ArrowRight");
        for (let step = Math.abs(middle(1) - y); step > 0; step--)
          await page.keyboard.press(middle(1) < y ? "ArrowUp" : "ArrowDown");
        await page.keyboard.press("Enter");
      }
      assert.match(await downloaded(page, "#hand-game .download"), /episode = 1.*verdict = "won"/s);

      await page.select("#episode", "2");
      assert.match(await text(page, "#clue"), /UNKNOWN/);
      while (await page.$(".board")) await page.click(".board .here");
      assert.match(await downloaded(page, "#hand-game .download"), /episode = 2.*"out-of-jumps".*SAME/s);
      await forget(page);
    }));

  test("a dropped record and a pasted console are watched, and a bad one is explained", () =>
    visit(address, async (page) => {
      await ready(page);
      const record = source("referee/tests/frozen/1-record.toml");
      await page.$eval(
        ".cm-content",
        (editor, record) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([record], "game.toml"));
          editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        record,
      );
      await page.waitForSelector("#watched-game .download");
      assert.equal(await code(page), source("examples/buggy.py"));

      await paste(page, source("referee/tests/logs/won.txt"));
      assert.match(await downloaded(page, "#watched-game .download"), /verdict = "won"/);
      await paste(page, record.replace(/verdict = "[^"]*"/, 'verdict = "won"'));
      assert.match(await text(page, "#watch-problem"), /line \d+.*the verdict is won/);
      assert.equal(await page.$("#log-options[open]"), null);
      await paste(page, "Game information:\nBatman is on window (1,1)\nThe bombs are located above Batman\n");
      assert.match(await text(page, "#watch-problem"), /add --size/);
      assert.ok(await page.$("#log-options[open]"));
      await page.type("[name=size]", "3x3");
      await page.keyboard.press("Enter");
      assert.match(await text(page, "#remarks"), /Size 3x3/);
    }));

  for (const options of [{ phone: true }, { dark: true }]) {
    test(`every tab is accessible: ${Object.keys(options)}`, () =>
      visit(
        address,
        async (page) => {
          await press(page, "test", halving("javascript", "", "null.x;"));
          if (options.phone) await assertTouchable(page);
          for (const tab of await page.$$("#tabs button")) {
            await tab.click();
            await assertAccessible(page);
          }
        },
        options,
      ));
  }
});
