// Runs SCRIPT with the judge's globals, as if it were the user's FILE: node judge.cjs [--check] SCRIPT FILE
"use strict";

const fs = require("node:fs");
const { createRequire, SourceMap } = require("node:module");
const path = require("node:path");
const { isNativeError } = require("node:util").types;
const vm = require("node:vm");

const [script, filename] = process.argv.slice(-2);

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

/**
 * @param {Console} console
 * @param {(chunk: Buffer) => number} read Puts bytes of stdin in the chunk, and tells how many.
 */
function judgesGlobals(console, read) {
  const chunk = Buffer.alloc(4096);
  let unread = Buffer.alloc(0);
  /** @returns {string | null} The next line of stdin, or null at its end. */
  function readline() {
    while (!unread.includes("\n")) {
      const count = read(chunk);
      if (count === 0) return null;
      unread = Buffer.concat([unread, chunk.subarray(0, count)]);
    }
    const end = unread.indexOf("\n");
    const line = unread.toString("utf8", 0, end);
    unread = unread.subarray(end + 1);
    return line;
  }
  return { readline, print: console.log, printErr: console.error };
}

/**
 * Removes the well-known functions that are newer than the judge's Node 20. language.toml names them too.
 * @param {vm.Context} global
 */
function removeNewerFunctions(global) {
  const ofSets = "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom";
  for (const name of ofSets.split(" ")) Reflect.deleteProperty(global.Set.prototype, name);
  for (const type of [global.Object, global.Map]) Reflect.deleteProperty(type, "groupBy");
  Reflect.deleteProperty(global.Array, "fromAsync");
  Reflect.deleteProperty(global.Promise, "withResolvers");
}

/**
 * Our frames and Node's would push the message out of the end of stderr that is shown.
 * @param {unknown} error
 */
function keepBotsFrames(error) {
  if (isNativeError(error)) error.stack = error.stack?.replace(/\n +at .*((judge|warm)\.cjs|node:internal).*/g, "");
}

/**
 * Ends a compiled script with a stack that has the lines of its source.
 * @param {unknown} error
 */
function failAtSourceLines(error) {
  if (process.listenerCount("uncaughtException") > 1) return;
  const stack = isNativeError(error) ? String(error.stack) : `Uncaught ${error}`;
  const [head, ...places] = stack.split(`${filename}:`);
  /** @type {(place: string, line: string, column: string) => string} */
  const inSource = (place, line, column) => {
    const entry = sourceMap?.findEntry(Number(line) - 1, Number(column) - 1);
    return entry && "originalLine" in entry ? `${entry.originalLine + 1}:${entry.originalColumn + 1}` : place;
  };
  console.error([head, ...places.map((place) => place.replace(/^(\d+):(\d+)/, inSource))].join(`${filename}:`));
  process.exit(1);
}

function prepareProcess() {
  keepBlocking("stdin");
  keepBlocking("stdout");
  keepBlocking("stderr");
  process.on("uncaughtExceptionMonitor", keepBotsFrames);
  if (sourceMap) process.on("uncaughtException", failAtSourceLines);
}

// Only a compiled script has one. Such a script imports what was compiled with it.
const mapFile = `${script}.map`;
const sourceMap = fs.existsSync(mapFile) ? new SourceMap(JSON.parse(fs.readFileSync(mapFile, "utf8"))) : undefined;
// Compiled as a function, the file is a plain script whatever a package.json nearby says.
const scope = {
  require: Object.assign(createRequire(sourceMap ? script : filename), { main: module }),
  module,
  exports,
  __filename: filename,
  __dirname: path.dirname(filename),
};
const source = fs.readFileSync(script, "utf8").replace(/^#!/, "//");

if (require.main !== module) {
  module.exports = { source, sourceMap, scope, judgesGlobals, prepareProcess, removeNewerFunctions };
} else if (process.argv[2] === "--check") {
  Error.stackTraceLimit = 0;
  vm.compileFunction(source, Object.keys(scope), { filename });
} else {
  const bot = vm.compileFunction(source, Object.keys(scope), { filename });
  const globals = judgesGlobals(console, (chunk) => fs.readSync(0, chunk));
  prepareProcess();
  removeNewerFunctions(globalThis);
  Object.assign(globalThis, globals);
  bot(...Object.values(scope));
}
