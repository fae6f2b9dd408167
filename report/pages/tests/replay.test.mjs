import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertNothingCut, assertTouchable, box, inEachBrowser, text } from "./browser.mjs";
import { make, replayOf } from "./referee.mjs";

/** @import { Page } from "puppeteer-core" */
/** @typedef {{jumps: {turn: number, better: number[] | null, cause: string | null}[]}} Review */

const SMALL = { size: [4, 8], start: [2, 3], bomb: [3, 7] };
const MARKUP = "</script><!--<script><img  src=x onerror=alert(1)>{data}";
const lines = (/** @type {number} */ count) => Array.from({ length: count }, (_, line) => `line ${line}\n`).join("");

const tower = make("replay records/ep1-tower").address;
const stuck = make("replay records/ep1-stuck --json");
const clamped = make("play ep2/50x50-evasive --bot examples/clamping.py --timeout 0 --json");
const wasteful = replayOf(
  { episode: 2, size: [8000, 8000], start: [7000, 7000], bomb: [1000, 6500], jumps: 3, verdict: "out-of-jumps" },
  [
    { clue: "UNKNOWN", answer: "7000 6000" },
    { clue: "SAME", answer: "7000 5000" },
    { clue: "COLDER", answer: "7999 7999" },
  ],
);
const crash = replayOf({ ...SMALL, verdict: "exited" }, [
  { clue: "DR", answer: "3 5", stderr: `\u001b[31mred\u001b[0m\r\n${lines(80)}` },
  { clue: "D", stderr: `${lines(80)}Traceback\nIndexError\n` },
]);
const outside = replayOf({ size: [1000, 1000], start: [0, 0], bomb: [999, 999], verdict: "out-of-bounds" }, [
  { clue: "DR", answer: "3000 500" },
]);
const markup = replayOf({ name: MARKUP, ...SMALL, verdict: "bad-output" }, [
  { clue: "DR", answer: MARKUP, stderr: MARKUP },
]);
const games = [
  "ep1/tower",
  "ep2/1x100",
  "ep2/8000x8000-evasive",
  "ep2/8000x8000-evasive --bot examples/mirroring.py --timeout 0",
  "--size 9999x9999 --start 54,77 --bomb 20,30",
].map((game) => [game, make(`play ${game}`).address]);

/**
 * Steps through a game, and lists what the picture fails to show on each turn.
 * @param {Page} page
 */
function unseen(page) {
  return page.$eval(".replay", (replay) => {
    const rect = (/** @type {string} */ selector) => replay.querySelector(selector)?.getBoundingClientRect();
    const scene = /** @type {DOMRect} */ (rect(".scene"));
    /** @param {DOMRect | undefined} it */
    const touches = (it) =>
      it && it.right > scene.left && it.left < scene.right && it.bottom > scene.top && it.top < scene.bottom;
    /** @param {DOMRect | undefined} it */
    const isWithin = (it) =>
      it && it.left >= scene.left && it.right <= scene.right && it.top >= scene.top && it.bottom <= scene.bottom;
    const possible = (/** @type {Element | null} */ row) => Number(row?.children[2].textContent?.replaceAll(",", ""));
    const gains = (/** @type {Element} */ row) => possible(row.nextElementSibling) < possible(row) - 1;
    return [...replay.querySelectorAll(".turns tr")].flatMap((row, index) => {
      /** @type {HTMLElement} */ (row).click();
      const region = rect(".scene .possible");
      const shown = {
        region: region && isWithin(region) && Math.max(region.width, region.height) >= 14,
        // A cut is two pixels wide.
        breadth: region && Math.min(region.width, region.height) >= 4,
        jump: isWithin(rect(".scene :is(.stop, .arrow).jump")),
        // A jump that gains nothing may cut far from the region.
        cut: !rect(".cut-key")?.width || touches(rect(".scene path.cut")) || !gains(row),
      };
      return Object.entries(shown).flatMap(([what, isShown]) => (isShown ? [] : [`${what} on turn ${index + 1}`]));
    });
  });
}

/**
 * Whether the box of stderr is scrolled to where it shows these words.
 * @param {Page} page
 * @param {string} words
 */
function isInBox(page, words) {
  return page.$eval(
    ".stderr",
    (stderr, words) => {
      const range = new Range();
      range.setStart(/** @type {Node} */ (stderr.firstChild), String(stderr.textContent).indexOf(words) + 1);
      const [line, frame] = [range.getBoundingClientRect(), stderr.getBoundingClientRect()];
      return line.top >= frame.top && line.bottom <= frame.bottom;
    },
    words,
  );
}

