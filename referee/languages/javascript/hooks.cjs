// Makes a copy of a bot that tells the tracer of each assignment, test, call and result. No line moves.
"use strict";

const { children, descendants, isFunction, targetsOf, variablesOf } = require("./syntax.cjs");

/** @typedef {import("./syntax.cjs").Node} Node */

/** The global variable in which the copy expects a `Tracer`. */
const HOOKS = "__tracer__";
const CHANGING_METHODS = ["push", "pop", "shift", "unshift", "splice", "add", "delete", "clear", "set"];

/**
 * Whether an expression can be evaluated a second time.
 * @param {Node} node
 */
function hasNoEffect(node) {
  return !descendants(node).some((part) => /Call|New|Tagged|Assignment|Update|Yield|Await|Super/.test(part.type));
}

/**
 * @param {Node} node
 * @returns {string} The word by which other lines mention this place: `low` for `this.low[axis]`.
 */
function lastName(node) {
  return node.computed ? lastName(node.object) : ((node.property ?? node).name ?? "");
}

class HookAdder {
  /** @type {[offset: number, text: string][]} */
  insertions = [];
  /** @type {{lines: string, variables: string[], name?: string}[]} The functions around the node, innermost first. */
  functions = [];

  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }

  /**
   * @param {Node} node
   * @param {Node} parent
   */
  visit(node, parent) {
    if (isFunction(node)) return this.visitFunction(node, parent);
    const places = this.placesWritten(node);
    const [line, name] = [node.loc.start.line, this.functions[0]?.name];
    const test = /^(If|Switch)Statement$|^Conditional/.test(node.type) && (node.test ?? node.discriminant);
    const visitChildren = () => {
      for (const child of children(node)) {
        if (child !== test) this.visit(child, node);
        else
          this.wrap(child, ` ${HOOKS}.returned(${child.loc.start.line}, "?", (`, () => this.visit(child, node), "))");
      }
    };
    if (places && node.type === "VariableDeclarator") {
      // A further declarator fits wherever this one does, and `{}` declares nothing.
      this.wrap(node, "", visitChildren, `, {} = ${HOOKS}.written(0, ${line}, ${places})`);
    } else if (places) {
      this.wrap(node, `${HOOKS}.written(`, visitChildren, `, ${line}, ${places})`);
    } else if (node.type === "ReturnStatement" && node.argument && name) {
      this.wrap(node.argument, ` ${HOOKS}.returned(${line}, "${name}", (`, visitChildren, "))");
    } else {
      visitChildren();
    }
    // A statement that now ends in `)` would run on into a next line that starts with `[`.
    const isStatement = /^(Expression|Return)Statement$|^VariableDeclaration$/.test(node.type);
    const isInLoopHead = parent.init === node || parent.left === node;
    if (isStatement && !isInLoopHead && this.source[node.end - 1] !== ";") this.insertions.push([node.end, ";"]);
  }

  /**
   * @param {Node} node
   * @param {Node} parent
   */
  visitFunction(node, parent) {
    const { body, loc } = node;
    const [lines, name] = [`[${loc.start.line}, ${loc.end.line}]`, (node.id ?? parent.id ?? parent.key)?.name];
    const parameters = node.params.flatMap(targetsOf).map(lastName);
    // A constructor may not use `this` before it calls `super`.
    if (parent.kind === "method") parameters.push('"this": this');
    const entered = `${HOOKS}.entered(${lines}, {${parameters}})`;
    const visitBody = () => this.visit(body, node);
    this.functions.unshift({ lines, variables: variablesOf(node), name });
    if (name && node.expression) {
      this.wrap(body, `(${entered}, ${HOOKS}.returned(${body.loc.start.line}, "${name}", (`, visitBody, ")))");
    } else {
      const lastDirective = body.body?.findLast?.((/** @type {Node} */ it) => it.directive);
      if (name) this.insertions.push([lastDirective?.end ?? body.start + 1, `;${entered};`]);
      visitBody();
    }
    this.functions.shift();
  }

  /**
   * @param {Node} node
   * @param {string} before
   * @param {() => void} visitInside
   * @param {string} after
   */
  wrap(node, before, visitInside, after) {
    this.insertions.push([node.start, before]);
    visitInside();
    this.insertions.push([node.end, after]);
  }

  /**
   * @param {Node} node
   * @returns {string} Code for the list of `Place`s that the node writes. It is empty if there is none.
   */
  placesWritten(node) {
    /** @type {(part: Node) => string} */
    const text = (part) => this.source.slice(part.start, part.end);
    /** @type {(part: Node) => boolean} */
    const canRepeat = (part) => hasNoEffect(part) && !text(part).includes("\n");
    const { object: collection, property: method } = node.callee ?? {};
    if (node.type === "CallExpression" && CHANGING_METHODS.includes(method?.name) && canRepeat(collection)) {
      return `{name: "${lastName(collection)}", value: ${text(collection)}, isByMethod: true}`;
    }
    /** @type {Record<string, Node | null>} */
    const patterns = {
      AssignmentExpression: node.left,
      UpdateExpression: node.argument,
      VariableDeclarator: node.init && node.id,
    };
    /** @type {(target: Node) => string} */
    const place = (target) => {
      const owner = this.functions.find((it) => it.variables.includes(target.name));
      const lines = target.type === "Identifier" ? (owner?.lines ?? "[0, Infinity]") : undefined;
      return `{name: "${lastName(target)}", value: ${text(target)}, lines: ${lines}}`;
    };
    return targetsOf(patterns[node.type]).filter(canRepeat).map(place).join(", ");
  }
}

/**
 * @param {string} source
 * @param {Node} tree
 */
function addHooks(source, tree) {
  const adder = new HookAdder(source);
  adder.visit(tree, {});
  let [code, copied] = ["", 0];
  for (const [offset, text] of adder.insertions.sort(([one], [other]) => one - other)) {
    code += source.slice(copied, offset) + text;
    copied = offset;
  }
  return code + source.slice(copied);
}

module.exports = { HOOKS, addHooks };
