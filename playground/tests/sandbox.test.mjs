// A bot cannot harm the page. Each endless bot is ended by the page, within seconds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachBrowser, text } from "../../report/pages/tests/browser.mjs";
import {
  address,
  code,
  downloaded,
  finalStatus,
  firstLoss,
  fragment,
  halving,
  open,
  press,
  ready,
  server,
} from "./site.mjs";

/** Python can reach the worker's own JavaScript, with all of the browser's objects. */
const RUN_SCRIPT = "import ctypes; js = ctypes.CDLL(None).emscripten_run_script_string; js.restype = ctypes.c_char_p";

/** For a test that waits for a whole diagnosis of a bot that never ends. */
const SLOW = { skip: process.env.SKIP_SLOW ? "slow; `.ci/full` runs it" : false };

inEachBrowser((visit) => {
  test("an endless loop is a timeout on its turn, and the page lives on", SLOW, () =>
    visit(address, async (page) => {
      const loops = {
        javascript: "if (x !== 2) { printErr('looping'); for (;;); }",
        python: "if x != 2: __import__('os').write(2, b'looping'); [0 for _ in iter(int, 1) if 0]",
      };
      for (const [language, loop] of Object.entries(loops)) {
        const record = await firstLoss(page, "test", halving(language, "", loop));
        assert.match(record, /"timeout".*still computing.*answer = "3 5".*looping/s);
      }
      assert.match(await press(page, "test", halving("javascript")), /^7 of 7 won/);
    }),
  );

  test("a hunt names the turn of an endless loop, and keeps one that does not recur", () =>
    visit(address, async (page) => {
      const always = await firstLoss(page, "hunt", halving("javascript", "", "if (x !== 2) for (;;);"));
      assert.match(always, /"timeout".*answer = "3 5"/s);
      const rare = halving("javascript", "if (w > 50 && Math.random() < 0.02) for (;;);");
      assert.match(await firstLoss(page, "hunt", rare), /"timeout"/);
    }));

  test("a flood of output is cut short", SLOW, () =>
    visit(address, async (page) => {
      /** @type {[string, string, RegExp][]} */
      const floods = [
        ["javascript", "for (;;) console.error('x'.repeat(1e5));", /"timeout".*bytes cut/s],
        ["javascript", "for (;;) process.stdout.write('1');", /"(bad-output|timeout)"/],
        ["javascript", "for (;;) try { console.log('flood'); } catch {}", /"bad-output"/],
        ["python", "print('1' * 10**7)", /"bad-output".*10,000 bytes/s],
      ];
      for (const [language, flood, verdict] of floods) {
        const record = await firstLoss(page, "test", halving(language, "", flood));
        assert.match(record, verdict);
        assert.ok(record.length < 20_000);
      }
    }),
  );

  test("no state passes from game to game", () =>
    visit(address, async (page) => {
      const bots = [
        halving(
          "javascript",
          `if (globalThis.seen || [].seen || Math.floor.name !== "floor" || console.seen) throw 1;
          seen = Array.prototype.seen = console.seen = true; Math.floor = () => 0;`,
        ),
        halving(
          "python",
          `import builtins, os, random
assert not (hasattr(builtins, "seen") or hasattr(random, "seen") or "SEEN" in os.environ or os.path.exists("seen"))
builtins.seen = random.seen = os.environ["SEEN"] = "yes"
if random.random() < 0.02: open("seen", "w")`,
        ),
      ];
      for (const bot of bots) {
        await open(page, bot);
        await page.click("#hunt");
        await page.waitForFunction(() => Number.parseInt(document.querySelector("#doing")?.textContent ?? "", 10) > 7, {
          timeout: 0,
        });
        await page.click("#stop");
        assert.match(await finalStatus(page), /^Stopped after/);
        const { counterexample, deterministic } = JSON.parse(await downloaded(page, "#report .json"));
        // A leak would show as a difference between a warm worker and a fresh one.
        assert.deepEqual([counterexample, deterministic, await text(page, "#notes")], [null, true, ""]);
      }
    }));

  test("a bot reaches neither the network nor the page's storage", async () => {
    /** @type {string[]} */
    const requested = [];
    server.on("request", ({ url = "" }) => url.includes("from-bot") && requested.push(url));
    const probe = `${address}from-bot`;
    const tries = [
      `const request = new XMLHttpRequest(); request.open('GET', '${probe}', false); request.send()`,
      `importScripts('${probe}')`,
      "indexedDB.open('shadows')",
    ].map((code) => `try { ${code}; 'reached' } catch (error) { 'refused' }`);
    const python = `${RUN_SCRIPT}\nraise Exception(*[js(code.encode()).decode() for code in ${JSON.stringify(["origin", ...tries])}])`;
    const javascript = `import("${probe}").catch(() => printErr(typeof fetch, typeof indexedDB, "refused")); setTimeout(() => {}, 500); break;`;
    await visit(address, async (page) => {
      // The browser logs each refusal.
      page.removeAllListeners("console").removeAllListeners("pageerror").removeAllListeners("request");
      assert.match(await firstLoss(page, "test", halving("python", python)), /'null', 'refused', 'refused', 'refused'/);
      assert.match(await firstLoss(page, "test", halving("javascript", "", javascript)), /undefined undefined refused/);
    });
    assert.deepEqual(requested, []);
  });

  test("a bot's text stays text", () =>
    visit(address, async (page) => {
      const markup = "<img src=x onerror=alert(1)>";
      await press(page, "test", halving("javascript", "", `throw new Error("${markup}");`));
      assert.ok((await text(page, "#shown-game")).includes(markup));
      assert.ok((await text(page, "#diagnoses .excerpt")).includes(markup));
      await press(page, "test", halving("javascript", `require("${markup}");`));
      assert.ok((await text(page, "#problem")).includes(markup));
      assert.equal(await page.$("img[src=x]"), null);
    }));

  test("a link shows its code, and neither runs it nor replaces the user's", () => {
    const bot = halving("javascript");
    return visit(
      address + fragment(bot),
      async (page) => {
        await ready(page);
        assert.equal(await code(page), bot.code);
        assert.deepEqual([page.workers().length, await page.$("iframe"), await text(page, "#status")], [0, null, ""]);
        await page.type(".cm-content", "// edited");
        assert.equal(
          await page.evaluate(() => localStorage.getItem("shadows-bot")?.includes("edited") ?? false),
          false,
        );
        await page.click("#notice button");
        assert.doesNotMatch(await code(page), /edited/);
      },
      { allow: address },
    );
  });
});
