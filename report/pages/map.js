// The jumps that each bomb of a building took, as a map that a mouse, a finger or the keys can explore.

import { showCommand } from "./dialog.js";
import { actOnKey, append, button, layOut, shape } from "./dom.js";
import { clamp, counted, span, ticks } from "./numbers.js";
import { Scene } from "./scene.js";
import { drawCells, paint, rectangle } from "./shading.js";

/** @import { Drawing } from "../bindings/Drawing.ts" */
/** @import { Cell } from "./shading.js" */

const MAP_MARKUP = `
<svg class="plan" tabindex="0" role="application"></svg>
<div class="readout" aria-live="polite"></div>
<ul class="legend quiet">
  <li class="late-key"><i class="shade late"></i> lost: too many jumps</li>
  <li class="unreached-key"><i class="shade unreached"></i> lost</li>
  <li class="ring-key"><i class="ring"></i> around a loss that is too small to see, or whose bomb was picked to be hard</li>
  <li class="opens-key"><i class="opens"></i> opens a replay</li>
</ul>
<p class="caption quiet"></p>`;

const HOW_TO_EXPLORE =
  "Choose a cell to read it. The arrow keys move, and N finds the next loss. Enter opens the game of a cell with a marked corner.";
/** How many pixels from a dot the pointer still means it. */
const REACH = 12;
/** The scale spans at least this many jumps, so that a small difference looks small. */
const LEAST_SPAN = 5;

export class MapViewer {
  /** @type {Cell | undefined} */
  #chosen;
  /** @type {Cell | undefined} */
  #described;

  /**
   * @param {Element} root
   * @param {Drawing} map
   * @param {{count: number, open: (game: number) => void}} games Those of the report that the page had room for.
   */
  constructor(root, map, games) {
    this.map = map;
    this.games = games;
    this.cells = map.cells.map((tally) => this.#cellOf(tally));
    this.part = layOut(root, MAP_MARKUP);
    this.part("caption").textContent = map.caption;
    this.depthOf = this.#addScale();
    // A dot needs a square cell, or in a long building it would be too small to see.
    this.square = map.is_sample ? map.block : [1, 1];
    const [columns, rows] = map.size.map((side, axis) => side / this.square[axis]);
    const svg = this.part("plan");
    svg.ariaLabel = `A map. ${HOW_TO_EXPLORE}`;
    svg.style.setProperty("--rows", String(rows));
    svg.style.setProperty("--shape", String(rows / columns));
    this.#connect(svg);
    this.scene = this.#draw();
    this.#describe();
    new ResizeObserver(() => {
      this.scene = this.#draw();
      this.#outline();
    }).observe(svg);
  }

  /**
   * @param {Drawing["cells"][number]} tally
   * @returns {Cell}
   */
  #cellOf([[x, y, jumps, number], won, late, unreached, mean, chosen, chosenLost]) {
    const { block, size } = this.map;
    const corner = [x, y].map((at, axis) => at - (at % block[axis]));
    const box = [...corner, ...corner.map((at, axis) => Math.min(size[axis], at + block[axis]))];
    const game = number !== null && number < this.games.count ? number : null;
    return { box, bomb: [x, y], jumps, game, won, late, unreached, mean, chosen, chosenLost };
  }

