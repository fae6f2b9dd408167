import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
import { botFile, make, play } from "./referee.mjs";

/** @import { Page } from "puppeteer-core" */

const BUGGY = "--bot examples/buggy.py --timeout 0 --seed 1";
const hunt = make(`verify --details --seconds 900 ${BUGGY}`);
const building = make(`verify --size 12x5 --start 7,2 ${BUGGY}`).address;
const slipped = botFile(readFileSync("examples/halving.py", "utf8").replace("right = x - 1", "right = x + 1"));
const slip = make(`verify --size 40x30 --start 30,5 --samples 20 --seed 1 --bot ${slipped}`).address;
// The bomb left of the start is lost. It is one of those that are picked to be hard.
const sampled = make(`verify --size 4000x400 --start 2000,20 --samples 16 ${BUGGY}`).address;

/**
 * Where a window of the first map is on the screen, and the classes of what is on top there.
 * @param {Page} page
 * @param {number[]} size
 * @param {number[]} window
 */
async function spot(page, size, window) {
  await page.$eval(".plan", (plan) => plan.scrollIntoView({ block: "center" }));
  const { left, top, width, height } = await box(page, ".plan .untried");
  const [x, y] = [left + ((window[0] + 0.5) / size[0]) * width, top + ((window[1] + 0.5) / size[1]) * height];
  const style = await page.evaluate((x, y) => document.elementFromPoint(x, y)?.getAttribute("class"), x, y);
  return { x, y, style: style ?? "" };
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function isInView(page, selector) {
  const { top, bottom } = await box(page, selector);
  return top > -1 && bottom < (await page.evaluate(() => innerHeight + 1));
}

/** @param {Page} page */
async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await dialogGone(page);
}

