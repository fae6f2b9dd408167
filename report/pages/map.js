// The jumps that each bomb of a building took, and a link to its game.

import { CellMap } from "./cells.js";
import { showCommand } from "./dialog.js";
import { append, button } from "./dom.js";
import { counted, span, ticks } from "./numbers.js";

/** @import { Building } from "./frames.js" */
/** @import { Vec2 } from "./scene.js" */
/** @import { Cell } from "./shading.js" */

/** @typedef {[x: number, y: number, jumps: number | null]} Tried With no jumps, it was lost, and is not known to be only late. */
/**
 * @typedef {[
 *   won: number, late: number, unreached: number, meanOfWon: number | null, worst: Tried[],
 *   chosen: number, chosenLost: number,
 * ]} Tally Bombs that were picked to be hard are not in the first three counts.
 */

/**
 * @typedef {object} MapFacts `report::html::map::Drawing`
 * @property {string} title
 * @property {string} facts
 * @property {string} caption
 * @property {boolean} is_sample
 * @property {Vec2} block Windows in a cell, across and down.
 * @property {Tally[]} cells Only those with a bomb tried, and none if the picture would tell nothing.
 * @property {Tried[]} worst
 * @property {string[]} command What comes before the bomb, and what after.
 */

/** @typedef {Building & MapFacts} JumpMap */

/**
 * @typedef {object} Games
 * @property {(bomb: Vec2) => boolean} canWatch
 * @property {(bomb: Vec2, command: string) => void} watch
 */

/** The scale spans at least this many jumps, so that a small difference looks small. */
const LEAST_SPAN = 5;
const LATE = { style: "late", isLoss: true };
const UNREACHED = { style: "unreached", isLoss: true };

/**
 * A scale on which each jump is the same step, and the whole numbers on it for a legend.
 * @param {number[]} means
 */
function scaleOf(means) {
  const [low, high] = [Math.floor(Math.min(...means)), Math.ceil(Math.max(...means))];
  const range = Math.max(high - low, LEAST_SPAN);
  const shade = (/** @type {number} */ jumps) => ({ style: "won", depth: (jumps - low) / range });
  const steps = means.length ? ticks(low, high + 1, range / 10) : [];
  return { shade, legend: steps.map((jumps) => ({ ...shade(jumps), name: String(jumps) })) };
}

export class JumpMapViewer {
  /**
   * @param {Element} parent
   * @param {JumpMap} map
   * @param {Games} games
   */
  constructor(parent, map, games) {
    this.map = map;
    this.games = games;
    const { size, block, start, caption, is_sample: isSample } = map;
    const scale = scaleOf(map.cells.flatMap(([, , , mean]) => mean ?? []));
    const legend = [
      ...scale.legend,
      { ...LATE, name: `lost: over ${counted(map.jumps_allowed, "jump")}` },
      { ...UNREACHED, name: "lost" },
    ];
    const cells = map.cells.map((tally) => this.#cellOf(tally, scale.shade));
    append(parent, "p", map.facts);
    if (cells.length) this.picture = new CellMap(parent, { size, block, start, cells, legend, caption, isSample });
    this.#list(parent, "Worst bombs:", map.worst);
  }

  /**
   * @param {Tally} tally
   * @param {ReturnType<typeof scaleOf>["shade"]} shade
   * @returns {Cell}
   */
  #cellOf(tally, shade) {
    const [won, late, unreached, mean, [worst], , chosenLost] = tally;
    return {
      box: this.#boxOf(worst),
      parts: [
        [shade(mean ?? 0), won],
        [LATE, late],
        [UNREACHED, unreached],
      ],
      hasChosenLoss: chosenLost > 0,
      text: won ? `${mean}` : `${worst[2] ?? ""}×`,
      describe: (readout) => this.#describe(readout, tally, worst),
      open: this.games.canWatch([worst[0], worst[1]]) ? () => this.#watch(worst) : undefined,
    };
  }

  /** @param {Tried} bomb */
  #boxOf([x, y]) {
    const { block, size } = this.map;
    const corner = [x, y].map((at, axis) => at - (at % block[axis]));
    return [...corner, ...corner.map((at, axis) => Math.min(size[axis], at + block[axis]))];
  }

  /** @param {Tried} bomb */
  #result([x, y, jumps]) {
    const limit = this.map.jumps_allowed;
    if (jumps === null) return `${x},${y}: lost`;
    return jumps > limit ? `${x},${y}: lost, needs ${jumps} of ${limit} jumps` : `${x},${y}: ${counted(jumps, "jump")}`;
  }

  /** @param {Tried} bomb */
  #command([x, y]) {
    return this.map.command.join(`${x},${y}`);
  }

  /** @param {Tried} bomb */
  #watch(bomb) {
    this.games.watch([bomb[0], bomb[1]], this.#command(bomb));
  }

  /**
   * @param {Element} readout
   * @param {Tally} tally
   * @param {Tried} bomb The one whose game is offered.
   */
  #describe(readout, [won, late, unreached, mean, named, chosen, chosenLost], bomb) {
    const [tried, lost] = [won + late + unreached + chosen, late + unreached + chosenLost];
    if (String(this.map.block) !== "1,1") {
      const [left, top, right, bottom] = this.#boxOf(bomb);
      const counts = `${counted(tried, "bomb")} tried, ${lost.toLocaleString("en")} lost`;
      const picked = chosen ? `; ${chosen} of those tried, and ${chosenLost} of those lost, picked to be hard` : "";
      const average = mean === null ? "" : `; a win took ${mean} jumps on average`;
      append(readout, "p", `x ${span(left, right)}, y ${span(top, bottom)}: ${counts}${picked}${average}.`, "quiet");
    }
    append(append(readout, "p"), "strong", `Bomb at ${this.#result(bomb)}`);
    if (this.games.canWatch([bomb[0], bomb[1]])) button(readout, "Watch this game", () => this.#watch(bomb));
    showCommand(readout, this.#command(bomb));
    const others = named.filter((other) => String(other) !== String(bomb));
    if (others.length) this.#list(readout, tried > named.length ? "Next worst here:" : "Also tried here:", others);
  }

  /**
   * @param {Element} parent
   * @param {string} title
   * @param {Tried[]} bombs
   */
  #list(parent, title, bombs) {
    const list = append(parent, "p", title, "choices");
    for (const bomb of bombs) {
      const canWatch = this.games.canWatch([bomb[0], bomb[1]]);
      button(list, `${canWatch ? "▶ " : ""}${this.#result(bomb)}`, () => {
        if (!this.picture) return this.#watch(bomb);
        const { cells } = this.picture.plan;
        const index = cells.findIndex(({ box }) => String(box) === String(this.#boxOf(bomb)));
        this.picture.choose(cells[index], (readout) => this.#describe(readout, this.map.cells[index], bomb));
        // The button itself may have gone with the old readout.
        if (!list.isConnected) this.picture.part("plan").focus();
        if (canWatch) this.#watch(bomb);
      });
    }
  }
}
