import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { folder, launch, make, open } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

/** Opens a page, checks it, and asserts that it made no error and no request. */
async function visit(address, check, options = {}) {
  const { page, faults } = await open(browser, address, options);
  await check(page);
  assert.deepEqual(faults, []);
  await page.close();
}

const text = (page, selector) => page.locator(selector).textContent();
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("the mouse and the keyboard step, scrub and play", () =>
  visit(make(["replay", "records/ep1-tower"]), async (page) => {
    const moves = [
      [() => page.keyboard.press("ArrowLeft"), "Turn 1 of 6"],
      [() => page.keyboard.press("ArrowRight"), "Turn 2 of 6"],
      [() => page.keyboard.press("End"), "The end"],
      [() => page.click("#back"), "Turn 6 of 6"],
      [() => page.keyboard.press("Home"), "Turn 1 of 6"],
      [() => page.click("#next"), "Turn 2 of 6"],
      [() => page.click("#turns tr:nth-child(5)"), "Turn 5 of 6"],
      [() => page.locator("#scrub").fill("2"), "Turn 3 of 6"],
      [() => page.keyboard.press("ArrowRight"), "Turn 4 of 6"],
    ];
    for (const [move, turn] of moves) {
      await move();
      assert.equal(await text(page, "#turn"), turn);
    }
    assert.match(await text(page, "#facts"), /Clue: D\nAnswer: 0 35, in .* ms\n9 windows possible\nx 0, y 31\.\.39/);
    assert.equal(await text(page, "#stderr"), "x 0..0, y 31..39\n");
    await page.keyboard.press("Space");
    await page.locator("#turn", { hasText: "The end" }).waitFor();
    assert.equal(await text(page, "#play"), "Play");
  }));

test("the mistake is marked at its turn", () =>
  visit(make(["replay", "records/ep1-stuck"]), async (page) => {
    assert.equal(await text(page, "#outcome"), "out-of-jumps on turn 6");
    assert.equal(await text(page, "tr.mistake td:first-child"), "4");
    await page.click("#why");
    assert.equal(await text(page, "#turn"), "Turn 4 of 6");
    assert.equal(await text(page, "#scene .stop.mistake"), "4");
  }));

for (const game of ["ep1/a-lot-of-jumps", "ep1/tower", "ep1/not-there", "ep2/1x100", "ep2/8000x8000-evasive"]) {
  test(`${game}: the region is in sight and large enough on every turn, on a phone`, () =>
    visit(
      make(["play", game]),
      async (page) => {
        const scene = await page.locator("#scene").boundingBox();
        for (let turns = await page.locator("#turns tr").count(); turns > 0; turns--) {
          const box = await page.locator("#scene .possible").boundingBox();
          assert.ok(Math.max(box.width, box.height) >= 14, `${turns} turns from the end`);
          assert.ok(box.x >= scene.x && box.x + box.width <= scene.x + scene.width);
          assert.ok(box.y >= scene.y && box.y + box.height <= scene.y + scene.height);
          assert.equal(await page.locator("#scene .cut:not(.old)").count(), game.startsWith("ep2") ? 1 : 0);
          await page.keyboard.press("ArrowRight");
        }
        assert.equal(await overflows(page), false);
      },
      { viewport: { width: 360, height: 740 } },
    ));
}

test("the page follows the system's light or dark", () =>
  visit(make(["replay", "records/ep2-outside"]), async (page) => {
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)?.[0]));
    assert.ok((await red()) > 200);
    await page.emulateMedia({ colorScheme: "dark" });
    assert.ok((await red()) < 50);
  }));

test("markup in a name, an answer or stderr stays text", () => {
  const markup = "</script><!--<script><img src=x onerror=alert(1)>{data}";
  const lines = [`name = '${markup}'`, "size = [4, 8]", "start = [2, 3]", "bomb = [3, 7]", "verdict = 'bad-output'"];
  const turn = ["[[turns]]", "clue = 'DR'", `answer = '${markup}'`, `stderr = '${markup}'`];
  writeFileSync(join(folder, "markup.toml"), [...lines, ...turn].join("\n"));
  return visit(make(["replay", join(folder, "markup.toml")]), async (page) => {
    for (const selector of ["#name", "#stderr", "#facts", "#why", "#turns"]) {
      assert.ok((await text(page, selector)).includes(markup), selector);
    }
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a map marks the lost bombs, and reads out a cell", () => {
  const bot = ["--bot", "referee/tests/bots/mistakes.py"];
  return visit(make(["verify", "--size", "4x1", ...bot], { MISTAKE: "keeps-current" }), async (page) => {
    assert.match(await text(page, "section"), /Exhaustive.*1 bomb lost.*lost: not reached/s);
    const { width, height } = await page.locator("canvas").boundingBox();
    const row = await page
      .locator("canvas")
      .evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 5, canvas.width, 1).data]);
    const cells = [
      [2, "x 2, y 0: 2 of 2 jumps", false],
      [3, "x 3, y 0: not reached", true],
    ];
    for (const [x, readout, isRed] of cells) {
      const position = { x: (width * (x + 0.2)) / 4, y: height * 0.2 };
      await page.locator("canvas").hover({ position });
      assert.equal(await text(page, "p.quiet"), readout);
      const [red, green] = row.slice(4 * Math.round(position.x));
      assert.equal(red > 150 && green < 50, isRed);
    }
  });
});
