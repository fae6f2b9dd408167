// Makes the README's picture from a shipped record.

import { launch, make, open } from "./browser.mjs";

const browser = await launch();
const { page } = await open(browser, make(["replay", "records/ep2-50x50"]), { viewport: { width: 1000, height: 540 } });
for (let turn = 1; turn < 3; turn++) await page.keyboard.press("ArrowRight");
await page.screenshot({ path: "docs/replay.png" });
await browser.close();
