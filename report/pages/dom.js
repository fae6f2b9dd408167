// Building elements. Markup is only ever our own or the referee's, which escapes everything from a bot.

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
 * Gives an element the referee's sentences, in which code stands between backticks, as in Markdown.
 * @template {Element} Target
 * @param {Target} element
 * @param {string} text
 */
export function setProse(element, text) {
  element.replaceChildren();
  for (const [index, part] of text.split(/`` (.+?) ``|`([^`\n]+)`/).entries()) {
    if (index % 3 === 0) element.append(part);
    else if (part) append(element, "code", part);
  }
  return element;
}

/**
 * Fills an element with HTML that the referee wrote.
 * @template {Element} Target
 * @param {Target} element
 * @param {string} html
 */
export function fill(element, html) {
  element.innerHTML = html;
  for (const part of element.querySelectorAll(".prose")) setProse(part, part.textContent ?? "");
  return element;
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
