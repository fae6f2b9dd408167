// The playground in Safari's engine: xvfb-run node --test playground/tests/webkit.test.mjs

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { stop } from "esbuild";
import { address, fragment, halving, source } from "./site.mjs";
import { startWebKit, until } from "./webdriver.mjs";

/** @import { Bot } from "./site.mjs" */

const browser = await startWebKit();
after(browser.close);
after(stop);

/** @type {(selector: string) => Promise<string | null>} */
const text = (selector) => browser.evaluate("document.querySelector(arguments[0])?.textContent ?? null", selector);
const waitFor = (/** @type {string} */ selector) => until(async () => (await text(selector)) !== null);

async function load(url = address) {
  await browser.send("/url", { url: "about:blank" });
  await browser.send("/url", { url });
  await waitFor("main:not([hidden])");
}

/**
 * @param {"test" | "hunt"} button
 * @param {Bot} bot
 */
async function press(button, bot) {
  await load(address + fragment(bot));
  await browser.click(`#${button}`);
  await waitFor("#stop:disabled");
  return String(await text("#status"));
}

test("a hunt marks the line of the example's bug, in both languages", async () => {
  await press("hunt", { language: "python", code: source("examples/buggy.py") });
  assert.equal((await text(".blamed"))?.trim(), 'if clue in ("UL", "DL"):');
  await press("hunt", { language: "javascript", code: source("playground/web/page/buggy.js") });
  assert.equal((await text(".blamed"))?.trim(), 'if (clue === "UL" || clue === "DL") right = x - 1;');
});

test("Stop ends a Python loop that would run on for minutes", async () => {
  await load(
    address + fragment(halving("python", "start = x, y", "for _ in range(0 if (x, y) == start else 2 * 10**9): pass")),
  );
  await browser.click("#hunt");
  await waitFor("#tests .bad");
  await browser.click("#stop");
  await waitFor("#stop:disabled");
  // A loop that spins on takes all of the processor time that it can get.
  const isIdle = async () => {
    const before = browser.processorTime();
    await sleep(1000);
    return browser.processorTime() - before < 10;
  };
  await until(isIdle, 15_000);
});

test("a JavaScript error marks the right line, or none", async () => {
  await press("test", { language: "javascript", code: "let x;\nlet let = ;\n\n" });
  assert.equal(await text(".blamed"), "let let = ;");
  assert.match(await press("test", halving("javascript", "", "null.x;")), /^0 of 7/);
  assert.match((await text(".blamed")) ?? "null.x;", /null\.x;/);
  assert.match(
    await press("test", halving("javascript", "(function deep() { deep(); deep(); })();")),
    /could not be run/,
  );
});

test("two tabs keep their own code over a reload", async () => {
  await load(address + fragment({ language: "python", code: "" }));
  const first = await browser.send("/window");
  const { handle: second } = await browser.send("/window/new", { type: "tab" });
  await browser.send("/window", { handle: second });
  await load();
  const tabs = Object.entries({ first, second });
  for (const [name, handle] of tabs) {
    await browser.send("/window", { handle });
    await browser.type(".cm-content", name);
  }
  for (const [name, handle] of tabs) {
    await browser.send("/window", { handle });
    await browser.send("/refresh", {});
    await waitFor("main:not([hidden])");
    assert.equal(await text(".cm-content"), name);
  }
});

test("a game is played by hand, and ends in a replay", async () => {
  await load();
  await browser.click("[aria-controls=by-hand]");
  for (let jump = 0; (await text(".board")) !== null; jump++) await browser.click(`.board [title="${jump % 2},0"]`);
  assert.match(String(await text("#clue")), /^You (ran out of jumps|found the bomb)/);
  assert.ok(await browser.evaluate("document.querySelector('#hand-game .scene path.wall').getBBox().width > 100"));
});
