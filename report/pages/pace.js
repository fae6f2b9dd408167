// A small chart of the windows left on each turn, against the best pace. Each halving is one step down.

import { shape } from "./dom.js";
import { ticks } from "./numbers.js";

/** @import { Replay } from "../bindings/Replay.ts" */

const CHART_MARGIN = { left: 38, top: 8, right: 12, bottom: 18 };
const SHORT_NUMBER = new Intl.NumberFormat("en", { notation: "compact" });

/**
 * @param {Element} svg
 * @param {Replay} game
 * @param {number} current The index of the frame on show.
 * @returns {(x: number) => number} The turn that is nearest to a pixel.
 */
export function drawPace(svg, game, current) {
  const counts = game.turns.slice(0, -1).map(({ count }) => count);
  const paces = game.turns.flatMap(({ pace }) => pace ?? []);
  const { left, top } = CHART_MARGIN;
  const [right, bottom] = [svg.clientWidth - CHART_MARGIN.right, svg.clientHeight - CHART_MARGIN.bottom];
  const step = Math.max(1, right - left) / Math.max(1, counts.length - 1);
  const decades = Math.log10(Math.max(10, ...counts));
  const x = (/** @type {number} */ index) => left + index * step;
  const y = (/** @type {number} */ count) => bottom - (Math.log10(Math.max(1, count)) / decades) * (bottom - top);
  /**
   * @param {string} style
   * @param {number[]} values
   */
  const line = (style, values) =>
    shape(svg, "polyline", { class: style, points: values.map((value, index) => [x(index), y(value)]).join(" ") });

  svg.replaceChildren();
  for (const decade of ticks(0, decades + 0.01, decades / 4)) {
    const at = y(10 ** decade);
    shape(svg, "path", { class: "level", d: `M${left} ${at}H${right}` });
    shape(svg, "text", { x: left - 5, y: at + 4, "text-anchor": "end" }).textContent = SHORT_NUMBER.format(
      10 ** decade,
    );
  }
  for (const turn of ticks(1, counts.length + 1, 28 / step)) {
    shape(svg, "text", { x: x(turn - 1), y: bottom + 14, "text-anchor": "middle" }).textContent = String(turn);
  }
  shape(svg, "path", { class: "cursor", d: `M${x(Math.min(current, counts.length - 1))} ${top}V${bottom}` });
  line("best", paces);
  line("actual", counts);
  for (const [index, { count, is_wasteful }] of game.turns.entries()) {
    if (is_wasteful) shape(svg, "circle", { class: "wasted", cx: x(index), cy: y(count), r: 3.5 });
  }
  return (pixel) => Math.round((pixel - left) / step) + 1;
}
