// The SCRIPT that judge.cjs runs, parsed. It may be compiled from the user's SOURCE, whose lines then count.
// Node has Acorn inside, and `node --expose-internals` lets us use it, so users need install nothing.
"use strict";

const fs = require("node:fs");
const { SourceMap } = require("node:module");
const { lineAndColumn, listEdits } = require("./edits.cjs");
const { script, source: code } = require("./judge.cjs");
const { PARSER_OPTIONS } = require("./syntax.cjs");

const ACORN = "internal/deps/acorn/acorn/dist/acorn";

const tree = require(ACORN).parse(code, PARSER_OPTIONS);
const mapFile = `${script}.map`;
const map = fs.existsSync(mapFile) ? new SourceMap(JSON.parse(fs.readFileSync(mapFile, "utf8"))) : undefined;
const source = fs.readFileSync(process.argv[2], "utf8");
const sourceLines = source.split("\n");

/**
 * The place in the source that the script's line and column come from, all counted from 0.
 * @param {number} line
 * @param {number} column
 */
function origin(line, column) {
  const entry = map?.findEntry(line, column);
  return entry && "originalLine" in entry ? [entry.originalLine, entry.originalColumn] : [line, column];
}

const codeLines = code.split("\n");
const linesInSource = codeLines.map((text, line) => origin(line, text.search(/\S|$/))[0] + 1);

/** Each edit of the script that has its like in the source. `index` is its offset there. */
const edits = listEdits(code, tree).flatMap((edit) => {
  const before = code.slice(0, edit.offset).split("\n");
  const [line, column] = origin(before.length - 1, before[before.length - 1].length);
  // An operator has no entry of its own in a source map, and gets the end of its left operand.
  const gap = sourceLines[line].slice(column).search(/[^\s)]|$/);
  const lineStart = sourceLines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0);
  const index = lineStart + column + gap;
  return source.startsWith(edit.old, index) ? { ...edit, ...lineAndColumn(source, index), index } : [];
});

/**
 * The script as it would be if this line of the source had this text, which one of the `edits` gives it.
 * @param {{line: number, text: string}} wanted
 */
function editedCode({ line, text }) {
  const wantedSource = sourceLines.map((own, index) => (index + 1 === line ? text : own)).join("\n");
  for (const { offset, index, old, new: replacements } of edits.filter((edit) => edit.line === line)) {
    /** @type {(whole: string, at: number, word: string) => string} */
    const replaced = (whole, at, word) => whole.slice(0, at) + word + whole.slice(at + old.length);
    const word = replacements.find((candidate) => replaced(source, index, candidate) === wantedSource);
    if (word !== undefined) return replaced(code, offset, word);
  }
  return code;
}

module.exports = { code, editedCode, edits, linesInSource, tree };
