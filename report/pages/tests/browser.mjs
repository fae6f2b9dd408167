// Makes pages with the referee, and opens them in headless Chromium.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "shadows-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const REFEREE = process.env.REFEREE ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "referee");

/**
 * Runs the referee with `--html`, and returns the page's address.
 * @param {string[]} args
 * @param {Record<string, string>} env
 */
export function make(args, env = {}) {
  const file = join(mkdtempSync(join(folder, "page-")), "page.html");
  const ran = spawnSync(REFEREE, [...args, "--html", file], { env: { ...process.env, ...env }, encoding: "utf8" });
  if (ran.status !== 0 && ran.status !== 1) throw new Error(`referee ${args.join(" ")}: ${ran.error ?? ran.stderr}`);
  return pathToFileURL(file).href;
}

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["google-chrome", "chromium", "chromium-browser"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on the PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens a page. `faults` collects its errors, dialogs and requests.
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 680 }, reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.goto(address);
  return { page, faults };
}
