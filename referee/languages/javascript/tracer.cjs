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
/** The key that stands for all of a container. */
const WHOLE = Symbol();

/**
 * @typedef {[first: number, last: number]} Lines Those of the function that a variable belongs to.
 * @typedef {{name: string, value?: unknown, lines?: Lines, container?: any, key?: unknown}} Place
 * @typedef {{count: number, line: number, turn: number}} Write `count` orders the writes.
 * @typedef {{name: string, value: unknown, lines: Lines, write?: Write}} Variable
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

/** @param {(Write | undefined)[]} writes */
function latest(...writes) {
  return writes.reduce((best, write) => ((write?.count ?? 0) > (best?.count ?? 0) ? write : best));
}

class Tracer {
  #linesRead = 0;
  #unfinishedLine = "";
  /** It has the stack of the code that began to print that line. */
  #beganPrinting = new Error();
  #turn = 0;
  #count = 0;
  /** @type {Map<string, Variable>} */
  #variables = new Map();
  /** @type {WeakMap<object, Map<unknown, Write>>} */
  #writesToParts = new WeakMap();
  /** @type {Map<string, {count: number, line: number, name: string, value: unknown, is_argument: boolean}[]>} */
  #log = new Map();
  /** @type {Map<number, number>} */
  #calls = new Map();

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
    for (const place of places) {
      const { name, value, lines, container } = place;
      // The bot's own method of a name such as `add` reports its writes itself.
      if (!lines && !("key" in place) && !container?.keys) continue;
      const write = { count: ++this.#count, line, turn: this.#turn };
      if (lines) {
        this.#variables.set(`${lines[0]} ${name}`, { name, value, lines, write });
      } else if (Object(container) === container) {
        const writes = this.#writesToParts.get(container) ?? new Map();
        this.#writesToParts.set(container, writes.set("key" in place ? String(place.key) : WHOLE, write));
      }
      this.#note(line, name, value);
    }
    return result;
  }

  /**
   * @param {Lines} lines
   * @param {Record<string, unknown>} parameters
   */
  entered(lines, parameters) {
    const calls = this.#calls.get(lines[0]) ?? 0;
    if (calls === MAX_CALLS) return;
    this.#calls.set(lines[0], calls + 1);
    const callers = this.#linesOf(new Error()).slice(1);
    const [line, callersVariables] = [callers[0], this.#visibleFrom(callers)];
    for (const [name, value] of line ? Object.entries(parameters) : []) {
      // A call sets a parameter, unless it only passes on a variable of the same name, or an object.
      const [passedOn, count] = [callersVariables.get(name), ++this.#count];
      const byCall = asNumber(value) === undefined ? undefined : { count, line, turn: this.#turn };
      const write = passedOn && passedOn.value === value ? passedOn.write : byCall;
      this.#variables.set(`${lines[0]} ${name}`, { name, value, lines, write });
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
    if (this.#linesRead++ === OPENING_LINES && this.#turn === 0) this.#snapshot("start", new Error());
  }

  /** @param {string} text What the bot has written on stdout. */
  printed(text) {
    if (this.#unfinishedLine === "") this.#beganPrinting = new Error();
    const answers = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = answers.pop() ?? "";
    for (const answer of answers) {
      if (this.#turn === 0) this.#snapshot("start", new Error());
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
    const key = `${line} ${name} ${is_argument}`;
    const kept = Array.isArray(value) && value.length <= MAX_ITEMS ? [...value] : value;
    const entry = { count: ++this.#count, line, name, value: kept, is_argument };
    this.#log.set(key, [...(this.#log.get(key) ?? []).slice(-1), entry]);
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
    return new Map(outermostFirst.map((variable) => [variable.name, variable]));
  }

  /**
   * @param {string} event
   * @param {unknown} error It has the stack.
   */
  #snapshot(event, error, answer = "") {
    const stack = this.#linesOf(error);
    const log = [...this.#log.values()].flat().sort((one, other) => one.count - other.count);
    const writes = log.map(({ line, name, value, is_argument }) => ({
      line,
      name,
      values: numbersIn(value),
      is_argument,
    }));
    this.#log.clear();
    this.#calls.clear();
    this.#turn++;
    this.report({ event, answer, line: stack[0], variables: this.#numbers(stack), writes });
  }

  /** @param {number[]} stack */
  #numbers(stack) {
    /** @type {Record<string, object>} */
    const numbers = {};
    const seen = new Set();
    /** @type {(name: string, value: any, outerWrite: Write | undefined, depth: number) => void} */
    const add = (name, value, outerWrite, depth) => {
      if (seen.has(value) || seen.size + Object.keys(numbers).length >= MAX_VARIABLES) return;
      if (Object(value) === value) seen.add(value);
      const writes = this.#writesToParts.get(value);
      const [summary, write] = [summarise(value), latest(outerWrite, writes?.get(WHOLE))];
      if (summary !== undefined) numbers[name] = { value: summary, line: write?.line, turn: write?.turn };
      for (const [key, part] of depth > 0 ? parts(value) : []) {
        add(name + (/^\d/.test(key) ? `[${key}]` : `.${key}`), part, latest(write, writes?.get(key)), depth - 1);
      }
    };
    // An object that has several names goes by the one that it has had longest.
    const age = (/** @type {Variable} */ { write }) => write?.count ?? this.#count + 1;
    const oldestFirst = [...this.#visibleFrom(stack).values()].sort((one, other) => age(one) - age(other));
    for (const { name, value, write } of oldestFirst) add(name, value, write, MAX_DEPTH);
    return numbers;
  }
}

module.exports = { Tracer };
