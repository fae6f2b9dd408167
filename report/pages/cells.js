// A map of coloured cells, with axes and a readout, that a mouse, a finger or the keys can explore.

import { actOnKey, append, layOut, shape } from "./dom.js";
import { Scene } from "./scene.js";

/** @import { Box, Vec2 } from "./scene.js" */

/**
 * @typedef {object} Colour
 * @property {string} name What the legend says.
 * @property {string} style
 * @property {number} [depth] From 0 to 1, within a scale.
 * @property {boolean} [isLoss] Its cells are drawn last, and never too small to see.
 */

/**
 * @typedef {object} Cell
 * @property {Box} box
 * @property {Colour} colour
 * @property {string} text Shown where it fits.
 * @property {(readout: Element) => void} describe
 * @property {() => void} [open] What choosing it does, besides describing it.
 */

/**
 * @typedef {object} Plan
 * @property {Vec2} size
 * @property {Cell[]} cells In reading order.
 * @property {Colour[]} colours Those that no cell has are left out of the legend.
 * @property {string} caption
 * @property {Vec2} [start]
 * @property {(at: number) => string} [tick] What an axis says at a coordinate.
 */

const CELLS_MARKUP = `
<svg class="plan" tabindex="0" role="application"></svg>
<div class="readout" aria-live="polite"></div>
<ul class="legend quiet"></ul>
<p class="caption quiet"></p>`;

const HOW_TO_EXPLORE = "Choose a cell to read it. The arrow keys move, N finds the next loss, and Enter opens a game.";
/** In pixels: the least side of a lost cell, and how far from a small one a click still means it. */
const LOSS_SIDE = 8;
const REACH = 12;

export class CellMap {
  /** @type {Cell | undefined} */
  #chosen;
  /** @type {Cell | undefined} */
  #described;

  /**
   * @param {Element} parent
   * @param {Plan} plan
   */
  constructor(parent, plan) {
    this.plan = plan;
    this.part = layOut(append(parent, "div", "", "cells"), CELLS_MARKUP);
    const svg = this.part("plan");
    svg.setAttribute("aria-label", `A map. ${HOW_TO_EXPLORE}`);
    svg.style.setProperty("--rows", String(plan.size[1]));
    svg.style.setProperty("--shape", String(plan.size[1] / plan.size[0]));
    this.part("caption").textContent = plan.caption;
    this.#fillLegend();
    this.#connect(svg);
    this.scene = this.#draw();
    this.#describe();
    new ResizeObserver(() => {
      this.scene = this.#draw();
      this.#outline();
    }).observe(svg);
  }

  /**
   * @param {Cell | undefined} cell
   * @param {Cell["describe"]} [describe] In place of the cell's own.
   */
  choose(cell, describe = cell?.describe) {
    if (!cell || !describe) return;
    this.#chosen = cell;
    this.#describe(cell, describe);
    this.part("readout").scrollIntoView({ block: "nearest" });
  }

