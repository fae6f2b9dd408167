// Receives the calls that hooks.cjs adds to a bot, and reports the bot's numbers at each answer.
// It judges nothing. languages/README.md describes the snapshots. The playground uses this file too.
"use strict";

const OPENING_LINES = 3;
const MAX_DEPTH = 3;
const MAX_VARIABLES = 200;
const MAX_PROPERTIES = 16;
/** An array up to this long is taken for a few separate variables, and not only for a list of candidates. */
const MAX_ITEMS = 4;
const MAX_COLLECTION = 100_000;
/** Finding a function's caller is slow, so it is done only this often in a turn. */
const MAX_CALLS = 50;

/**
 * @typedef {[first: number, last: number]} Lines Those of the function that a variable belongs to.
 * @typedef {{name: string, value: any, lines?: Lines, isByMethod?: boolean}} Place Only a variable has `lines`.
 */

/**
 * A string of digits counts too, since JavaScript computes with one.
 * @param {unknown} value
 */
function asNumber(value) {
  const isNumeric = ["number", "bigint"].includes(typeof value) || (typeof value === "string" && /^-?\d+$/.test(value));
  return isNumeric && Math.abs(Number(value)) < 1e9 ? Number(value) : undefined;
}

/**
 * @param {any} value
 * @returns {any[] | undefined}
 */
function itemsOf(value) {
  const isCollection = typeof value === "object" && value?.[Symbol.iterator] && !value.get;
  return isCollection && (value.length ?? value.size) <= MAX_COLLECTION ? Array.from(value) : undefined;
}

/**
 * The least and the greatest, if the items are numbers.
 * @param {unknown[] | undefined} items
 */
function extent(items = []) {
  let [low, high] = [Infinity, -Infinity];
  for (const item of items) {
    const number = asNumber(item) ?? Number.NaN;
    [low, high] = [Math.min(low, number), Math.max(high, number)];
  }
  return low <= high ? [low, high] : undefined;
}

/**
 * A number, the extent of a collection of numbers, or both extents of a collection of pairs.
 * @param {unknown} value
 */
function summarise(value) {
  const items = itemsOf(value);
  if (!items) return asNumber(value);
  const pairs = items.map((item) => (typeof item === "object" && item ? Object.values(item) : []));
  const extents = [0, 1].map((axis) => extent(pairs.map((pair) => pair.length === 2 && pair[axis])));
  return extents.every(Boolean) ? extents : extent(items);
}

/**
 * @param {any} value
 * @returns {[key: string, part: unknown][]} The items or the properties of a small thing.
 */
function parts(value) {
  if (!["object", "function"].includes(typeof value) || !value || value.length > MAX_ITEMS) return [];
  const entries = Object.entries(value);
  return entries.length <= MAX_PROPERTIES ? entries : [];
}

/**
 * The value itself, or the numbers that it directly holds, or the extent of a long list of them.
 * @param {unknown} value
 */
function numbersIn(value) {
  const numbers = [value, ...parts(value).map(([, part]) => part)].flatMap((it) => asNumber(it) ?? []);
  return numbers.length > 0 ? numbers : (extent(itemsOf(value)) ?? []);
}

/**
 * The numbers in these variables, by name. An object that has several names goes by the first.
 * @param {Map<string, unknown>} variables
 */
function numbersByName(variables) {
  /** @type {Record<string, object>} */
  const numbers = {};
  const seen = new Set();
  /** @type {(name: string, value: unknown, depth: number) => void} */
  const add = (name, value, depth) => {
    if (seen.has(value) || seen.size + Object.keys(numbers).length >= MAX_VARIABLES) return;
    if (Object(value) === value) seen.add(value);
    const summary = summarise(value);
    if (summary !== undefined) numbers[name] = { value: summary };
    for (const [key, part] of depth > 0 ? parts(value) : []) {
      add(name + (/^\d/.test(key) ? `[${key}]` : `.${key}`), part, depth - 1);
    }
  };
  for (const [name, value] of variables) add(name, value, MAX_DEPTH);
  return numbers;
}

