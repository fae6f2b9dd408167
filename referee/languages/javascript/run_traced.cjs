// Plays recorded games again under the tracer: node --expose-internals run_traced.cjs SOURCE SCRIPT FILE GAMES
// languages/README.md describes GAMES, and the lines of JSON that this prints.
"use strict";

const fs = require("node:fs");
const { setImmediate: nextTask } = require("node:timers/promises");
const { format } = require("node:util");
const vm = require("node:vm");

/** @type {{input: string, turns: number, timed_out: boolean}[]} */
const games = JSON.parse(fs.readFileSync(String(process.argv.pop()), "utf8"));

// The referee shows one line of stderr.
process.on("uncaughtException", (error) => console.error(error.message));

const { HOOKS, addHooks } = require("./hooks.cjs");
const { scope } = require("./judge.cjs");
const { code, linesInSource, tree } = require("./parsed.cjs");
const { Tracer } = require("./tracer.cjs");

const FILE = "traced bot";
/** Takes the bot out of its loop. */
const GAME_OVER = Symbol();

/** @param {object} snapshot */
function print(snapshot) {
  const json = JSON.stringify(snapshot, (key, value) =>
    key === "line" && typeof value === "number" ? linesInSource[value - 1] : value,
  );
  fs.writeSync(1, `${json}\n`);
}

/**
 * @param {vm.Script} script Gives the bot as a function.
 * @param {number} game
 */
async function trace(script, game) {
  const { input, turns, timed_out } = games[game];
  const lines = input.split("\n").slice(0, -1);
  // A turn that never ended is left out.
  let turnsLeft = timed_out ? turns - 1 : turns;
  const tracer = new Tracer(FILE, (snapshot) => {
    if (turnsLeft <= 0) throw GAME_OVER;
    print({ game, ...snapshot });
    if (snapshot.event === "answer" && --turnsLeft === 0) throw GAME_OVER;
  });
  const readline = () => {
    // The bot has caught GAME_OVER, and would never leave its loop.
    if (turnsLeft === 0) process.exit(0);
    tracer.reading();
    if (lines.length === 0) throw GAME_OVER;
    return lines.shift();
  };
  const log = (/** @type {unknown[]} */ ...values) => tracer.printed(`${format(...values)}\n`);
  const ignore = () => {};
  const context = vm.createContext({
    [HOOKS]: tracer,
    console: new Proxy({}, { get: (_, method) => (method === "log" ? log : ignore) }),
    readline,
    print: log,
    printErr: ignore,
    performance,
    process: { stdout: { write: tracer.printed.bind(tracer) }, stderr: { write: ignore }, env: process.env },
  });
  vm.runInContext("Error.stackTraceLimit = 100", context);
  try {
    if (turnsLeft > 0) script.runInContext(context)(...Object.values(scope));
  } catch (error) {
    if (error !== GAME_OVER && turnsLeft > 0) tracer.crashed(error);
  }
  // The bot's promises come before that.
  await nextTask();
}

async function main() {
  const script = new vm.Script(`(function (${Object.keys(scope)}) {${addHooks(code, tree)}\n})`, { filename: FILE });
  print({ event: "source" });
  Error.stackTraceLimit = 100;
  process.on("unhandledRejection", () => {});
  for (const game of games.keys()) await trace(script, game);
}

main();
