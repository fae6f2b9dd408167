// A bot that cannot run in a browser has a way forward.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, assertNothingCut, text } from "../../report/pages/tests/browser.mjs";
import { downloaded, drop, inProject, onSiteInEachBrowser, press, SITE, SLOW, shows, source } from "./site.mjs";

const SAMPLES = "referee/tests/bots/languages";

test("the source that the site offers is a whole workspace", () => {
  const folder = mkdtempSync(join(tmpdir(), "shadows-playground-"));
  execFileSync("tar", ["-xzf", join(SITE, "shadows.tar.gz")], { cwd: folder });
  assert.deepEqual(readdirSync(folder), ["shadows"]);
  const manifest = join(folder, "shadows/referee/Cargo.toml");
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1", "--manifest-path", manifest]);
  assert.match(String(metadata), /shadows-referee/);
  rmSync(folder, { recursive: true });
});

onSiteInEachBrowser((visit) => {
  test("pasted code in each of the judge's other languages gets the command for its file", SLOW, () =>
    visit(async (page) => {
      const files = readdirSync(inProject(SAMPLES)).filter((name) => !name.endsWith(".js"));
      assert.equal(files.length, 25);
      for (const path of files.map((name) => `${SAMPLES}/${name}`)) {
        await press(page, "test", { language: "javascript", episode: 2, code: source(path) });
        const command = new RegExp(`^referee verify -e 2 --bot Shared_bot\\w*\\.${path.split(".").at(-1)}$`);
        assert.match(await text(page, "#problem"), /cannot run here/, path);
        assert.match(await text(page, "#run-command code"), command);
        assert.equal(await downloaded(page, "#download-source"), source(path));
      }
    }),
  );

  test("at 320 px, a dropped Java file leads to the command line, and by keyboard to the judge's console", () =>
    visit(
      async (page) => {
        await drop(page, "My $(bot).java", "class Player {}");
        await shows(page, "#problem", "is in Java");
        assert.equal(await text(page, "#run-command code"), "referee verify -e 1 --bot My_bot_.java");
        await assertNothingCut(page);
        await assertAccessible(page);
        await page.focus("#paste-console");
        await page.keyboard.press("Enter");
        await page.keyboard.type(source("referee/tests/logs/won.txt"));
        await page.click("#upload [type=submit]");
        await page.keyboard.press("ArrowRight");
        assert.equal(await text(page, "#watched-game .turn"), "Turn 2 of 3");
      },
      { phone: true, width: 320, dark: true },
    ));

  test("pasted Ruby is named, and can be downloaded for its command", () =>
    visit(async (page) => {
      const code = source(`${SAMPLES}/halving.rb`);
      await press(page, "test", { language: "python", code });
      assert.match(await text(page, "#problem"), /looks like Ruby, which cannot run here/);
      assert.equal(await text(page, "#run-command code"), "referee verify -e 1 --bot Shared_bot.rb");
      assert.equal(await downloaded(page, "#download-source"), code);
    }));
});
