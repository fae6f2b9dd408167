// A map of coloured cells, with axes and a readout, that a mouse, a finger or the keys can explore.

import { actOnKey, append, layOut, shape } from "./dom.js";
import { Scene } from "./scene.js";
import { drawCells, hasLoss, outlineOf, paint } from "./shading.js";

/** @import { Vec2 } from "./scene.js" */
/** @import { Cell, Colour } from "./shading.js" */

/**
 * @typedef {object} Plan
 * @property {Vec2} size
 * @property {Vec2} block The windows in a cell, across and down.
 * @property {Cell[]} cells In reading order.
 * @property {(Colour & {name: string})[]} legend A style that no cell has is left out.
 * @property {string} caption
 * @property {boolean} isSample The cells are dots, as their colours say nothing of the windows between them.
 * @property {Vec2} [start]
 */

const CELLS_MARKUP = `
<svg class="plan" tabindex="0" role="application"></svg>
<div class="readout" aria-live="polite"></div>
<ul class="legend quiet">
  <li class="ring-key"><i class="ring"></i> around a loss that is too small to see, or whose bomb was picked to be hard</li>
  <li class="opens-key"><i class="opens"></i> opens a replay</li>
</ul>
<p class="caption quiet"></p>`;

const HOW_TO_EXPLORE = "Choose a cell to read it. The arrow keys move, and N finds the next loss.";
/** How many pixels from a dot the pointer still means it. */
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
    const which = plan.cells.every(({ open }) => open) ? "any cell" : "a cell with a marked corner";
    this.help = `${HOW_TO_EXPLORE} Enter opens the game of ${which}.`;
    svg.setAttribute("aria-label", `A map. ${this.help}`);
    // A dot needs a square cell, or in a long building it would be too small to see.
    this.square = plan.isSample ? plan.block : [1, 1];
    const [columns, rows] = plan.size.map((side, axis) => side / this.square[axis]);
    svg.style.setProperty("--rows", String(rows));
    svg.style.setProperty("--shape", String(rows / columns));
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
    const { cells, legend } = this.plan;
    const used = new Set(cells.flatMap(({ parts }) => parts.flatMap(([{ style }, count]) => (count ? [style] : []))));
    for (const colour of legend.filter(({ style }) => used.has(style))) {
      const item = append(this.part("legend"), "li");
      paint(append(item, "i"), colour);
      item.append(` ${colour.name}`);
    }
    this.part("legend").append(this.part("ring-key"), this.part("opens-key"));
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
    // A click's own position is rounded to a whole pixel, which may be in the next cell.
    svg.onpointerdown = (event) => {
      svg.onclick = () => open(this.#cellAt(event));
    };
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
    const { size } = this.plan;
    const scene = new Scene(this.part("plan"), size, [0, 0, ...size], 40, this.square);
    scene.box("untried", [0, 0, ...size]);
    scene.rulers();
    drawCells(scene, this.plan);
    for (const mark of ["ring", "opens"]) this.part(`${mark}-key`).hidden = !scene.svg.querySelector(`.${mark}`);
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
    else append(readout, "p", this.help, "quiet");
    this.#outline();
  }

  /** Outlines the chosen cell from outside, so that none of it is hidden. */
  #outline() {
    const box = this.#described && this.scene.pixels(this.#described.box).map((at, edge) => at + (edge < 2 ? -1 : 1));
    this.part("cursor").setAttribute("d", box ? outlineOf(box) : "");
  }

  /**
   * The cell under the pointer. Between dots, it is the nearest within reach.
   * @param {PointerEvent} event
   */
  #cellAt({ clientX, clientY }) {
    const frame = this.part("plan").getBoundingClientRect();
    const { originX, originY, scaleX, scaleY } = this.scene;
    const [x, y] = [(clientX - frame.left - originX) / scaleX, (clientY - frame.top - originY) / scaleY];
    const { cells, isSample } = this.plan;
    const under = cells.find(({ box }) => x >= box[0] && y >= box[1] && x < box[2] && y < box[3]);
    if (under || !isSample) return under;
    return least(cells, ({ box: [left, top, right, bottom] }) => {
      const gap = Math.hypot(((left + right) / 2 - x) * scaleX, ((top + bottom) / 2 - y) * scaleY);
      return gap > REACH ? Infinity : gap;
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
    return [...cells.slice(after), ...cells].find(hasLoss);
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
