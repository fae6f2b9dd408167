// Makes the README's picture from a shipped record.

import { launch } from "./browser.mjs";
import { make } from "./referee.mjs";

const browser = await launch("chromium");
const page = await browser.newPage();
await page.setViewport({ width: 1000, height: 610 });
await page.goto(make("replay records/ep2-50x50").address);
for (let turn = 1; turn < 3; turn++) await page.keyboard.press("ArrowRight");
await page.screenshot({ path: "docs/replay.png" });
await browser.close();
