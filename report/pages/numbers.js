// Numbers, as the pictures place them and as people read them.

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/**
 * Round numbers from `low` up to, but not including, `high`, at least `gap` apart.
 * @param {number} low
 * @param {number} high
 * @param {number} gap
 */
export function ticks(low, high, gap) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, gap)));
  const step = power * ([1, 2, 5].find((factor) => power * factor >= gap) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.ceil(high / step) - first }, (_, index) => (first + index) * step);
}

/**
 * "3..9" for the windows from `low` up to, but not including, `high`.
 * @param {number} low
 * @param {number} high
 */
export function span(low, high) {
  return high - low === 1 ? `${low}` : `${low}..${high - 1}`;
}

/**
 * "1 window", "2,500 windows".
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
