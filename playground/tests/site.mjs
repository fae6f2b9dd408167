// Serves the built site, and uses its page as a user would.

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { context, stop } from "esbuild";
import { dialogGone, inEachBrowser, text } from "../../report/pages/tests/browser.mjs";

/** @import { Visit } from "../../report/pages/tests/browser.mjs" */
/** @import { Page } from "../../report/node_modules/puppeteer-core/lib/types.js" */
/** @typedef {Page} Tab */
/** @typedef {{language: string, episode?: number, code: string}} Bot */

/** @param {string} path From the root of the repository. */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const source = (/** @type {string} */ path) => readFileSync(inProject(path), "utf8");

export const SITE = process.env.SITE ?? inProject("target/site");
/** The path of each request that a site has had. */
export const requested = new Set();
export const address = await serve(SITE);

/**
 * Serves a built site to this machine alone, and not at the root, so that a path that only works there shows up.
 * The process lives on until esbuild is stopped.
 * @param {string} site
 */
export async function serve(site) {
  const server = await context({});
  const onRequest = (/** @type {{path: string}} */ { path }) => requested.add(path);
  const { port } = await server.serve({ servedir: dirname(site), host: "127.0.0.1", port: 0, onRequest });
  return `http://127.0.0.1:${port}/${basename(site)}/`;
}

/** A busy machine is slow, and a test that hangs still ends. */
const LONG_WAIT = { timeout: 400_000 };

/** For a test that takes long, such as one that waits for a whole diagnosis of a bot that never ends. */
export const SLOW = { skip: process.env.SKIP_SLOW ? "slow; `.ci/full` runs it" : false };

/**
 * Defines the same tests for each browser. Each visit is that of a new user, with nothing stored.
 * @param {(visit: (check: (page: Tab) => Promise<unknown>, options?: Visit) => Promise<void>) => void} define
 */
export function onSiteInEachBrowser(define) {
  after(stop);
  inEachBrowser((visit) => {
    define((check, options) => {
      /** @param {Tab} page */
      const checkAndForget = async (page) => {
        await ready(page);
        await check(page).finally(() => forget(page));
      };
      return visit(address, checkAndForget, options);
    });
  });
}

/** @param {Tab} page */
async function forget(page) {
  const clear = (/** @type {Tab} */ tab) => tab.evaluate(() => localStorage.clear());
  // The test's own tab may have had its storage blocked.
  await clear(page).catch(async () => {
    const tab = await page.browser().newPage();
    await tab.goto(`${address}licences.txt`);
    await clear(tab);
    await tab.close();
  });
}

/** @param {Bot} bot */
export function fragment({ language, episode = 1, code }) {
  return `#bot=${deflateSync(JSON.stringify({ language, episode, code })).toString("base64url")}`;
}

/** @param {Tab} page */
export function ready(page) {
  return page.waitForSelector("main:not([hidden])", LONG_WAIT);
}

/**
 * Puts a bot in the editor, by way of a link.
 * @param {Tab} page
 * @param {Bot} bot
 */
export async function open(page, bot) {
  await page.evaluate((hash) => {
    document.querySelector("#notice")?.replaceChildren();
    location.hash = hash;
  }, fragment(bot));
  await page.waitForSelector("#notice:not(:empty)", LONG_WAIT);
}

/**
 * Types one line over all the code in the editor.
 * @param {Tab} page
 * @param {string} text
 */
export async function write(page, text) {
  await page.bringToFront();
  await page.focus(".cm-content");
  await pressWithControl(page, "a");
  await page.keyboard.type(text);
  await page.waitForFunction((text) => document.querySelector(".cm-content")?.textContent === text, {}, text);
}

/**
 * @param {Tab} page
 * @param {"a" | "z"} key
 */
export async function pressWithControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/**
 * Drops a file on the editor.
 * @param {Tab} page
 * @param {string} name
 * @param {string | Buffer} content
 */
export function drop(page, name, content) {
  return dropAll(page, { [name]: content });
}

