// Runs a JavaScript bot with the judge's globals: node judge.cjs [--check] FILE
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

let unread = Buffer.alloc(0);

/** @returns {string | null} The next line of stdin, or null at its end. */
function readline() {
  const chunk = Buffer.alloc(4096);
  while (!unread.includes("\n")) {
    const count = fs.readSync(0, chunk);
    if (count === 0) return null;
    unread = Buffer.concat([unread, chunk.subarray(0, count)]);
  }
  const end = unread.indexOf("\n");
  const line = unread.toString("utf8", 0, end);
  unread = unread.subarray(end + 1);
  return line;
}

/**
 * @param {(line: string) => void} write
 * @returns {(...values: unknown[]) => void}
 */
function printer(write) {
  return (...values) => write(values.map(String).join(" "));
}

// Compiled as a function, the file is a plain script whatever a package.json nearby says.
const filename = process.argv[process.argv.length - 1];
const scope = {
  require: Object.assign(createRequire(filename), { main: module }),
  module,
  exports,
  __filename: filename,
  __dirname: path.dirname(filename),
};
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const checking = process.argv[2] === "--check";
if (checking) Error.stackTraceLimit = 0;
const bot = vm.compileFunction(source, Object.keys(scope), { filename });

if (!checking) {
  Object.assign(globalThis, { readline, print: printer(console.log), printErr: printer(console.error) });
  bot(...Object.values(scope));
}
