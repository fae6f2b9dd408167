// Runs SCRIPT with the judge's globals, as if it were the user's FILE: node judge.cjs [--check] SCRIPT FILE
"use strict";

const fs = require("node:fs");
const { createRequire, SourceMap } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const [script, filename] = process.argv.slice(-2);
let unread = Buffer.alloc(0);

/**
 * Node leaves a pipe non-blocking once its stream is used. Reads then fail with EAGAIN, and long
 * writes wait for an event loop that a bot never returns to.
 * @param {"stdin" | "stdout" | "stderr"} name
 */
function keepBlocking(name) {
  const open = Object.getOwnPropertyDescriptor(process, name)?.get;
  const get = () => {
    const stream = open?.call(process);
    stream._handle?.setBlocking?.(true);
    Object.defineProperty(process, name, { value: stream });
    return stream;
  };
  Object.defineProperty(process, name, { get });
}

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

/**
 * Our frames and Node's would push the message out of the end of stderr that is shown.
 * @param {unknown} error
 */
function keepBotsFrames(error) {
  if (error instanceof Error) error.stack = error.stack?.replace(/\n +at .*(judge\.cjs|node:internal).*/g, "");
}

/**
 * Ends a compiled script with a stack that has the lines of its source.
 * @param {unknown} error
 */
function failAtSourceLines(error) {
  if (process.listenerCount("uncaughtException") > 1) return;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${script}.map`, "utf8")));
  const stack = error instanceof Error ? String(error.stack) : `Uncaught ${error}`;
  const [head, ...places] = stack.split(`${filename}:`);
  /** @type {(place: string, line: string, column: string) => string} */
  const inSource = (place, line, column) => {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    return "originalLine" in entry ? `${entry.originalLine + 1}:${entry.originalColumn + 1}` : place;
  };
  console.error([head, ...places.map((place) => place.replace(/^(\d+):(\d+)/, inSource))].join(`${filename}:`));
  process.exit(1);
}

// A compiled script imports what was compiled with it.
const isCompiled = fs.existsSync(`${script}.map`);
// Compiled as a function, the file is a plain script whatever a package.json nearby says.
const scope = {
  require: Object.assign(createRequire(isCompiled ? script : filename), { main: module }),
  module,
  exports,
  __filename: filename,
  __dirname: path.dirname(filename),
};
const source = fs.readFileSync(script, "utf8").replace(/^#!/, "//");
const checking = process.argv[2] === "--check";
if (checking) Error.stackTraceLimit = 0;
const bot = vm.compileFunction(source, Object.keys(scope), { filename });

if (!checking) {
  keepBlocking("stdin");
  keepBlocking("stdout");
  keepBlocking("stderr");
  process.on("uncaughtExceptionMonitor", keepBotsFrames);
  if (isCompiled) process.on("uncaughtException", failAtSourceLines);
  Object.assign(globalThis, { readline, print: printer(console.log), printErr: printer(console.error) });
  bot(...Object.values(scope));
}
