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
 * @typedef {object} Colour
 * @property {string} style
 * @property {number} [depth] From 0 to 1, within a scale.
 * @property {boolean} [isLoss]
 */

/**
 * @typedef {object} Cell
 * @property {Box} box
 * @property {[Colour, count: number][]} parts The outermost first. All cells of a map have as many.
 * @property {string} text Shown where it fits, on a cell of one colour.
 * @property {(readout: Element) => void} describe
 * @property {() => void} [open] What choosing it does, besides describing it. A corner then marks it.
 * @property {boolean} hasChosenLoss
 */

/** A loss is too small to see if all losses near it together cover fewer square pixels than this. */
const VISIBLE_AREA = 12;
const RING_RADIUS = 7;

/** @param {Cell} cell */
export function hasLoss({ parts, hasChosenLoss }) {
  return hasChosenLoss || parts.some(([{ isLoss }, count]) => isLoss && count > 0);
}

/**
 * @param {Scene} scene
 * @param {{cells: Cell[], isSample: boolean, start?: Vec2}} plan
 */
export function drawCells(scene, { cells, isSample, start }) {
  /** @type {Map<Cell, Box>} The outermost lost part of each cell, which holds any others. */
  const losses = new Map();
  for (const layer of cells[0].parts.keys()) {
    /** @type {Map<string, {colour: Colour, d: string}>} One path for each colour keeps a large map quick. */
    const paths = new Map();
    for (const cell of cells.filter(({ parts }) => parts[layer][1] > 0)) {
      const [colour] = cell.parts[layer];
      const box = partOf(scene.pixels(cell.box), total(cell.parts.slice(layer)) / total(cell.parts), isSample);
      const key = `${colour.style} ${colour.depth}`;
      paths.set(key, { colour, d: (paths.get(key)?.d ?? "") + (isSample ? circleIn(box) : outlineOf(box)) });
      if (colour.isLoss && !losses.has(cell)) losses.set(cell, box);
    }
    for (const { colour, d } of paths.values()) paint(shape(scene.svg, "path", { d }), colour);
    // The start's marker is larger than its window, so it goes under the losses.
    if (layer === 0 && start) scene.stop("start", start, "S");
  }
  scene.svg.classList.toggle("dots", isSample);
  for (const cell of cells.filter(({ parts }) => total(parts) > 0)) {
    label(scene, cell, partOf(scene.pixels(cell.box), 1, isSample));
  }
  // If every cell opens, a mark on each would only hide the picture.
  for (const cell of cells.some(({ open }) => !open) ? cells : []) {
    if (cell.open) markCorner(scene, scene.pixels(cell.box));
  }
  const chosen = cells.filter((cell) => cell.hasChosenLoss && !losses.has(cell));
  ringSmallLosses(scene, [...losses.values(), ...chosen.map(({ box }) => partOf(scene.pixels(box), 0, true))]);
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
 * @param {Colour} colour
 */
export function paint(element, { style, depth = 1 }) {
  element.setAttribute("class", `shade ${style}${depth > 0.55 ? " deep" : ""}`);
  element.style.setProperty("--depth", `${depth * 100}%`);
}

/** @param {Box} box */
export function outlineOf(box) {
  const [left, top, right, bottom] = box.map((at) => at.toFixed(2));
  return `M${left} ${top}H${right}V${bottom}H${left}Z`;
}

/** @param {Box} square */
function circleIn([left, top, right, bottom]) {
  const radius = (right - left) / 2;
  const half = (/** @type {number} */ x) => `A${radius} ${radius} 0 0 0 ${x} ${(top + bottom) / 2}`;
  return `M${left} ${(top + bottom) / 2}${half(right)}${half(left)}`;
}

/** @param {Cell["parts"]} parts */
function total(parts) {
  return parts.reduce((sum, [, count]) => sum + count, 0);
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
 * Labels a cell that is large enough. A loss gets at least a cross, for those who cannot tell it by colour.
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Box} pixels
 */
function label(scene, cell, [left, top, right, bottom]) {
  const [width, height] = [right - left, bottom - top];
  const [[colour], ...others] = cell.parts.filter(([, count]) => count > 0);
  const fits = width >= 7 * cell.text.length + 4;
  if (others.length || Math.min(width, height) < 14 || !(fits || colour.isLoss)) return;
  const text = shape(scene.svg, "text", { x: (left + right) / 2, y: (top + bottom) / 2 });
  text.textContent = fits ? cell.text : "×";
  paint(text, colour);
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
