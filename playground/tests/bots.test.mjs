// The user's code is never lost. The files in frozen/ are what each version stored, and are never edited.

import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "../../report/pages/tests/browser.mjs";
import {
  address,
  code,
  downloaded,
  drop,
  dropAll,
  fragment,
  halving,
  onSiteInEachBrowser,
  open,
  press,
  pressWithControl,
  ready,
  SLOW,
  shows,
  source,
  write,
} from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const FROZEN_CODE = '// Бомба 💣 <b>\nconsole.log("0 0");\n';

/** @param {Tab} page */
async function reload(page) {
  await page.bringToFront();
  await page.reload();
  await ready(page);
}

/**
 * The code of each bot by what the list calls it, found by opening one after the other.
 * @param {Tab} page
 */
async function allBots(page) {
  /** @type {Record<string, string>} */
  const bots = {};
  for (const [key, name] of await page.$$eval("#bots option", (all) => all.map((it) => [it.value, it.text]))) {
    await page.select("#bots", key);
    bots[name] = await code(page);
  }
  return bots;
}

/**
 * @param {Tab} page
 * @param {string} button
 * @param {string | boolean} answer To the browser's question. `false` cancels.
 */
async function pressAndAnswer(page, button, answer) {
  page.removeAllListeners("dialog");
  page.once("dialog", (dialog) =>
    answer === false ? dialog.dismiss() : dialog.accept(answer === true ? undefined : answer),
  );
  await page.click(button);
}

/**
 * @param {Tab} page
 * @param {(other: Tab) => Promise<void>} use
 */
async function withSecondTab(page, use) {
  const other = await page.browser().newPage();
  await other.goto(address);
  await ready(other);
  await use(other).finally(() => other.close());
}

/**
 * Puts a frozen sample in place of all that is stored.
 * @param {Tab} page
 * @param {number} version
 */
async function restoreStorage(page, version) {
  await page.evaluate(
    (sample) => {
      for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
        window[name].clear();
        Object.assign(window[name], sample[name]);
      }
    },
    JSON.parse(source(`playground/tests/frozen/${version}-storage.json`)),
  );
  await reload(page);
}