class Tracer {
  #linesRead = 0;
  #unfinishedLine = "";
  /** It has the stack of the code that began to print that line. */
  #beganPrinting = new Error();
  #hasStarted = false;
  /** @type {Map<string, {name: string, value: unknown, lines: Lines}>} */
  #variables = new Map();
  /** @type {Map<string, {line: number, name: string, value: unknown, is_argument: boolean}>} In order. */
  #log = new Map();
  /** @type {Map<string, number>} How often each write has run, and each function has been called, in this turn. */
  #runs = new Map();

  /**
   * @param {string} file The bot's name in a stack trace.
   * @param {(snapshot: Record<string, unknown>) => void} report
   */
  constructor(file, report) {
    this.file = file;
    this.report = report;
  }

  /**
   * @param {unknown} result
   * @param {number} line
   * @param {Place[]} places
   */
  written(result, line, ...places) {
    for (const { name, value, lines, isByMethod } of places) {
      if (lines) this.#variables.set(`${lines[0]} ${name}`, { name, value, lines });
      // The bot's own method of a name such as `add` reports its writes itself.
      if (!isByMethod || value?.keys) this.#note(line, name, value);
    }
    return result;
  }

  /**
   * @param {Lines} lines
   * @param {Record<string, unknown>} parameters
   */
  entered(lines, parameters) {
    if (this.#countRun(String(lines)) > MAX_CALLS) return;
    const [, line] = this.#linesOf(new Error());
    for (const [name, value] of line ? Object.entries(parameters) : []) {
      this.#variables.set(`${lines[0]} ${name}`, { name, value, lines });
      this.#note(line, name, value, true);
    }
  }

  /**
   * @param {number} line
   * @param {string} name
   * @param {unknown} value
   */
  returned(line, name, value) {
    this.#note(line, name, value);
    return value;
  }

  /** The bot asks for a line of input. */
  reading() {
    if (this.#linesRead++ === OPENING_LINES && !this.#hasStarted) this.#snapshot("start", new Error());
  }

  /** @param {string} text What the bot has written on stdout. */
  printed(text) {
    if (this.#unfinishedLine === "") this.#beganPrinting = new Error();
    const answers = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = answers.pop() ?? "";
    for (const answer of answers) {
      if (!this.#hasStarted) this.#snapshot("start", new Error());
      this.#snapshot("answer", this.#beganPrinting, answer);
    }
  }

  /** @param {unknown} error */
  crashed(error) {
    this.#snapshot("stop", error);
  }

  /**
   * A loop leaves only its last two writes, which for a function may be one for each axis.
   * @param {number} line
   * @param {string} name
   * @param {unknown} value
   */
  #note(line, name, value, is_argument = false) {
    const site = `${line} ${name} ${is_argument}`;
    const key = `${site} ${this.#countRun(site) % 2}`;
    const kept = Array.isArray(value) && value.length <= MAX_ITEMS ? [...value] : value;
    this.#log.delete(key);
    this.#log.set(key, { line, name, value: kept, is_argument });
  }

  /** @param {string} site */
  #countRun(site) {
    const runs = (this.#runs.get(site) ?? 0) + 1;
    this.#runs.set(site, runs);
    return runs;
  }

  /**
   * The bot's lines in an error's stack, innermost first.
   * @param {any} error
   */
  #linesOf(error) {
    const places = String(error?.stack).split(`${this.file}:`).slice(1);
    return places.map((place) => Number.parseInt(place, 10));
  }

  /**
   * The variables of the functions that are running. Of two of one name, that of the inner one is taken.
   * @param {number[]} stack
   */
  #visibleFrom(stack) {
    const all = [...this.#variables.values()].sort((one, other) => one.lines[0] - other.lines[0]);
    const around = (/** @type {number} */ line) => all.filter(({ lines }) => lines[0] <= line && line <= lines[1]);
    const outermostFirst = [...around(0), ...[...stack].reverse().flatMap((line) => around(line))];
    return new Map(outermostFirst.map(({ name, value }) => [name, value]));
  }

  /**
   * @param {string} event
   * @param {unknown} error It has the stack.
   */
  #snapshot(event, error, answer = "") {
    const stack = this.#linesOf(error);
    const writes = [...this.#log.values()].map(({ value, ...write }) => ({ ...write, values: numbersIn(value) }));
    this.#log.clear();
    this.#runs.clear();
    this.#hasStarted = true;
    this.report({ event, answer, line: stack[0], variables: numbersByName(this.#visibleFrom(stack)), writes });
  }
}

module.exports = { Tracer };
