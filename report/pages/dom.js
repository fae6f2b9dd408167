// Building elements. Markup is only ever our own, and everything from a bot is set as text.

/**
 * Adds an element that holds plain text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string | number} text
 * @param {string} style Its classes.
 */
export function append(parent, tag, text = "", style = "") {
  const element = document.createElement(tag);
  element.textContent = String(text);
  if (style) element.className = style;
  return parent.appendChild(element);
}

/**
 * Adds an element that holds the referee's sentences, in which code stands between backticks, as in Markdown.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} text
 * @param {string} style
 */
export function prose(parent, tag, text, style = "") {
  const element = append(parent, tag, "", style);
  for (const [index, part] of text.split(/`` (.+?) ``|`([^`\n]+)`/).entries()) {
    if (index % 3 === 0) element.append(part);
    else if (part) append(element, "code", part);
  }
  return element;
}

/**
 * @param {Element} parent
 * @param {number} level 1 for `<h1>`.
 * @param {string} text
 */
export function heading(parent, level, text) {
  return append(parent, /** @type {"h1"} */ (`h${level}`), text);
}

/**
 * Adds a part of a report, with its heading.
 * @param {Element} parent
 * @param {number} level
 * @param {string} title
 */
export function section(parent, level, title) {
  const part = append(parent, "div", "", "section");
  heading(part, level, title);
  return part;
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {() => void} action
 */
export function button(parent, text, action) {
  return Object.assign(append(parent, "button", text), { type: "button", onclick: action });
}

/**
 * Adds a table, in a box. Each cell knows its column's name, for a screen that is too narrow for columns.
 * @param {Element} parent
 * @param {string[]} columns
 * @param {(string | number)[][]} rows
 */
export function table(parent, columns, rows) {
  const box = append(parent, "div", "", "table");
  const element = append(box, "table");
  const head = append(append(element, "thead"), "tr");
  for (const column of columns) append(head, "th", column).dataset.column = column;
  const body = append(element, "tbody");
  for (const cells of rows) {
    const row = append(body, "tr");
    for (const [index, cell] of cells.entries()) {
      const add = columns[index] === "to fix it" ? prose : append;
      add(row, "td", String(cell)).dataset.column = columns[index];
    }
  }
  return box;
}

/**
 * Adds an SVG element.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/**
 * Fills `root` with fixed markup, and returns a way to find its parts by class.
 * @param {Element} root
 * @param {string} markup
 */
export function layOut(root, markup) {
  root.innerHTML = markup;
  return (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (root.querySelector(`.${name}`));
}

/**
 * Runs the action that is named for the key, whatever its case. A shortcut of the browser's is left alone.
 * @param {KeyboardEvent} event
 * @param {Record<string, (() => void) | undefined>} actions
 */
export function actOnKey(event, actions) {
  const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/**
 * Has the browser save `text` as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
