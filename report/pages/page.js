// Shared by both pages. The scripts of a page are joined into one module.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * Adds an element that holds plain text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string | number} text
 */
function append(parent, tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = String(text);
  return parent.appendChild(element);
}

/**
 * "3..9" for the windows from `low` up to, but not including, `high`.
 * @param {number} low
 * @param {number} high
 */
function span(low, high) {
  return high - low === 1 ? `${low}` : `${low}..${high - 1}`;
}

const data = JSON.parse(byId("data").textContent ?? "");
