// Lists the small edits that may repair a bot. Each undoes an ordinary slip, such as `<` for `<=`.
// It judges nothing: the referee plays the edited bots. The playground uses this file too.
"use strict";

const { children, descendants, isFunction, targetsOf, variablesOf } = require("./syntax.cjs");

/**
 * @typedef {import("./syntax.cjs").Node} Node
 * @typedef {{offset: number, old: string, new: string[]}} Place
 */

// Any word of a group may have been written for another.
const OPERATORS = [
  ["+", "-"],
  ["+=", "-="],
  ["++", "--"],
  ["<", "<=", ">=", ">", "!=", "=="],
  ["===", "!=="],
  ["&&", "||"],
];
const FUNCTIONS = [
  ["min", "max"],
  ["floor", "ceil", "round"],
];
const CLUES = [
  ["U", "D", "L", "R", "UL", "UR", "DL", "DR"],
  ["WARMER", "COLDER", "SAME", "UNKNOWN"],
];
// There would be no time to try more.
const MAX_PLACES = 2000;
const MAX_REPLACEMENTS = 20;

/**
 * The rest of the word's group. Its neighbours come first, as they are the likeliest.
 * @param {string} word
 * @param {string[][]} groups
 */
function others(word, groups) {
  const group = [...new Set(groups.find((words) => words.includes(word)))];
  const distance = (/** @type {string} */ other) => Math.abs(group.indexOf(other) - group.indexOf(word));
  return [...group].sort((one, other) => distance(one) - distance(other)).slice(1, MAX_REPLACEMENTS + 1);
}

/**
 * @param {string} source
 * @param {Node} tree
 * @returns {Place[]}
 */
function listEdits(source, tree) {
  const nodes = descendants(tree);
  const assigned = nodes.flatMap((node) => (node.type === "AssignmentExpression" ? targetsOf(node.left) : []));
  const keys = nodes.filter((node) => node.key && !(node.value && isFunction(node.value))).map((node) => node.key);
  const fields = [...keys, ...assigned.filter((it) => !it.computed).map((it) => it.property)].flatMap(
    (key) => key?.name ?? [],
  );
  // A variable that is never declared is global.
  const declared = nodes.filter(isFunction).flatMap(variablesOf);
  const globals = assigned.flatMap(({ name }) => (name && !declared.includes(name) ? name : []));
  const functions = nodes.flatMap((node) => (node.type === "FunctionDeclaration" ? node.id.name : []));

  /** @type {Place[]} */
  const places = [];
  /** @type {(node: Node) => string} */
  const text = (node) => source.slice(node.start, node.end);
  /** @type {(offset: number, old: string, replacements: string[]) => void} */
  const add = (offset, old, replacements) => {
    if (replacements.length > 0 && !old.includes("\n")) places.push({ offset, old, new: replacements });
  };

  /** @type {(node: Node, parent: Node, variables: string[]) => void} */
  function visit(node, parent, variables) {
    if (node.callee && /^(console\.(error|warn)|printErr)$/.test(text(node.callee))) return;
    if (isFunction(node)) variables = [...variablesOf(node), ...variables];
    if (node.operator) addOperator(node);
    if (node.type === "Identifier" && parent.id !== node) {
      const isField = !parent.computed && [parent.property, parent.key].includes(node);
      add(node.start, node.name, others(node.name, isField ? [fields, ...FUNCTIONS] : [variables, functions]));
    } else if (node.type === "Literal" && typeof node.value === "string") {
      const quoted = (/** @type {string} */ clue) => node.raw.replace(node.value, clue);
      add(node.start, node.raw, others(node.value, CLUES).map(quoted));
    } else if (/^-?\d+(\.\d+)?$/.test(node.end - node.start < 12 ? text(node) : "")) {
      const nearby = [-1, 1].map((step) => String(Number((Number(text(node)) + step).toFixed(9))));
      add(node.start, text(node), nearby);
    }
    // Another exponent could take all of the memory.
    for (const child of ["**", "<<"].includes(node.operator) ? [node.left] : children(node)) {
      visit(child, node, variables);
    }
    const isResult = /^(AssignmentExpression|VariableDeclarator|ReturnStatement)$/.test(parent.type);
    if (isResult && node !== (parent.left ?? parent.id)) addForgottenOne(node);
  }

  /** @param {Node} node */
  function addOperator(node) {
    // The tree has no position for an operator, so it is looked for after its left operand.
    const offset = source.indexOf(node.operator, node.prefix ? node.start : (node.left ?? node.argument).end);
    if (node.type !== "UnaryExpression") add(offset, node.operator, others(node.operator, OPERATORS));
    else if (["-", "!"].includes(node.operator)) add(offset, text(node), [text(node).slice(1)]);
  }

  /**
   * Such as `left = x`, which should be `left = x + 1`.
   * @param {Node} value
   */
  function addForgottenOne(value) {
    if (/^(Identifier|MemberExpression|BinaryExpression)$/.test(value.type) && !/[-+] *\d+$/.test(text(value))) {
      add(value.start, text(value), [`${text(value)} + 1`, `${text(value)} - 1`]);
    }
  }

  visit(tree, {}, [...variablesOf(tree), ...globals]);
  return places.slice(0, MAX_PLACES);
}

/**
 * Where an offset is, in the terms of languages/README.md.
 * @param {string} source
 * @param {number} offset
 */
function lineAndColumn(source, offset) {
  const lines = source.slice(0, offset).split("\n");
  return { line: lines.length, column: new TextEncoder().encode(lines.at(-1)).length };
}

module.exports = { lineAndColumn, listEdits };
