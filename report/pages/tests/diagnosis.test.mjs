import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, assertNothingCut, assertTouchable, box, inEachBrowser, text } from "./browser.mjs";
import { botFile, make } from "./referee.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
/** No busy machine reaches this limit. Without any, the referee would play no games to find out why. */
const TIMEOUT = "--timeout 20000";
const LOST_GAME = `play --size 12x5 --start 7,2 --bomb 1,2 ${TIMEOUT}`;
/** Beside the example's own bug, it crashes after the clue U, and colours its error. */
const twoFaults = botFile(
  readFileSync("examples/buggy.py", "utf8").replace(
    "clue = input()\n",
    `$&    assert clue != "U", "\\x1b[31m${MARKUP}"\n`,
  ),
);

const pages = {
  play: make(`${LOST_GAME} --bot examples/buggy.py --json`),
  verify: make(`verify --size 12x5 --start 7,2 ${TIMEOUT} --bot examples/buggy.py --json`),
  compare: make(`compare examples/buggy.py examples/halving.py --random 20 --seed 1 ${TIMEOUT} --json`),
};
const misreading = make(
  `play -e 2 --size 18x32 --start 17,31 --bomb 10,19 ${TIMEOUT} --bot examples/first_try.py --json`,
);
const crash = make(`play --size 12x5 --start 7,2 --bomb 7,0 ${TIMEOUT} --bot ${twoFaults}`).address;

test("the cause of the game that was played comes before a crash in other games", () => {
  const { diagnoses } = JSON.parse(make(`${LOST_GAME} --bot ${twoFaults} --json`).printed);
  assert.deepEqual([diagnoses[0].clues, diagnoses[1].clues], [["L"], ["U"]]);
});

inEachBrowser((visit) => {
  for (const [command, { address, printed }] of Object.entries(pages)) {
    test(`the page of ${command} leads with the diagnosis of its JSON`, () =>
      visit(address, async (page) => {
        const reports = printed
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line));
        const [{ observed, code, example }] = reports.flatMap((report) => report.diagnoses);
        const shown = await text(page, ".diagnosis");
        for (const sentence of [...observed, code.label, ...example]) assert.ok(shown.includes(sentence), sentence);
        assert.match(await text(page, ".excerpt"), /^examples\/buggy\.py:16\s+if clue in /);
        assert.ok((await box(page, ".excerpt")).bottom < (await page.evaluate(() => innerHeight)));
      }));
  }

  test("a lesson opens its own game at the wrong turn, with the true range and the bot's", () =>
    visit(misreading.address, async (page) => {
      const [{ example, rule, fix }] = JSON.parse(misreading.printed).diagnoses;
      const shown = await text(page, ".diagnosis");
      for (const sentence of [...example, rule, fix]) assert.ok(shown.includes(sentence.replaceAll("`", "")), sentence);
      const [kept, left] = [...example[1].matchAll(/(\d+) to (\d+)/g)].map(([, low, high]) => `${low}..${high}`);
      await page.click(".diagnosis .watch");
      const [truth, bots] = (await text(page, "dialog .facts")).split("The bot kept");
      assert.ok(truth.includes(left) && bots.includes(kept), `${example[1]} ${truth} ${bots}`);
      const turn = await text(page, "dialog .turn");
      await page.waitForSelector("dialog .scene path.kept");
      await assertAccessible(page);
      await page.keyboard.press("ArrowRight");
      assert.notEqual(await text(page, "dialog .turn"), turn);
      assert.doesNotMatch(await text(page, "dialog .facts"), /kept/);
    }));

  test("on a phone, a crash comes first with its stderr as text, and the next diagnosis unfolds", () =>
    visit(
      crash,
      async (page) => {
        assert.ok((await text(page, ".excerpt pre")).includes(MARKUP));
        assert.ok((await text(page, ".diagnosis > pre")).endsWith(`AssertionError: ${MARKUP}`));
        assert.equal(await page.$("img"), null);
        assert.doesNotMatch(await text(page, "main"), /if clue in /);
        await page.focus(".other-diagnoses summary");
        await page.keyboard.press(" ");
        assert.match(await text(page, ".other-diagnoses"), /if clue in /);
        await assertNothingCut(page);
        await assertTouchable(page);
        await assertAccessible(page);
      },
      { phone: true, width: 360 },
    ));
});