inEachBrowser((visit) => {
  test("the mouse and the keyboard step, scrub, zoom and play", () =>
    visit(tower, async (page) => {
      /** @type {[() => Promise<unknown>, string][]} */
      const moves = [
        [() => page.keyboard.press("ArrowLeft"), "Turn 1 of 6"],
        [() => page.keyboard.press("ArrowRight"), "Turn 2 of 6"],
        [() => page.keyboard.press("End"), "The end"],
        [() => page.click(".back"), "Turn 6 of 6"],
        [() => page.keyboard.press("Home"), "Turn 1 of 6"],
        [() => page.click(".next"), "Turn 2 of 6"],
        [() => page.click(".scrub"), "Turn 4 of 6"],
        [() => page.keyboard.press("ArrowRight"), "Turn 5 of 6"],
        [() => page.click(".turns tr:nth-child(4)"), "Turn 4 of 6"],
      ];
      for (const [move, turn] of moves) {
        await move();
        assert.equal(await text(page, ".turn"), turn);
      }
      assert.match(await text(page, ".facts"), /Clue: D\nAnswer: 0 35, in .* ms\n9 windows possible\nx 0, y 31\.\.39/);
      assert.equal(await text(page, ".stderr"), "x 0..0, y 31..39\n");
      const zoomed = await box(page, ".scene .possible");
      await page.keyboard.press("Z");
      assert.ok((await box(page, ".scene .possible")).height < zoomed.height / 2);
      await page.keyboard.press(" ");
      await page.waitForFunction(() => document.querySelector(".turn")?.textContent === "The end");
      assert.equal(await text(page, ".play"), "Play");
      await assertAccessible(page);
    }));

  test("on a dark phone, the picture and the explanation share the screen, and a tap leads to the mistake", () =>
    visit(
      stuck.address,
      async (page) => {
        assert.match(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), /^rgb\([0-3]\d,/);
        assert.equal(await text(page, "h1 .badge"), "out-of-jumps on turn 6");
        await page.$eval(".why", (why) => why.scrollIntoView());
        const [scene, why] = [await box(page, ".scene"), await box(page, ".why")];
        assert.ok(scene.top >= 0 && scene.bottom < why.top && why.top < (await page.evaluate(() => innerHeight - 100)));
        await page.tap(".why .note:nth-child(2) button");
        const blamed = String(JSON.parse(stuck.printed).why.turn);
        assert.equal(await text(page, ".turn"), `Turn ${blamed} of 6`);
        assert.equal(await text(page, "tr.mistake[aria-current=true] td"), blamed);
        assert.equal(await text(page, ".scene .stop.jump.mistake"), blamed);
        await assertTouchable(page);
        await assertAccessible(page);
      },
      { phone: true, dark: true },
    ));

  for (const [game, address] of games) {
    test(`${game}: a phone shows the region, the jump and any useful cut of every turn`, () =>
      visit(
        address,
        async (page) => {
          assert.deepEqual(await unseen(page), []);
          await assertNothingCut(page);
        },
        { phone: true, width: 360 },
      ));
  }

  test("a crash shows no jump where it gave none, and the error at the end of a long stderr", () =>
    visit(crash, async (page) => {
      assert.match(await text(page, ".stderr"), /^red\nline 0\n/);
      await page.$eval(".stderr", (stderr) => stderr.scrollBy(0, -200));
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.$(".scene .jump"), null);
      assert.ok(await isInBox(page, "IndexError"));
      assert.ok(!(await isInBox(page, "line 0")));
      await page.keyboard.press("End");
      assert.ok(await isInBox(page, "IndexError"));
    }));

  test("the review marks each wasteful turn, draws the better jump, and charts the pace", () =>
    visit(clamped.address, async (page) => {
      /** @type {{review: Review & {causes: {cause: string, turn: number, happened: string}[]}}} */
      const { review } = JSON.parse(clamped.printed);
      const [{ cause, turn, happened }] = review.causes;
      assert.ok((await text(page, ".why")).includes(happened));
      await page.click(".why .note:nth-child(2) button");
      assert.match(await text(page, ".turn"), new RegExp(`^Turn ${turn} `));
      assert.match(await text(page, "tr[aria-current=true]"), new RegExp(`${cause} -\\d`));
      const better = review.jumps[turn - 1].better ?? [];
      assert.match(await text(page, ".remark"), new RegExp(`One to ${better} `));
      await page.keyboard.press("z");
      const [wall, ring] = [await box(page, ".scene .wall"), await box(page, ".scene .stop.better")];
      const drawnAt = [ring.x + ring.width / 2 - wall.x, ring.y + ring.height / 2 - wall.y];
      assert.deepEqual(
        drawnAt.map((pixels) => Math.floor((50 * pixels) / wall.width)),
        better,
      );

      const rows = await page.$$eval(".turns tr", (all) =>
        all.map((row) => ({
          isMarked: row.matches(".mistake"),
          bars: [1, 0].map((cell) =>
            Math.round((100 * Number.parseFloat(getComputedStyle(row.cells[cell], "::after").width)) / row.clientWidth),
          ),
        })),
      );
      assert.deepEqual(
        rows.map(({ isMarked }) => isMarked),
        review.jumps.map((jump) => Boolean(jump.cause)),
      );
      assert.deepEqual(rows[0].bars, [100, 100]);
      const [best, actual] = rows[7].bars;
      assert.ok(best < actual && actual < 100, "by turn 8 more is left than at the best pace");
      await assertAccessible(page);
    }));

  for (const width of [320, 800]) {
    test(`the table of turns is whole at ${width} pixels, with large numbers and long reviews`, () =>
      visit(
        wasteful,
        async (page) => {
          assert.match(await text(page, ".turns"), /63,999,999.*[a-z]+-[a-z]+ -\d/s);
          await assertNothingCut(page);
        },
        { width },
      ));
  }

  test("a jump out of the building is drawn clear of the wall", () =>
    visit(outside, async (page) => {
      assert.ok((await box(page, ".scene .stop.jump")).left > (await box(page, ".scene .wall")).right + 5);
      assert.equal(await text(page, ".scene .label.jump"), "jump to 3000,500, outside the building");
    }));

  test("markup in a name, an answer or stderr stays text, with its spaces", () =>
    visit(
      markup,
      async (page) => {
        for (const selector of ["h1", ".stderr", ".facts", ".why", ".turns"]) {
          assert.ok((await text(page, selector)).includes(selector === "h1" ? "<!--<script>" : MARKUP), selector);
        }
        assert.equal(await page.$("img"), null);
        await assertNothingCut(page);
      },
      { width: 360 },
    ));
});