  #fillLegend() {
    const used = new Set(this.plan.cells.map(({ colour }) => colour));
    for (const colour of this.plan.colours.filter((colour) => used.has(colour))) {
      const item = append(this.part("legend"), "li");
      paint(append(item, "i"), colour);
      item.append(` ${colour.name}`);
    }
  }

  /** @param {HTMLElement} svg */
  #connect(svg) {
    /** @param {Cell | undefined} cell */
    const open = (cell) => {
      this.choose(cell);
      cell?.open?.();
    };
    /** @param {Cell | undefined} cell */
    const preview = (cell) => cell === this.#described || this.#describe(cell);
    svg.onclick = (event) => open(this.#cellAt(event));
    svg.onpointermove = (event) => event.pointerType === "mouse" && preview(this.#cellAt(event) ?? this.#chosen);
    svg.onpointerleave = () => preview(this.#chosen);
    svg.onkeydown = (event) =>
      actOnKey(event, {
        ArrowLeft: () => this.choose(this.#neighbour(-1, 0)),
        ArrowRight: () => this.choose(this.#neighbour(1, 0)),
        ArrowUp: () => this.choose(this.#neighbour(0, -1)),
        ArrowDown: () => this.choose(this.#neighbour(0, 1)),
        Home: () => this.choose(this.plan.cells[0]),
        End: () => this.choose(this.plan.cells.at(-1)),
        n: () => this.choose(this.#nextLoss()),
        Enter: () => (this.#chosen?.open ? open(this.#chosen) : this.part("command button")?.focus()),
      });
  }

  /** @returns {Scene} */
  #draw() {
    const { size, cells, colours, start, tick } = this.plan;
    const scene = new Scene(this.part("plan"), size, [0, 0, ...size], 40);
    /** @param {Colour} colour */
    const fill = (colour) => {
      const boxes = cells.filter((cell) => cell.colour === colour).map((cell) => pixelsOf(cell, scene));
      if (boxes.length) paint(shape(scene.svg, "path", { d: boxes.map(outlineOf).join("") }), colour);
    };
    scene.box("untried", [0, 0, ...size]);
    scene.rulers(tick);
    colours.filter(({ isLoss }) => !isLoss).forEach(fill);
    if (start) scene.stop("start", start, "S");
    colours.filter(({ isLoss }) => isLoss).forEach(fill);
    for (const cell of cells) label(cell, scene);
    shape(scene.svg, "path", { class: "cursor" });
    return scene;
  }

  /**
   * @param {Cell} [cell]
   * @param {Cell["describe"]} [describe]
   */
  #describe(cell, describe = cell?.describe) {
    const readout = this.part("readout");
    this.#described = cell;
    readout.replaceChildren();
    if (describe) describe(readout);
    else append(readout, "p", HOW_TO_EXPLORE, "quiet");
    this.#outline();
  }

  /** Outlines the chosen cell from outside, so that none of it is hidden. */
  #outline() {
    const box = this.#described && pixelsOf(this.#described, this.scene).map((at, edge) => at + (edge < 2 ? -1 : 1));
    this.part("cursor").setAttribute("d", box ? outlineOf(box) : "");
  }

  /**
   * The cell under the pointer or, within reach, the nearest. A loss too small to aim at comes first.
   * @param {MouseEvent} event
   */
  #cellAt({ clientX, clientY }) {
    const frame = this.part("plan").getBoundingClientRect();
    const [x, y] = [clientX - frame.left, clientY - frame.top];
    return least(this.plan.cells, (cell) => {
      const [left, top, right, bottom] = pixelsOf(cell, this.scene);
      const gap = Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));
      const isSmallLoss = cell.colour.isLoss && Math.min(right - left, bottom - top) < REACH;
      const offCentre = Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) / 1000;
      return gap > REACH ? Infinity : gap + offCentre - (isSmallLoss ? REACH / 2 : 0);
    });
  }

  /**
   * The nearest cell in a direction, since a sample leaves gaps.
   * @param {number} across
   * @param {number} down
   */
  #neighbour(across, down) {
    if (!this.#chosen) return this.plan.cells[0];
    const [x, y] = this.#chosen.box;
    return least(this.plan.cells, ({ box: [left, top] }) => {
      const ahead = (left - x) * across + (top - y) * down;
      const aside = Math.abs((left - x) * down + (top - y) * across);
      return ahead > 0 ? ahead + 3 * aside : Infinity;
    });
  }

  #nextLoss() {
    const { cells } = this.plan;
    const after = this.#chosen ? cells.indexOf(this.#chosen) + 1 : 0;
    return [...cells.slice(after), ...cells].find(({ colour }) => colour.isLoss);
  }
}

/**
 * The cell with the least cost, if any has a finite one.
 * @param {Cell[]} cells
 * @param {(cell: Cell) => number} costOf
 */
function least(cells, costOf) {
  const costs = cells.map(costOf);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? cells[costs.indexOf(lowest)] : undefined;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Colour} colour
 */
function paint(element, { style, depth = 1 }) {
  element.setAttribute("class", `shade ${style}${depth > 0.55 ? " deep" : ""}`);
  element.style.setProperty("--depth", `${depth * 100}%`);
}

/**
 * @param {Cell} cell
 * @param {Scene} scene
 * @returns {Box}
 */
function pixelsOf({ box, colour }, scene) {
  const [left, top, right, bottom] = box.map((at, edge) => (edge % 2 ? scene.y(at) : scene.x(at)));
  const [growX, growY] = [right - left, bottom - top].map((side) =>
    colour.isLoss ? Math.max(0, LOSS_SIDE - side) / 2 : 0,
  );
  return [left - growX, top - growY, right + growX, bottom + growY];
}

/** @param {Box} box */
function outlineOf(box) {
  const [left, top, right, bottom] = box.map((at) => at.toFixed(1));
  return `M${left} ${top}H${right}V${bottom}H${left}Z`;
}

/**
 * Labels a cell that is large enough. A loss gets at least a cross, for those who cannot tell it by colour.
 * @param {Cell} cell
 * @param {Scene} scene
 */
function label(cell, scene) {
  const [left, top, right, bottom] = pixelsOf(cell, scene);
  const fits = right - left >= 7 * cell.text.length + 4 && bottom - top >= 14;
  const standsOut = right - left > LOSS_SIDE + 1 && bottom - top > LOSS_SIDE + 1;
  if (!fits && !(cell.colour.isLoss && standsOut)) return;
  const text = shape(scene.svg, "text", { x: (left + right) / 2, y: (top + bottom) / 2 });
  text.textContent = fits ? cell.text : "×";
  paint(text, cell.colour);
}
