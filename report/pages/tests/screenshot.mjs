// Makes the README's picture from a shipped record.

import { launch } from "./browser.mjs";
import { make } from "./referee.mjs";

const browser = await launch("chromium");
const page = await browser.newPage();
await page.setViewport({ width: 1000, height: 610 });
await page.goto(`${make("replay records/ep2-50x50").address}#turn=3`);
await page.screenshot({ path: "docs/replay.png" });
await browser.close();
