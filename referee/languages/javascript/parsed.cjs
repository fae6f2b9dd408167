// The SCRIPT that judge.cjs runs, parsed. It may be compiled from the user's SOURCE, whose lines then count.
// Node has Acorn inside, and `node --expose-internals` lets us use it, so users need install nothing.
"use strict";

const fs = require("node:fs");
const { source: code, sourceMap } = require("./judge.cjs");
const { PARSER_OPTIONS } = require("./syntax.cjs");

const ACORN = "internal/deps/acorn/acorn/dist/acorn";

const tree = require(ACORN).parse(code, PARSER_OPTIONS);
const sourceLines = fs.readFileSync(process.argv[2], "utf8").split("\n");

const codeLines = code.split("\n");
/** For each line of the script, the line of the source that it comes from. */
const linesInSource = codeLines.map((text, line) => {
  const entry = sourceMap?.findEntry(line, text.search(/\S|$/));
  return (entry && "originalLine" in entry ? entry.originalLine : line) + 1;
});

/**
 * The script as it would be with this edit of the source. A compiler may have split the line or removed its
 * types, so the word is found by counting. If the script has it more or less often, nothing is edited.
 * @param {{line: number, column: number, old: string, new: string}} edit
 */
function editedCode({ line, column, old, new: word }) {
  const [first, end] = [linesInSource.indexOf(line), linesInSource.lastIndexOf(line) + 1];
  const pieces = codeLines.slice(first, end).join("\n").split(old);
  if (first < 0 || pieces.length !== sourceLines[line - 1].split(old).length) return code;
  const before = Buffer.from(sourceLines[line - 1])
    .toString("utf8", 0, column)
    .split(old).length;
  const edited = pieces.slice(0, before).join(old) + word + pieces.slice(before).join(old);
  return [...codeLines.slice(0, first), edited, ...codeLines.slice(end)].join("\n");
}

module.exports = { code, editedCode, linesInSource, tree };
