import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertNothingCut, box, inEachBrowser, text } from "./browser.mjs";
import { botFile, make, mistakenBot } from "./referee.mjs";

/** @import { Page } from "puppeteer-core" */

/**
 * A bot that crashes rather than jump to a window where a Python condition holds.
 * @param {string} condition
 */
const crashesAt = (condition) =>
  botFile(readFileSync("examples/halving.py", "utf8").replace("print(x, y)", `assert not (${condition})\n    $&`));

/** @param {string} options */
const verify = (options) => make(`verify ${options} --timeout 0 --seed 1 --json`);

const [WIDTH, HEIGHT] = [64, 12];
const windows = verify(`--size ${WIDTH}x${HEIGHT} --start 0,0 --jumps 7 --bot ${mistakenBot("third")}`);
/** A cell holds 4 windows. A few of them are lost in most cells. */
const blocks = verify(`--size 800x1 --bot ${crashesAt("left == right and x % 3 == 0")}`);
const oneLoss = verify(`--size 800x1 --bot ${crashesAt("x == 799")}`).address;
/** It loses the last column and the last row, which a sample favours. */
const edges = verify(`--size 9999x9999 --samples 300 --bot ${crashesAt("9998 in (x, y)")}`);
const even = make("verify --size 1000x1000").address;
const uneven = make("verify --size 500x400 --start 100,100").address;

/**
 * How much of the building is in a colour of loss, by the pixels of a screenshot. To tell the colours
 * apart, losses are made black and all else white, so a pixel that is partly covered counts in part.
 * @param {Page} page
 */
async function lostShareOfPicture(page) {
  await page.addStyleTag({
    content: `.plan { background: white } .plan * { fill: white !important; stroke: none !important }
      .plan :is(text, .ring, .opens) { display: none } .plan rect:is(.late, .unreached) { fill: black !important }`,
  });
  const { width, height } = await box(page, ".plan .untried");
  const picture = await (await page.$(".plan"))?.screenshot({ encoding: "base64" });
  const covered = await page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(image.width, image.height).getContext("2d")
    );
    canvas.drawImage(image, 0, 0);
    // The outermost pixels may show the page behind the picture.
    const { data } = canvas.getImageData(2, 2, image.width - 4, image.height - 4);
    return data.reduce((sum, value, index) => sum + (index % 4 ? 0 : 1 - value / 255), 0);
  }, picture);
  return covered / (width * height);
}

/**
 * The lightness of each shade that matches, from 0 to 1.
 * @param {Page} page
 * @param {string} selector
 */
async function lightness(page, selector) {
  const fills = await page.$$eval(selector, (all) => all.map((it) => getComputedStyle(it).fill));
  return fills.map((fill) => Number(fill.match(/[\d.]+/)?.[0]));
}

