import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertTouchable, box, inEachBrowser, text } from "./browser.mjs";
import { make } from "./referee.mjs";

const BOTS = "examples/halving.py examples/buggy.py --timeout 0";
const anySize = make(`compare ${BOTS} --random 20`);
const oneSize = make("compare referee/tests/bots/mistakes.py builtin --size 30x2 --start 0,0 --jumps 40 --random 20", {
  MISTAKE: "one-step",
}).address;

inEachBrowser((visit) => {
  test("two bots' page says what the terminal did, and a lost cell opens both games, which step together", () =>
    visit(anySize.address, async (page) => {
      const report = (await text(page, "main")).replace(/\s+/g, " ");
      // The page lays out commands and diagnoses in its own way.
      for (const line of anySize.printed.split("\n").filter((line) => !/ play |^examples\/buggy\.py: /.test(line))) {
        assert.ok(report.includes(line.trim().replace(/\s+/g, " ")), line);
      }
      await page.$eval("svg.plan", (plan) => plan.focus());
      await page.keyboard.press("n");
      const readout = await text(page, ".readout");
      assert.match(readout, /^Width .* newly lost.*halving.py: won.*buggy.py: out-of-jumps/s);
      const turn = Number(readout.match(/They part on turn (\d+)/)?.[1]);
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

  test("on a dark phone, one building's map shows by the bomb's window which bot is faster", () =>
    visit(
      oneSize,
      async (page) => {
        assert.match(await text(page, ".cells .legend"), /builtin faster by 1 or more/);
        await page.$eval("svg.plan", (plan) => plan.focus());
        await page.keyboard.press("End");
        assert.match(await text(page, ".readout"), /^Bomb at x 2\d..2\d, y 1\. .* faster\. Mean difference -\d\d/);
        await assertAccessible(page);
        await page.tap(".readout .watch");
        await page.waitForSelector("dialog .scene");
        await assertTouchable(page);
      },
      { phone: true, dark: true },
    ));
});
