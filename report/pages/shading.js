// The colours of a map's cells. A colour covers the same share of a cell as it has of the cell's games:
//
//     ┌───────┐
//     │ ┌───┐ │   4 games, of which 1 is lost:
//     │ └───┘ │   the inner part has half the sides, and so a quarter of the area.
//     └───────┘
//
// A loss is never drawn larger than that. One that is too small to see gets a ring, and so does that of a
// bomb that was picked to be hard, which has no share of the cell.

import { shape } from "./dom.js";
import { clamp } from "./numbers.js";

/** @import { Box, Scene, Vec2 } from "./scene.js" */

/**
 * @typedef {object} Cell
 * @property {Box} box
 * @property {Vec2} bomb Its worst bomb.
 * @property {number | null} jumps Those of that bomb. With none, it was lost, and is not known to be only late.
 * @property {number | null} game The number of that bomb's game, if the page holds it.
 * @property {number} won Bombs that were picked to be hard are not in this count and the next two.
 * @property {number} late
 * @property {number} unreached
 * @property {number | null} mean The jumps of the bombs that were won.
 * @property {number} chosen The bombs that were picked to be hard.
 * @property {number} chosenLost
 */

/** A loss is too small to see if all losses near it together cover fewer square pixels than this. */
const VISIBLE_AREA = 12;
const RING_RADIUS = 7;

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {Vec2} start
 * @param {boolean} areDots
 * @param {(jumps: number) => number} depthOf From 0 to 1.
 */
export function drawCells(scene, cells, start, areDots, depthOf) {
  /** @type {(cell: Cell, count: number, style: string, depth?: number) => Box} */
  const drawPart = (cell, count, style, depth) => {
    const share = count && count / (cell.won + cell.late + cell.unreached);
    const box = partOf(scene.pixels(cell.box), share, areDots);
    // Sharp edges leave no seams between cells. A part keeps smooth ones, as rounding would change its area.
    const edges = { rx: areDots ? "50%" : 0, "shape-rendering": share === 1 && !areDots ? "crispEdges" : "auto" };
    if (count > 0) paint(shape(scene.svg, "rect", { ...rectangle(box), ...edges }), style, depth);
    if (share === 1 && Math.max(cell.won, cell.late, cell.unreached) === count) label(scene, cell, box, style, depth);
    return box;
  };
  for (const cell of cells.filter(({ won }) => won > 0)) {
    drawPart(cell, cell.won + cell.late + cell.unreached, "won", depthOf(cell.mean ?? 0));
  }
  // The start's marker is larger than its window, so it goes under the losses.
  scene.stop("start", start, "S");
  const losses = cells.flatMap((cell) => {
    const { late, unreached, chosenLost } = cell;
    const outer = late > 0 && drawPart(cell, late + unreached, "late");
    const inner = drawPart(cell, unreached, "unreached");
    return late + unreached + chosenLost > 0 ? [outer || inner] : [];
  });
  for (const { box } of cells.filter(({ game }) => game !== null)) markCorner(scene, scene.pixels(box));
  ringSmallLosses(scene, losses);
}

/**
 * @param {Scene} scene
 * @param {Box} pixels
 */
function markCorner(scene, [left, top, right, bottom]) {
  const side = clamp(Math.min(right - left, bottom - top) / 2, 3, 7);
  shape(scene.svg, "path", { class: "opens", d: `M${right} ${top}h${-side}l${side} ${side}Z` });
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} style
 * @param {number} depth From 0 to 1, within a scale.
 */
export function paint(element, style, depth = 1) {
  element.setAttribute("class", `shade ${style}${depth > 0.55 ? " deep" : ""}`);
  element.style.setProperty("--depth", `${depth * 100}%`);
}

/** @param {Box} box */
export function rectangle([left, top, right, bottom]) {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * The middle of a box, with a share of its area. For a dot, it is a share of the largest square that fits.
 * @param {Box} box
 * @param {number} share
 * @param {boolean} isDot
 * @returns {Box}
 */
function partOf([left, top, right, bottom], share, isDot) {
  const sides = [right - left, bottom - top];
  const [across, down] = sides.map((side) => ((isDot ? Math.min(...sides) : side) * Math.sqrt(share)) / 2);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [x - across, y - down, x + across, y + down];
}

/**
 * Labels a cell of one colour that is large enough. A loss gets a cross, for those who cannot tell it by colour.
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Box} pixels
 * @param {string} style
 * @param {number} [depth]
 */
function label(scene, cell, [left, top, right, bottom], style, depth) {
  const text = cell.won ? String(cell.mean) : "×";
  if (bottom - top < 14 || right - left < Math.max(14, 7 * text.length + 4)) return;
  const element = shape(scene.svg, "text", { x: (left + right) / 2, y: (top + bottom) / 2 });
  element.textContent = text;
  paint(element, style, depth);
}

/**
 * The picture is divided into patches of a ring's radius, and a loss is near those in the patches around it.
 * @param {Scene} scene
 * @param {Box[]} losses In pixels.
 */
function ringSmallLosses(scene, losses) {
  const spots = losses.map(([left, top, right, bottom]) => {
    const [cx, cy] = [(left + right) / 2, (top + bottom) / 2];
    return { cx, cy, patch: [cx, cy].map((at) => Math.floor(at / RING_RADIUS)), area: (right - left) * (bottom - top) };
  });
  /** @type {Record<string, number>} */
  const areaNear = {};
  /** @type {(patch: Vec2, area: number) => void} */
  const addAround = ([column, row], area) => {
    for (const x of [column - 1, column, column + 1]) {
      for (const y of [row - 1, row, row + 1]) areaNear[`${x},${y}`] = (areaNear[`${x},${y}`] ?? 0) + area;
    }
  };
  for (const { patch, area } of spots) addAround(patch, area);
  for (const { cx, cy, patch } of spots) {
    if (areaNear[String(patch)] >= VISIBLE_AREA) continue;
    shape(scene.svg, "circle", { class: "ring", cx, cy, r: RING_RADIUS });
    // One ring serves the losses near it too.
    addAround(patch, VISIBLE_AREA);
  }
}
