// Opens pages in headless Chromium and Firefox, and notes all that a page should not do.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, describe } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

/** @import { Browser, Page } from "puppeteer-core" */

/**
 * @typedef {object} Visit
 * @property {boolean} [phone] 390 pixels wide, with touch.
 * @property {number} [width] In place of the phone's or the desktop's.
 * @property {boolean} [dark]
 * @property {string} [allow] The page may request addresses that begin with this.
 */

/** @typedef {(address: string, check: (page: Page) => Promise<unknown>, options?: Visit) => Promise<void>} Visitor */

/** @type {Record<string, string[]>} */
const PROGRAMS = {
  chromium: ["google-chrome", "chromium", "chromium-browser"],
  firefox: ["firefox-esr", "firefox"],
};

/** The area that a phone's browser leaves to the page. */
const PHONE = { width: 390, height: 664, hasTouch: true };
const DESKTOP = { width: 1100, height: 680 };

/** @type {Map<string, Browser>} Starting one costs more than many tests, so all of a process share them. */
const browsers = new Map();
let closesBrowsers = false;

/** @param {string} name */
function find(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = PROGRAMS[name].flatMap((program) => folders.map((folder) => join(folder, program)));
  const path = process.env[name.toUpperCase()] ?? candidates.find((path) => existsSync(path));
  if (!path) throw new Error(`${name} is not on the PATH; install it, or set ${name.toUpperCase()} to its path`);
  return path;
}

/**
 * Starts a browser with no animation. Firefox can only be made dark as it starts.
 * @param {string} name "chromium" or "firefox"
 */
export function launch(name, dark = false) {
  const executablePath = find(name);
  if (name === "chromium") {
    // Its sandbox cannot start in a container, and it opens only our own pages.
    const args = ["--no-sandbox", "--disable-gpu", "--disable-quic", "--force-prefers-reduced-motion"];
    return puppeteer.launch({ executablePath, args });
  }
  const extraPrefsFirefox = {
    "ui.prefersReducedMotion": 1,
    "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
  };
  return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
}

/**
 * Defines the same tests for each browser in $BROWSERS, or for both.
 * A visit fails if the page logs anything, throws, opens a dialog or makes a request.
 * @param {(visit: Visitor, name: string) => void} define
 */
export function inEachBrowser(define) {
  if (!closesBrowsers) after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));
  closesBrowsers = true;
  for (const name of process.env.BROWSERS?.split(/[ ,]/) ?? Object.keys(PROGRAMS)) {
    describe(name, () => {
      define(async (address, check, options = {}) => {
        const startsDark = name === "firefox" && Boolean(options.dark);
        const browser = browsers.get(name + startsDark) ?? (await launch(name, startsDark));
        browsers.set(name + startsDark, browser);
        const page = await browser.newPage();
        try {
          if (options.dark && !startsDark)
            await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
          const screen = options.phone ? PHONE : DESKTOP;
          await page.setViewport({ ...screen, width: options.width ?? screen.width });
          const faults = noteFaults(page, options.allow ?? address);
          await page.goto(address);
          await check(page).finally(() => assert.deepEqual(faults, []));
        } finally {
          await page.close();
        }
      }, name);
    });
  }
}

/**
 * @param {Page} page
 * @param {string} allowed
 */
function noteFaults(page, allowed) {
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => {
    const url = request.url();
    if (![allowed, "data:", "blob:"].some((start) => url.startsWith(start))) faults.push(url);
  });
  return faults;
}

/**
 * The text of the first element that matches, as it is shown.
 * @param {Page} page
 * @param {string} selector
 */
export async function text(page, selector) {
  // biome-ignore lint/performance/useDomNodeTextContent: the tests are about what is shown
  return (await page.$eval(selector, (it) => (it instanceof HTMLElement ? it.innerText : it.textContent))) ?? "";
}

/**
 * Where the first element that matches is on the screen.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<Omit<DOMRect, "toJSON">>}
 */
export function box(page, selector) {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
}

/**
 * Holds that axe-core finds nothing, and that the page does not scroll sideways.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(`axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary].join(": "))))`);
  assert.deepEqual(found, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
}

/**
 * Holds that no box, the page included, has content beyond its sides, whether it scrolls or cuts it off.
 * @param {Page} page
 */
export async function assertNothingCut(page) {
  const cut = await page.$$eval("html, body *:not(svg, svg *)", (boxes) =>
    boxes.filter((it) => it.clientWidth && it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 80)),
  );
  assert.deepEqual(cut, []);
}

/**
 * Waits until a dialog that was told to close has gone.
 * @param {Page} page
 */
export async function dialogGone(page) {
  await page.waitForFunction(() => !document.querySelector("dialog"));
}

/**
 * Holds that every control that is shown is large enough for a finger.
 * @param {Page} page
 */
export async function assertTouchable(page) {
  const small = await page.$$eval("button, summary, label, input[type=range]", (controls) => {
    const isSmall = (/** @type {DOMRect} */ { width, height }) => width > 0 && Math.min(width, height) < 43.9;
    return controls.filter((control) => isSmall(control.getBoundingClientRect())).map(({ outerHTML }) => outerHTML);
  });
  assert.deepEqual(small, []);
}