  /** Adds the legend of a scale on which each jump is the same step, and returns the place of a mean on it. */
  #addScale() {
    const means = this.cells.flatMap(({ mean }) => mean ?? []);
    const [low, high] = [Math.floor(Math.min(...means)), Math.ceil(Math.max(...means))];
    const range = Math.max(high - low, LEAST_SPAN);
    const depthOf = (/** @type {number} */ jumps) => (jumps - low) / range;
    for (const jumps of means.length ? ticks(low, high + 1, range / 10) : []) {
      const item = document.createElement("li");
      paint(append(item, "i"), "won", depthOf(jumps));
      item.append(` ${jumps}`);
      this.part("late-key").before(item);
    }
    return depthOf;
  }

  /** @param {HTMLElement} svg */
  #connect(svg) {
    /** @param {Cell | undefined} cell */
    const open = (cell) => {
      this.#choose(cell);
      if (cell && cell.game !== null) this.games.open(cell.game);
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
        ArrowLeft: () => this.#choose(this.#neighbour(-1, 0)),
        ArrowRight: () => this.#choose(this.#neighbour(1, 0)),
        ArrowUp: () => this.#choose(this.#neighbour(0, -1)),
        ArrowDown: () => this.#choose(this.#neighbour(0, 1)),
        n: () => this.#choose(this.#nextLoss()),
        Enter: () => open(this.#chosen),
      });
  }

  /** @returns {Scene} */
  #draw() {
    const { size, start, is_sample } = this.map;
    const scene = new Scene(this.part("plan"), size, [0, 0, ...size], this.square);
    scene.box("untried", [0, 0, ...size]);
    scene.rulers();
    drawCells(scene, this.cells, start, is_sample, this.depthOf);
    for (const mark of ["late", "unreached", "ring", "opens"]) {
      this.part(`${mark}-key`).hidden = !scene.svg.querySelector(`.${mark}`);
    }
    return scene;
  }

  /** @param {Cell | undefined} cell */
  #choose(cell) {
    if (!cell) return;
    this.#chosen = cell;
    this.#describe(cell);
    this.part("readout").scrollIntoView({ block: "nearest" });
  }

  /** @param {Cell} [cell] */
  #describe(cell) {
    const readout = this.part("readout");
    this.#described = cell;
    this.#outline();
    readout.replaceChildren();
    if (!cell) return append(readout, "p", HOW_TO_EXPLORE, "quiet");
    const { bomb, jumps, game } = cell;
    if (String(this.map.block) !== "1,1") append(readout, "p", totalsOf(cell), "quiet");
    append(append(readout, "p"), "strong", `Bomb at ${bomb}: ${resultOf(jumps, this.map.jumps_allowed)}`);
    if (game !== null) button(readout, "Watch this game", () => this.games.open(game));
    showCommand(readout, this.map.command.join(String(bomb)));
  }

  /** Outlines the cell that is described from outside, so that none of it is hidden. */
  #outline() {
    this.part("cursor")?.remove();
    const box = this.#described && this.scene.pixels(this.#described.box).map((at, edge) => at + (edge < 2 ? -1 : 1));
    if (box) shape(this.scene.svg, "rect", { class: "cursor", ...rectangle(box) });
  }

  /**
   * The cell under the pointer. Between dots, it is the nearest within reach.
   * @param {PointerEvent} event
   */
  #cellAt({ clientX, clientY }) {
    const frame = this.part("plan").getBoundingClientRect();
    const [x, y] = [clientX - frame.left, clientY - frame.top];
    return this.#nearest(({ box }) => {
      const [left, top, right, bottom] = this.scene.pixels(box);
      const gap = Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
      return gap > (this.map.is_sample ? REACH : 0) ? Infinity : gap;
    });
  }

  /**
   * The nearest cell in a direction, since a sample leaves gaps.
   * @param {number} across
   * @param {number} down
   */
  #neighbour(across, down) {
    if (!this.#chosen) return this.cells[0];
    const [x, y] = this.#chosen.box;
    return this.#nearest(({ box: [left, top] }) => {
      const ahead = (left - x) * across + (top - y) * down;
      const aside = Math.abs((left - x) * down + (top - y) * across);
      return ahead > 0 ? ahead + 3 * aside : Infinity;
    });
  }

  /** @param {(cell: Cell) => number} distanceOf It is infinite for a cell that does not count. */
  #nearest(distanceOf) {
    const distances = this.cells.map(distanceOf);
    const least = Math.min(...distances);
    return least < Infinity ? this.cells[distances.indexOf(least)] : undefined;
  }

  #nextLoss() {
    const after = this.#chosen ? this.cells.indexOf(this.#chosen) + 1 : 0;
    return [...this.cells.slice(after), ...this.cells].find((cell) => cell.late + cell.unreached + cell.chosenLost > 0);
  }
}

/** @param {Cell} cell */
function totalsOf({ box: [left, top, right, bottom], won, late, unreached, mean, chosen, chosenLost }) {
  const [tried, lost] = [won + late + unreached + chosen, late + unreached + chosenLost];
  const counts = `${counted(tried, "bomb")} tried, ${lost.toLocaleString("en")} lost`;
  const picked = chosen ? `; ${chosen} of those tried, and ${chosenLost} of those lost, picked to be hard` : "";
  const average = mean === null ? "" : `; a win took ${mean} jumps on average`;
  return `x ${span(left, right)}, y ${span(top, bottom)}: ${counts}${picked}${average}.`;
}

/**
 * @param {number | null} jumps
 * @param {number} limit
 */
function resultOf(jumps, limit) {
  if (jumps === null) return "lost";
  return jumps > limit ? `lost, needs ${jumps} of ${limit} jumps` : counted(jumps, "jump");
}
