// Makes docs/playground.png: the example, after Find a lost game.

import { stop } from "esbuild";
import { launch } from "../../report/pages/tests/browser.mjs";
import { address, inProject, press, ready } from "./site.mjs";

const browser = await launch("chromium");
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 760 });
await page.goto(address);
await ready(page);
await page.type("#seed", "1");
await press(page, "hunt");
await page.screenshot({ path: inProject("docs/playground.png") });
await browser.close();
await stop();