inEachBrowser((visit) => {
  test("a lost hunt's page says what the terminal did, shows its lost bomb, and opens its games", () =>
    visit(hunt.address, async (page) => {
      const report = await text(page, "main");
      assert.equal(await text(page, "h1"), "examples/buggy.py fault");
      const said =
        hunt.printed.match(
          /^(Will it|Sampled|Fault:|Smallest|The test that|The judge's tests|Causes| +it loses about).*/gm,
        ) ?? [];
      assert.ok(said.length >= 7, hunt.printed);
      for (const line of said) assert.ok(report.includes(line.trim()), line);

      await page.click(".loss .watch");
      assert.match(await text(page, "dialog .title"), /out-of-jumps.*2x1 from 1,0.*bomb at 0,0/s);
      assert.ok((await text(page, "dialog .why")).includes(String(hunt.printed.match(/stuck: .*/))));
      await closeDialog(page);

      // The map is of the building in which the costliest test was first lost.
      assert.match(await text(page, ".map"), /25x33 from 7,4.*it lost \d+ of 100 random bombs/s);
      await page.$eval("svg.plan", (plan) => plan.focus());
      await page.keyboard.press("n");
      assert.match(await text(page, ".readout strong"), /^Bomb at \d+,\d+: lost$/);
      await page.keyboard.press("Enter");
      assert.match(await text(page, "dialog .title"), /out-of-jumps.*25x33 from 7,4/s);
      await page.keyboard.press("End");
      assert.equal(await text(page, "dialog .turn"), "The end");
      await assertAccessible(page);
      await closeDialog(page);

      await page.click(".lost-test button");
      assert.match(await text(page, "dialog .title"), /^ep1-hidden\/25x33.*out-of-jumps/);
      await closeDialog(page);
      await assertAccessible(page);
    }));

  test("the keys alone lead from a lost cell to its replay, and to a command that loses it", () =>
    visit(building, async (page) => {
      while (!(await page.evaluate(() => document.activeElement?.matches(".plan")))) await page.keyboard.press("Tab");
      for (const key of /** @type {const} */ ([
        "ArrowDown",
        "ArrowDown",
        "ArrowRight",
        "ArrowRight",
        "ArrowUp",
        "ArrowLeft",
      ])) {
        await page.keyboard.press(key);
      }
      assert.match(await text(page, ".readout"), /^Bomb at 1,0: /);
      await page.keyboard.press("N");
      const first = (await text(page, ".readout")).match(/^Bomb at (\S+): lost/)?.[1];
      await page.keyboard.press("Enter");
      assert.ok((await text(page, "dialog .title")).endsWith(`bomb at ${first}`));
      await closeDialog(page);

      await page.keyboard.press("n");
      assert.ok(await isInView(page, ".readout"));
      const game = play(await text(page, ".readout code"));
      assert.equal(game.verdict, "out-of-jumps");
      assert.ok((await text(page, ".readout")).startsWith(`Bomb at ${game.bomb}: lost`));
      for (const key of /** @type {const} */ (["Tab", "Tab", "Enter"])) await page.keyboard.press(key);
      assert.equal(await page.evaluate(() => String(getSelection())), await text(page, ".readout code"));
    }));

  test("on a phone, a sample's chosen loss beside the start has a ring, and a tap near it opens its game", () =>
    visit(
      sampled,
      async (page) => {
        const lost = await spot(page, [4000, 400], [1950, 24.5]);
        assert.deepEqual([Boolean(await page.$(".plan .ring")), await page.$(".plan .unreached")], [true, null]);
        assert.ok((await box(page, ".plan .untried")).height > 200, "a long building is stretched for its dots");
        await page.touchscreen.tap(lost.x - 5, lost.y);
        await page.waitForSelector("dialog .scene");
        await assertTouchable(page);
        await page.tap("dialog .close");
        await dialogGone(page);
        assert.match(
          await text(page, ".readout"),
          /^x 1900..1999, y 20..29: \d bombs tried, \d lost.*Bomb at 1999,20: lost/s,
        );
        assert.ok((await isInView(page, ".plan")) && (await isInView(page, ".readout")));
        assert.match(await text(page, ".caption"), /picked to be hard has no dot/);
        await assertNothingCut(page);
        await assertAccessible(page);
      },
      { phone: true, width: 360, dark: true },
    ));

  test("at 320 px, code is set as code, and no line of a command ends inside a flag", () =>
    visit(
      slip,
      async (page) => {
        assert.doesNotMatch(await text(page, "main"), /`/);
        assert.equal(await text(page, ".diagnosis p code"), "right = x - 1");
        const heights = await page.$$eval(".command code span", (all) => all.map((it) => it.clientHeight));
        assert.deepEqual(heights.slice(1, 11), Array(10).fill(heights[1]));
        assert.ok(heights[1] > 0);
        await assertNothingCut(page);
        await assertAccessible(page);
      },
      { phone: true, width: 320, dark: true },
    ));

  test("after a reload with a game open, closing the next game leaves the page where it is", () =>
    visit(hunt.address, async (page) => {
      await page.click(".diagnosis .watch");
      await page.reload();
      await page.$eval(".lost-test button", (button) => button.scrollIntoView({ block: "center" }));
      const before = await page.evaluate(() => scrollY);
      await page.click(".lost-test button");
      await closeDialog(page);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      assert.ok(before > 100);
      assert.ok(Math.abs((await page.evaluate(() => scrollY)) - before) < 1);
    }));

  test("Back closes a replay, and after any other way of closing one Back leaves the report", () =>
    visit(building, async (page) => {
      await page.evaluate(() => history.pushState("the report", ""));
      const back = () => page.evaluate(() => history.back());
      for (const close of [back, () => page.keyboard.press("Escape"), () => page.click("dialog .close"), back]) {
        await page.click(".loss .watch");
        await page.waitForSelector("dialog .scene");
        assert.equal(await page.evaluate(() => location.href), building);
        await close();
        await dialogGone(page);
        assert.equal(await page.evaluate(() => history.state), "the report");
        assert.ok(await page.evaluate(() => document.activeElement?.matches(".loss .watch")));
      }
    }));
});