onSiteInEachBrowser((visit) => {
  test("a bot survives each button and a reload after it, and so does the bot that the button opened", () =>
    visit(async (page) => {
      /** @type {Record<string, () => Promise<unknown>>} */
      const actions = {
        starter: () => page.click("#starter"),
        example: () => page.click("#example"),
        link: () => open(page, halving("python")),
        file: () => drop(page, "mine.js", "// dropped").then(() => shows(page, ".cm-content", "// dropped")),
        episode: () => page.select("#episode", "2"),
        language: () => page.select("#language", "python"),
        share: () => page.click("#share").then(() => page.waitForSelector("#notice input")),
        download: () => downloaded(page, "#download"),
        rename: () => pressAndAnswer(page, "#rename", "<b>Mine</b>"),
        delete: () => pressAndAnswer(page, "#delete", false),
      };
      for (const [name, act] of Object.entries(actions)) {
        await write(page, `before ${name}`);
        await act();
        const shown = await code(page);
        await reload(page);
        assert.equal(await code(page), shown, name);
        assert.ok((await page.evaluate(() => Object.values(localStorage).join())).includes(`before ${name}`), name);
      }
      assert.deepEqual(await allBots(page), {
        "My bot (Python, episode 1)": "before starter",
        "My bot 2 (Python, episode 1)": "before example",
        "My bot 3 (Python, episode 1)": "before link",
        "Shared bot (Python, episode 1)": "before file",
        "<b>Mine</b> (Python, episode 2)": "before delete",
      });
    }));

  test("two tabs keep their own versions of one bot", () =>
    visit((first) =>
      withSecondTab(first, async (second) => {
        await write(second, "second");
        await first.bringToFront();
        await first.select("#episode", "2");
        await reload(second);
        assert.equal(await code(second), "second");

        // Both open the same bot, and both edit it.
        await first.bringToFront();
        await first.select("#bots", await second.$eval("select#bots", (select) => select.value));
        await write(first, "first");
        await reload(second);
        assert.equal(await code(second), "second");
        await write(second, "second again");
        await reload(first);
        assert.equal(await code(first), "first");
        assert.ok(Object.values(await allBots(first)).includes("second again"));
      }),
    ));

  test("a tab that has not heard of another's edit does not overwrite it", () =>
    visit(async (first) => {
      // A tab that the browser has put to sleep gets no events.
      await first.evaluateOnNewDocument(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
      await reload(first);
      await write(first, "common");
      await withSecondTab(first, (second) => write(second, "second"));
      await first.waitForFunction(() => Object.values(localStorage).join().includes("second"), { polling: 20 });
      await write(first, "first");
      await reload(first);
      assert.deepEqual(Object.values(await allBots(first)), ["second", "first"]);
    }));

  test("a tab says that another has renamed or deleted its bot, and keeps it", () =>
    visit(async (first) => {
      await write(first, "mine");
      await withSecondTab(first, async (second) => {
        await pressAndAnswer(second, "#rename", "Renamed");
        await shows(first, "#notice", 'renamed this bot to "Renamed"');
        await pressAndAnswer(second, "#delete", true);
        await shows(first, "#notice", "deleted this bot");
      });
      await reload(first);
      assert.equal((await allBots(first))["Renamed (Python, episode 1)"], "mine");
    }));

  test("a starter keeps the name that it was given when its episode changes", () =>
    visit(async (page) => {
      await page.click("#starter");
      await pressAndAnswer(page, "#rename", "Mine");
      await page.select("#episode", "2");
      assert.equal(await text(page, "#bots :checked"), "Mine (Python, episode 2)");
      assert.match(await code(page), /WARMER/);
    }));

  test("of several dropped files, each has its outcome", () =>
    visit(async (page) => {
      const record = source("referee/tests/frozen/1-record.toml");
      await dropAll(page, { "notes.txt": "Dear diary", "mine.py": "# mine", "game.toml": record, "more.txt": "Hm" });
      await shows(page, "#notice", "more.txt");
      assert.match(
        await text(page, "#notice"),
        /^notes.txt is not a record.*\nmine.py was opened.\ngame.toml was opened.\nmore.txt is not a record/,
      );
      assert.deepEqual([await code(page), Boolean(await page.$("#watched-game .scene"))], ["# mine", true]);
    }));

  test("only Delete removes a bot, and Ctrl+Z brings no other bot's code", () =>
    visit(async (page) => {
      await write(page, "mine");
      await page.click("#starter");
      await page.click("#starter");
      await page.focus(".cm-content");
      await pressWithControl(page, "z");
      assert.match(await code(page), /episode 1/);
      await page.select("#language", "javascript");
      await page.select("#episode", "2");
      assert.match(await code(page), /episode 2.*readline.*WARMER/s);
      assert.equal(await page.$$eval("#bots option", (all) => all.length), 2);
      await pressAndAnswer(page, "#delete", true);
      await reload(page);
      assert.deepEqual(await allBots(page), { "My bot (Python, episode 1)": "mine" });
      await pressAndAnswer(page, "#delete", true);
      assert.equal(await code(page), source("examples/buggy.py"));
    }));

  test("a source file opens as it was saved, and is downloaded as the editor holds it", () =>
    visit(async (page) => {
      const clean = '# é\nprint("0 0")\n';
      const saved = {
        "windows.PY": `\ufeff${clean.replaceAll("\n", "\r\n")}`,
        "powershell.py": Buffer.from(`\ufeff${clean}`, "utf16le"),
      };
      for (const [name, content] of Object.entries(saved)) {
        await drop(page, name, content);
        await shows(page, "#bots :checked", `${name.slice(0, -3)} (Python`);
        assert.equal(await downloaded(page, "#download"), clean);
      }
      await drop(page, "Player.java", "class Player {}");
      await shows(page, "#problem", "That file is in Java");
      assert.equal(await code(page), clean);
    }));

  test("a Latin-1 accent does no harm in a comment, and a lost character that breaks a file is named", () =>
    visit(async (page) => {
      const bot = halving("javascript", "// é").code;
      /** @type {[string, Buffer, RegExp][]} */
      const files = [
        ["comment", Buffer.from(bot, "latin1"), /7 of 7 won/],
        ["name", Buffer.from(`let café;\n${bot}`, "latin1"), /save the file as UTF-8.*SyntaxError/s],
        ["unmarked", Buffer.from(bot, "utf16le"), /save the file as UTF-8/],
        ["typo", Buffer.from(`${bot}let let;`, "latin1"), /^The bot could not be run\.\s+SyntaxError/],
      ];
      for (const [name, bytes, result] of files) {
        await drop(page, `${name}.js`, bytes);
        await shows(page, "#bots :checked", name);
        await press(page, "test");
        assert.match(await text(page, "#results"), result);
      }
      await drop(page, "game.toml", Buffer.from(source("referee/tests/frozen/1-record.toml"), "utf16le"));
      await shows(page, "#watch-problem", "save the file as UTF-8");
    }));

  test("a link holds the code, is withdrawn by an edit, and does not run by itself", () =>
    visit(async (page) => {
      await write(page, "shared");
      await page.click("#share");
      const link = String(await (await page.waitForSelector("#notice input"))?.evaluate((field) => field.value));
      await write(page, "edited");
      assert.equal(await text(page, "#notice"), "");
      await withSecondTab(page, async (other) => {
        await other.goto(`${address}licences.txt`);
        await other.goto(link);
        await ready(other);
        assert.deepEqual([await code(other), other.workers().length, await other.$("iframe")], ["shared", 0, null]);
        await write(other, "written at the link");
      });
      await reload(page);
      assert.deepEqual(Object.values(await allBots(page)), ["edited", "written at the link"]);
      await page.evaluate((hash) => location.assign(hash), fragment(halving("python")).slice(0, -20));
      await shows(page, "#notice", "damaged");
    }));

  test("a full storage is reported, and the bot is saved once there is room", SLOW, () =>
    visit(async (page) => {
      await write(page, "x");
      await page.evaluate(() => {
        let filling = "";
        for (let size = 1 << 23; size >= 1; size >>= 1) {
          try {
            localStorage.setItem("filling", filling + "x".repeat(size));
            filling += "x".repeat(size);
          } catch {}
        }
      });
      await write(page, "too long");
      assert.match(await text(page, "#unsaved"), /storage is full.*Download/);
      await page.click("#starter");
      assert.equal((await allBots(page))["My bot (Python, episode 1, not saved)"], "too long");
      await withSecondTab(page, (other) => other.evaluate(() => localStorage.removeItem("filling")));
      await page.waitForSelector("#unsaved:empty");
      await reload(page);
      assert.equal((await allBots(page))["My bot (Python, episode 1)"], "too long");
    }),
  );

  test("a blocked storage is reported, and the page asks before it is left", () =>
    visit(async (page) => {
      await page.evaluateOnNewDocument(() => {
        const get = () => {
          throw new DOMException("blocked", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
      await reload(page);
      const mayLeave = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
      assert.match(await text(page, "#unsaved"), /blocks.*Download/);
      assert.equal(await mayLeave(), true);
      await write(page, "mine");
      await page.click("#example");
      assert.equal(await mayLeave(), false);
      assert.ok(Object.values(await allBots(page)).includes("mine"));
    }));

  test("version 1's saved code, its link and the edits of that link still open", () =>
    visit(async (page) => {
      const link = source("playground/tests/frozen/1-link.txt").trim();
      await page.evaluate((link) => location.assign(link), link);
      await shows(page, "#bots :checked", "Shared bot (JavaScript, episode 2)");
      assert.equal(await code(page), FROZEN_CODE);

      await restoreStorage(page, 1);
      assert.equal(await code(page), FROZEN_CODE);
      await reload(page);
      assert.deepEqual(await allBots(page), {
        "My bot (JavaScript, episode 2)": FROZEN_CODE,
        "Shared bot (JavaScript, episode 2)": "// Edited after the link was opened.\n",
      });
    }));

  test("version 2's list still opens", () =>
    visit(async (page) => {
      await restoreStorage(page, 2);
      assert.deepEqual(await allBots(page), {
        "My bot (JavaScript, episode 2)": FROZEN_CODE,
        "My bot 2 (Python, episode 2)": "# The second bot.\n",
      });
    }));
});