/**
 * @param {Tab} page
 * @param {Record<string, string | Buffer>} files By name.
 */
export function dropAll(page, files) {
  return page.$eval(
    ".cm-content",
    (editor, files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
  );
}

/**
 * Waits until an element's text has these words.
 * @param {Tab} page
 * @param {string} selector
 * @param {string} words
 */
export function shows(page, selector, words) {
  const has = (/** @type {string} */ selector, /** @type {string} */ words) =>
    document.querySelector(selector)?.textContent?.includes(words);
  return page.waitForFunction(has, { polling: 20 }, selector, words);
}

/**
 * Waits for the end of a run, and returns its status line.
 * @param {Tab} page
 */
export async function finalStatus(page) {
  await page.waitForSelector("#stop:disabled", LONG_WAIT);
  return text(page, "#status");
}

/**
 * @param {Tab} page
 * @param {"test" | "hunt"} button
 * @param {Bot} [bot] In place of the one in the editor.
 */
export async function press(page, button, bot) {
  if (bot) await open(page, bot);
  await page.click(`#${button}`);
  return finalStatus(page);
}

/**
 * Starts a run, stops it once it lists a lost game, and returns the record of that.
 * @param {Tab} page
 * @param {"test" | "hunt"} button
 * @param {Bot} bot
 */
export async function firstLoss(page, button, bot) {
  await open(page, bot);
  await page.click(`#${button}`);
  await page.waitForSelector("#tests .bad, #stop:disabled", LONG_WAIT);
  await page.$eval("#tests button:has(.bad)", (row) => /** @type {HTMLElement} */ (row).click());
  const record = await downloaded(page, "dialog .download");
  await page.keyboard.press("Escape");
  await dialogGone(page);
  await page.$eval("#stop", (stop) => /** @type {HTMLElement} */ (stop).click());
  await finalStatus(page);
  return record;
}

/**
 * The text of the file that a button offers. Nothing is saved.
 * @param {Tab} page
 * @param {string} selector
 */
export function downloaded(page, selector) {
  return page.$eval(selector, (button) => {
    let href = "";
    HTMLAnchorElement.prototype.click = function () {
      href = this.href;
    };
    /** @type {HTMLElement} */ (button).click();
    return decodeURIComponent(href.slice(href.indexOf(",") + 1));
  });
}

/**
 * The code in the editor, if it is short enough to be drawn whole.
 * @param {Tab} page
 * @param {string} [lines]
 */
export function code(page, lines = ".cm-line") {
  return page.$$eval(lines, (all) => all.map((line) => line.textContent).join("\n"));
}

/**
 * A bot that halves in episode 1, with more code at its start and in each turn.
 * @param {string} language
 * @returns {Bot}
 */
export function halving(language, atStart = "", eachTurn = "") {
  const python = `w, h = map(int, input().split()); input(); x, y = map(int, input().split())
l, r, t, b = 0, w - 1, 0, h - 1
${atStart}
while True:
    clue = input()
    ${eachTurn}
    l, r = (l, x - 1) if "L" in clue else (x + 1, r) if "R" in clue else (x, x)
    t, b = (t, y - 1) if "U" in clue else (y + 1, b) if "D" in clue else (y, y)
    x, y = (l + r) // 2, (t + b) // 2
    print(x, y)
`;
  const javascript = `const [w, h] = readline().split(" ").map(Number); readline(); let [x, y] = readline().split(" ").map(Number);
let [l, r, t, b] = [0, w - 1, 0, h - 1];
${atStart}
while (true) {
  const clue = readline();
  ${eachTurn}
  [l, r] = clue.includes("L") ? [l, x - 1] : clue.includes("R") ? [x + 1, r] : [x, x];
  [t, b] = clue.includes("U") ? [t, y - 1] : clue.includes("D") ? [y + 1, b] : [y, y];
  [x, y] = [(l + r) >> 1, (t + b) >> 1];
  console.log(x, y);
}
`;
  return { language, code: language === "python" ? python : javascript };
}
