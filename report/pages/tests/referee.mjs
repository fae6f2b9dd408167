// Makes pages with the real referee.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const REFEREE = resolve(process.env.REFEREE ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "referee"));

const folder = mkdtempSync(join(tmpdir(), "shadows-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} name */
const newPath = (name) => join(mkdtempSync(join(folder, "file-")), name);

/**
 * Saves a Python bot, and returns its path.
 * @param {string} source
 */
export function botFile(source) {
  const file = newPath("bot.py");
  writeFileSync(file, source);
  return file;
}

/**
 * Saves a bot that makes one mistake of mistakes.py, and returns its path.
 * @param {string} mistake
 */
export function mistakenBot(mistake) {
  return botFile(
    readFileSync("referee/tests/bots/mistakes.py", "utf8").replace('MISTAKES = ""', `MISTAKES = "${mistake}"`),
  );
}

/**
 * Runs the referee with `--html`.
 * @param {string} command Its words, between spaces.
 */
export function make(command) {
  const file = newPath("page.html");
  const args = [...command.split(" "), "--html", file];
  const ran = spawnSync(REFEREE, args, { encoding: "utf8" });
  if (ran.status !== 0 && ran.status !== 1) throw new Error(`referee ${command}: ${ran.error ?? ran.stderr}`);
  return { address: pathToFileURL(file).href, printed: ran.stdout };
}

/**
 * Runs a command that a page offers, and returns its game.
 * @param {string} command
 */
export function play(command) {
  const ran = spawnSync(`${command} --json`, { shell: true, encoding: "utf8" });
  return JSON.parse(ran.stdout);
}

/**
 * The address of the replay of a record.
 * @param {Record<string, unknown>} head
 * @param {Record<string, string>[]} turns
 */
export function replayOf(head, turns) {
  /** @param {object} table */
  const toml = (table) =>
    Object.entries(table)
      .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
      .join("");
  const file = newPath("game.toml");
  writeFileSync(file, [head, ...turns].map(toml).join("[[turns]]\n"));
  return make(`replay ${file}`).address;
}
