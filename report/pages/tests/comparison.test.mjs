import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertNothingCut,
  assertTouchable,
  box,
  dialogGone,
  inEachBrowser,
  text,
} from "./browser.mjs";
import { botFile, make, mistakenBot, play } from "./referee.mjs";

const BOTS = "examples/halving.py examples/buggy.py --timeout 0";
const anySize = make(`compare ${BOTS} --random 20`);
const oneSize = make(
  `compare ${mistakenBot("one-step")} builtin --size 30x2 --start 0,0 --jumps 40 --random 20`,
).address;
const several = make(`compare ${botFile("def (")} ${mistakenBot("third")} builtin ep1 --timeout 0`).address;

inEachBrowser((visit) => {
  test("two bots' page says what the terminal did, and a difference opens both games, which step together", () =>
    visit(anySize.address, async (page) => {
      const report = (await text(page, "main")).replace(/\s+/g, " ");
      // The page lays out commands and diagnoses in its own way.
      for (const line of anySize.printed
        .split("\n")
        .filter((line) => !/ play |^examples\/buggy\.py: |^ {2}(It|Your bot) |^ {6}/.test(line))) {
        assert.ok(report.includes(line.trim().replace(/\s+/g, " ")), line);
      }
      assert.match(await text(page, ".headline.bad"), /^examples\/buggy.py is worse here: it loses/);
      assert.equal(await page.$(".plan"), null);
      const difference = await text(page, ".section:has(.both)");
      assert.match(difference, /newly lost.*halving.py: won.*buggy.py: out-of-jumps/s);
      const turn = Number(difference.match(/They first differ on turn (\d+)/)?.[1]);
      await page.focus(".both");
      await assertAccessible(page);

      await page.keyboard.press("Enter");
      assert.equal(await page.$eval("dialog", (dialog) => dialog.scrollTop), 0);
      const turns = () => page.$$eval("dialog .turn", (all) => all.map((it) => it.textContent?.split(" of")[0]));
      assert.deepEqual(await turns(), [`Turn ${turn}`, `Turn ${turn}`]);
      await page.keyboard.press("End");
      assert.deepEqual(await turns(), ["The end", "The end"]);
      await page.keyboard.press("Home");
      assert.deepEqual(await turns(), ["Turn 1", "Turn 1"]);
      const [left, right] = [await box(page, ".sides > * .scene"), await box(page, ".sides > * + * .scene")];
      assert.ok(left.right < right.left && right.top < left.bottom);
      await assertAccessible(page);
    }));

  test("on a dark phone, the controls of one game of a difference step both", () =>
    visit(
      oneSize,
      async (page) => {
        assert.match(await text(page, ".headline.good"), /^builtin is better here: .* \d+\.\d\d fewer jumps/);
        await assertAccessible(page);
        await assertNothingCut(page);
        await page.tap(".section:last-child .both");
        await page.waitForSelector("dialog .scene");
        await assertTouchable(page);
        await assertNothingCut(page);

        const turns = () => page.$$eval("dialog .turn", (all) => all.map((it) => String(it.textContent)));
        const [, turn, last] = (await turns())[0].match(/Turn (\d+) of (\d+)/)?.map(Number) ?? [];
        for (let next = turn; next < last; next++) await page.tap("dialog .next");
        assert.deepEqual(await turns(), [`Turn ${last} of ${last}`, "The end"]);
      },
      { phone: true, width: 360, dark: true },
    ));

  test("on a phone, each of several bots has its named figures, a sentence, and a game that opens", () =>
    visit(
      several,
      async (page) => {
        await assertNothingCut(page);
        await assertAccessible(page);
        const name = await page.$eval("td:nth-child(3)", (cell) => getComputedStyle(cell, "::before").content);
        assert.match(name, /judge's tests|attr\(data-column\)/);
        const sentences = await page.$$eval(".section > h2 + p", (all) => all.map((it) => it.textContent));
        assert.deepEqual(sentences, [
          "It wins 7 of 7 games. Of the judge's tests it passes 7 of 7.",
          "It wins 4 of 7 games. Of the judge's tests it passes 4 of 7.",
          "It could not start.",
        ]);
        for (const [index, verdict] of ["won", "out-of-jumps"].entries()) {
          const [watch, command] = [
            (await page.$$(".section > .watch"))[index],
            (await page.$$(".command code"))[index],
          ];
          const game = play(await command.evaluate((code) => String(code.textContent)));
          assert.equal(game.verdict, verdict);
          await watch.click();
          assert.match(await text(page, "dialog .title"), new RegExp(`${verdict}.* at ${game.bomb}$`, "s"));
          await assertNothingCut(page);
          await page.tap("dialog .close");
          await dialogGone(page);
        }
      },
      { phone: true, width: 360 },
    ));
});
