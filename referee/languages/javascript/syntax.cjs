// What the tracer needs to know about a syntax tree in the ESTree format.
"use strict";

/** @typedef {Record<string, any>} Node */

/** The options of the parser, Acorn. A bot is run as the body of a function, and so may `return`. */
const PARSER_OPTIONS = /** @type {const} */ ({
  ecmaVersion: "latest",
  locations: true,
  allowReturnOutsideFunction: true,
});

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function children(node) {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}

/**
 * @param {Node} node
 * @returns {Node[]} The node, and all that is in it.
 */
function descendants(node) {
  return [node, ...children(node).flatMap(descendants)];
}

/** @param {Node} node */
function isFunction(node) {
  return node.type.includes("Function");
}

/**
 * @param {Node | null} pattern
 * @returns {Node[]} The variables and properties that it sets, such as `a` and `b.c` for `[a, b.c]`.
 */
function targetsOf(pattern) {
  switch (pattern?.type) {
    case undefined:
      return [];
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
      return children(pattern).flatMap(targetsOf);
    case "Property":
      return targetsOf(pattern.value);
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    default:
      return [/** @type {Node} */ (pattern)];
  }
}

/**
 * @param {Node} scope A function, or the whole program.
 * @returns {string[]} The variables that it declares, in order, without those of the functions in it.
 */
function variablesOf(scope) {
  /** @type {(node: Node) => Node[]} */
  const declared = (node) => {
    if (isFunction(node)) return [];
    const isData = node.type === "VariableDeclarator" && !(node.init && isFunction(node.init));
    return isData ? targetsOf(node.id) : children(node).flatMap(declared);
  };
  return [...(scope.params ?? []).flatMap(targetsOf), ...children(scope).flatMap(declared)].map((it) => it.name);
}

module.exports = { PARSER_OPTIONS, children, descendants, isFunction, targetsOf, variablesOf };