inEachBrowser((visit) => {
  for (const [cells, { address, printed }] of Object.entries({ windows, blocks })) {
    for (const phone of [true, false]) {
      test(`on a ${phone ? "phone" : "desktop"}, the losses in a map of ${cells} cover their true share of it`, () =>
        visit(
          address,
          async (page) => {
            const { lost, bombs } = JSON.parse(printed);
            const [share, drawn] = [lost / bombs, await lostShareOfPicture(page)];
            assert.ok(share > 0.1 && share < 0.5, String(share));
            assert.ok(Math.abs(drawn - share) < 0.02, `${drawn} of the picture, for ${share} of the bombs`);
          },
          { phone },
        ));
    }
  }

  test("on a phone, the middle of every cell reads that cell, by pointing and by a tap", () =>
    visit(
      windows.address,
      async (page) => {
        await page.$eval(".plan", (plan) => plan.scrollIntoView());
        const { left, top, width, height } = await box(page, ".plan .untried");
        const cells = Array.from({ length: WIDTH * HEIGHT }, (_, index) => [index % WIDTH, Math.floor(index / WIDTH)]);
        const middles = cells.map(([x, y]) => [
          left + ((x + 0.5) * width) / WIDTH,
          top + ((y + 0.5) * height) / HEIGHT,
        ]);
        const read = await page.$eval(
          ".plan",
          (plan, middles) =>
            middles.map(([clientX, clientY]) => {
              plan.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerType: "mouse" }));
              return document.querySelector(".readout")?.textContent?.match(/^Bomb at ([\d,]+)/)?.[1] ?? "the start";
            }),
          middles,
        );
        assert.deepEqual(read, ["the start", ...cells.slice(1).map(String)]);
        assert.equal(await page.$(".plan .ring"), null);

        // This window is won, and the one on its right is lost.
        const [x, y] = middles[cells.findIndex((cell) => String(cell) === "19,3")];
        await page.touchscreen.tap(x, y);
        assert.match(await text(page, ".readout"), /^Bomb at 19,3: \d jumps/);
      },
      { phone: true },
    ));

  test("a loss that is too small to see keeps its size, and gets a ring", () =>
    visit(
      oneLoss,
      async (page) => {
        // On the screen, Firefox counts a shape's outline into its size.
        const area = (/** @type {SVGGraphicsElement} */ shape) => shape.getBBox().width * shape.getBBox().height;
        const share = (await page.$eval(".plan rect.unreached", area)) / (await page.$eval(".plan path.untried", area));
        assert.ok(Math.abs(800 * share - 1) < 0.1, String(share));
        const [loss, ring] = [await box(page, ".plan rect.unreached"), await box(page, ".plan .ring")];
        assert.ok(ring.left < loss.left && loss.right < ring.right && ring.width > 10);
        assert.match(await text(page, ".legend"), /too small to see/);
        await assertNothingCut(page);
      },
      { phone: true, width: 360 },
    ));

  test("bombs that were picked to be hard are only ringed, and paint no share of a sample", () =>
    visit(edges.address, async (page) => {
      assert.ok(JSON.parse(edges.printed).lost > 10 && (await page.$$(".plan .ring")).length > 10);
      assert.equal(await lostShareOfPicture(page), 0);
    }));

  test("a crash is called lost, and each cell that opens a game is marked", () =>
    visit(blocks.address, async (page) => {
      await page.$eval("svg.plan", (plan) => plan.focus());
      const opening = new Set();
      for (let cell = 0; cell < 200; cell++) {
        await page.keyboard.press("ArrowRight");
        const readout = await text(page, ".readout");
        assert.doesNotMatch(readout, /not reached/);
        assert.equal(readout.includes("Watch this game"), /: lost/.test(readout), readout);
        if (readout.includes("Watch this game")) opening.add(readout);
      }
      assert.ok(opening.size > 50);
      assert.equal((await page.$$(".plan .opens")).length, opening.size);
    }));

  test("a building whose parts all take the same jumps has no map, and its worst bomb opens", () =>
    visit(even, async (page) => {
      assert.equal(await page.$(".plan"), null);
      assert.match(await text(page, ".map"), /no map, since the jumps are about the same/);
      await page.click(".map > .choices button");
      assert.equal(await text(page, "dialog .badge"), "won in 10 of 10 jumps");
    }));

  for (const dark of [false, true]) {
    test(`in ${dark ? "dark" : "light"}, each jump is the same step of the scale, and a fifth of it at most`, () =>
      visit(
        uneven,
        async (page) => {
          const legend = await lightness(page, ".legend .won");
          const steps = legend.slice(1).map((shade, index) => (shade - legend[index]) * (dark ? 1 : -1));
          assert.ok(
            steps.length > 1 && steps.every((step) => step > 0.04 && step < 0.11 && Math.abs(step - steps[0]) < 0.001),
            String(steps),
          );
          const { left, top, width, height } = await box(page, ".plan .untried");
          await page.mouse.move(left + 0.505 * width, top + 0.255 * height);
          const readout = await text(page, ".readout");
          const mean = Number(
            readout.match(/^x 250..254, y 100..103: 20 bombs tried, 0 lost; a win took ([\d.]+)/)?.[1],
          );
          const expected = legend[0] + (mean - Number(await text(page, ".legend li"))) * (legend[1] - legend[0]);
          await page.$eval(
            ".plan",
            (_, x, y) => document.elementFromPoint(x, y)?.classList.add("pointed"),
            left + 0.505 * width,
            top + 0.255 * height,
          );
          assert.ok(Math.abs((await lightness(page, ".pointed"))[0] - expected) < 0.001, readout);
        },
        { dark },
      ));
  }
});
