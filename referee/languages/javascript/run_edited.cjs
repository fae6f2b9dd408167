// A warm runtime that replaces one line of the bot in each game:
// node --expose-internals run_edited.cjs SOURCE SCRIPT FILE
// languages/README.md has the protocol. Unless it is confined, the bot gets only the language's own globals.
"use strict";

const fs = require("node:fs");
const { judgesGlobals, prepareProcess } = require("./judge.cjs");
const { editedCode } = require("./parsed.cjs");
const { awaitGame, compile, serve } = require("./warm.cjs");

const { readline } = judgesGlobals(console, (chunk) => fs.readSync(0, chunk));

function nextScript() {
  awaitGame();
  const code = editedCode(JSON.parse(readline() ?? process.exit(0)));
  try {
    return compile(code);
  } catch {
    return compile("");
  }
}

prepareProcess();
// Most edits break the bot, in any way at all.
process.removeAllListeners("uncaughtException").on("uncaughtException", () => {});
serve(nextScript, "SHADOWS_CONFINED" in process.env);
