// Plays many games in one Node, each in a context that is as good as new: node warm.cjs SCRIPT FILE
// languages/README.md has the protocol.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const vm = require("node:vm");
const { source, scope, judgesGlobals, prepareProcess, removeNewerFunctions } = require("./judge.cjs");

const BEGIN = 2;
const END = 3;
const MAX_BYTES = 256 << 20;
// Any other kind of context is far slower at looking up `Math`, and could make a good bot late.
const ORDINARY_CONTEXT = vm.constants?.DONT_CONTEXTIFY;

let gameIsOver = false;

/** @param {string} message */
function send(message) {
  fs.writeSync(1, `\0warm ${message}\n`);
}

/**
 * A new context has the language's globals and the judge's, but none of Node's, which all games would
 * share. A use that this misses fails in every warm game, which the referee's checks then show.
 */
function firstUseOfNode() {
  const commentsAndStrings = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
  const code = source.replace(commentsAndStrings, " ").replaceAll("globalThis.", "");
  const used = new Set(code.match(/(?<![\w$]|[^.]\.)[\w$]+/g));
  const declared = new Set(code.match(/(?<=\b(function|class|const|let|var) +)[\w$]+/g));
  const inContext = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const ofNode = ["require", ...Object.getOwnPropertyNames(globalThis).filter((name) => !inContext.includes(name))];
  return ofNode.find((name) => used.has(name) && !declared.has(name));
}

/**
 * Throws at the game's end, which takes the bot out of its loop.
 * @param {Buffer} chunk
 */
function read(chunk) {
  // The bot has caught what we threw, and would never leave its loop.
  if (gameIsOver) process.exit(0);
  const count = fs.readSync(0, chunk);
  gameIsOver = count === 0 || chunk[count - 1] === END;
  if (!gameIsOver) return count;
  process.setUncaughtExceptionCaptureCallback(() => {});
  throw "the game is over";
}

function awaitGame() {
  send("ready");
  const byte = Buffer.alloc(1);
  while (byte[0] !== BEGIN) {
    if (fs.readSync(0, byte) === 0) process.exit(0);
  }
}

/**
 * @param {string} code
 * @returns {vm.Script} It gives the bot as a function.
 */
function compile(code) {
  return new vm.Script(`(function (${Object.keys(scope)}) {\n${code}\n})`, {
    filename: scope.__filename,
    lineOffset: -1,
  });
}

/**
 * Reading a property's descriptor is slow, so that is done only once.
 * @param {object} object
 * @returns {() => boolean} Whether the object is still as it is now.
 */
function watch(object) {
  const [prototype, isExtensible] = [Object.getPrototypeOf(object), Object.isExtensible(object)];
  const allKeys = Reflect.ownKeys(object);
  const keys = allKeys.filter((key) => !Object.getOwnPropertyDescriptor(object, key)?.get);
  const values = keys.map((key) => Reflect.get(object, key));
  return () =>
    Object.getPrototypeOf(object) === prototype &&
    Object.isExtensible(object) === isExtensible &&
    Reflect.ownKeys(object).length === allKeys.length &&
    keys.every((key, index) => Object.is(Reflect.get(object, key), values[index]));
}

function newContext() {
  const context = vm.createContext(ORDINARY_CONTEXT);
  removeNewerFunctions(context);
  // Each game puts its own in its place.
  delete context.console;
  const names = Reflect.ownKeys(context);
  const globals = names.map((name) => Reflect.get(context, name));
  const builtIns = globals.flatMap((value) => [value, value?.prototype]).filter((value) => value === Object(value));
  return { context, names: new Set(names), checks: builtIns.map(watch) };
}

/** @type {ReturnType<typeof newContext> | undefined} */
let lastContext;

/**
 * A context with the language's own globals, and no others. Making one takes longer than a game, so the
 * last one is used again, unless the bot has changed a built-in.
 */
function cleanContext() {
  if (lastContext) {
    const { context, names, checks } = lastContext;
    // A variable that was never declared has become a global.
    for (const name of Reflect.ownKeys(context)) {
      if (!names.has(name)) Reflect.deleteProperty(context, name);
    }
    if (checks.every((isUnchanged) => isUnchanged())) return context;
  }
  lastContext = newContext();
  return lastContext.context;
}

/**
 * A crash ends Node, as it does after a plain start.
 * @param {() => vm.Script} nextScript
 * @param {boolean} hasNode
 */
function play(nextScript, hasNode) {
  const context = cleanContext();
  // A plain start has no colours either, but finds that out anew for each line.
  const console = new Console({ stdout: process.stdout, stderr: process.stderr, colorMode: false });
  Object.assign(context, { console }, judgesGlobals(console, read), hasNode && { process, performance });
  const bot = nextScript().runInContext(context);
  const module = { exports: {} };
  awaitGame();
  gameIsOver = false;
  // This comes after the bot, and after any promise of its.
  setImmediate(() => {
    process.setUncaughtExceptionCaptureCallback(null);
    send("ended 0");
    if (process.memoryUsage.rss() < MAX_BYTES) play(nextScript, hasNode);
  });
  bot(...Object.values({ ...scope, require: hasNode ? scope.require : undefined, module, exports: module.exports }));
}

/**
 * Plays games until the referee has gone, or declines the bot.
 * @param {() => vm.Script} nextScript
 * @param {boolean} hasNode Whether the bot gets `require` and `process`, and with them a way to reach a file.
 */
function serve(nextScript, hasNode) {
  const obstacle = !hasNode && firstUseOfNode();
  if (!ORDINARY_CONTEXT) {
    send("declined warm starts need Node 20.18, or 22.8 and later");
  } else if (obstacle) {
    send(`declined the bot uses ${obstacle}`);
  } else {
    play(nextScript, hasNode);
  }
}

if (require.main === module) {
  const script = compile(source);
  prepareProcess();
  serve(() => script, false);
} else {
  module.exports = { awaitGame, compile, serve };
}
