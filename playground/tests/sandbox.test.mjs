// A bot cannot harm the page. Each endless bot is ended by the page, within seconds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dialogGone, text } from "../../report/pages/tests/browser.mjs";
import {
  address,
  downloaded,
  finalStatus,
  firstLoss,
  halving,
  onSiteInEachBrowser,
  open,
  press,
  requested,
  SLOW,
} from "./site.mjs";

/** Python can reach the worker's own JavaScript, with all of the browser's objects. */
const RUN_SCRIPT = "import ctypes; js = ctypes.CDLL(None).emscripten_run_script_string; js.restype = ctypes.c_char_p";

onSiteInEachBrowser((visit) => {
  test("an endless loop is a timeout on its turn, and the page lives on", SLOW, () =>
    visit(async (page) => {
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

  test("a hunt names the turn of an endless loop, and keeps one that does not recur", SLOW, () =>
    visit(async (page) => {
      const always = await firstLoss(page, "hunt", halving("javascript", "", "if (x !== 2) for (;;);"));
      assert.match(always, /"timeout".*answer = "3 5"/s);
      const rare = halving("javascript", "if (w > 50 && Math.random() < 0.02) for (;;);");
      assert.match(await firstLoss(page, "hunt", rare), /"timeout"/);
    }),
  );

  test("a flood of output is cut short", SLOW, () =>
    visit(async (page) => {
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
    visit(async (page) => {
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

  test("each fresh start of Python has its own order of a set of strings, as each process has", SLOW, () =>
    visit(async (page) => {
      await press(page, "test", halving("python", 'import sys; print(hash("bomb"), file=sys.stderr)'));
      const games = (await downloaded(page, "#report .json")).trim().split("\n");
      assert.equal(new Set(games.map((game) => JSON.parse(game).turns[0].stderr)).size, 7);
    }),
  );

  test("a bot reaches neither the network nor the page's storage", async () => {
    const probe = `${address}from-bot`;
    const tries = [
      `const request = new XMLHttpRequest(); request.open('GET', '${probe}', false); request.send()`,
      `importScripts('${probe}')`,
      "indexedDB.open('shadows')",
    ].map((code) => `try { ${code}; 'reached' } catch (error) { 'refused' }`);
    const python = `if w == 4: ${RUN_SCRIPT}; raise Exception(*[js(code.encode()).decode() for code in ${JSON.stringify(["origin", ...tries])}])`;
    const javascript = `if (w === 4) { import("${probe}").catch(() => printErr(typeof fetch, typeof indexedDB, "refused")); setTimeout(() => {}, 500); break; }`;
    await visit(async (page) => {
      // The browser logs each refusal.
      page.removeAllListeners("console").removeAllListeners("pageerror").removeAllListeners("request");
      assert.match(await firstLoss(page, "test", halving("python", python)), /'null', 'refused', 'refused', 'refused'/);
      assert.match(await firstLoss(page, "test", halving("javascript", "", javascript)), /undefined undefined refused/);
    });
    assert.deepEqual(
      [...requested].filter((path) => /from-bot|sandbox\.html/.test(path)),
      [new URL("sandbox.html", address).pathname],
    );
  });

  test("a bot's text stays text", () =>
    visit(async (page) => {
      const markup = "<img src=x onerror=alert(1)>";
      await press(page, "test", halving("javascript", "", `throw new Error("${markup}");`));
      assert.ok((await text(page, "#report .excerpt")).includes(markup));
      assert.ok((await text(page, ".diagnosis > pre")).includes(markup));
      await page.click("#tests button");
      assert.ok((await text(page, "dialog")).includes(markup));
      assert.equal(await page.$("img[src=x]"), null);
      await page.keyboard.press("Escape");
      await dialogGone(page);
      await press(page, "test", halving("javascript", `require("${markup}");`));
      assert.ok((await text(page, "#problem")).includes(markup));
      assert.equal(await page.$("img[src=x]"), null);
    }));
});
