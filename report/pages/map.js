// The jumps that each bomb of a building took, and a link to its game.

import { CellMap } from "./cells.js";
import { showCommand } from "./dialog.js";
import { append, button } from "./dom.js";
import { counted, span } from "./numbers.js";

/** @import { Cell, Colour } from "./cells.js" */
/** @import { Building } from "./frames.js" */
/** @import { Vec2 } from "./scene.js" */

/** @typedef {[x: number, y: number, jumps: number | null]} Tried With no jumps, it was not reached. */

/**
 * @typedef {object} MapFacts `report::html::map::Drawing`
 * @property {string} title
 * @property {boolean} is_aside
 * @property {string[]} facts
 * @property {Vec2} block Windows in a cell, across and down.
 * @property {[tried: number, lost: number, mean: number | null, worst: Tried[]][]} cells Only those with a bomb tried.
 * @property {Tried[]} worst
 * @property {string[]} command What comes before the bomb, and what after.
 */

/** @typedef {Building & MapFacts} JumpMap */

/**
 * @typedef {object} Games
 * @property {(bomb: Vec2) => boolean} canWatch
 * @property {(bomb: Vec2, command: string) => void} watch
 */

const MOST_SHADES = 10;

/**
 * A shade for each of the values, or for each run of them if they are many. So however close together
 * they lie, they use the whole scale.
 * @param {number[]} values
 * @returns {Map<number, Colour>}
 */
function shadesOf(values) {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const count = Math.min(distinct.length, MOST_SHADES);
  const shades = new Map();
  for (let shade = 0; shade < count; shade++) {
    const [from, to] = [shade, shade + 1].map((edge) => Math.ceil((edge * distinct.length) / count));
    const name = to - from === 1 ? `${distinct[from]}` : `${distinct[from]}–${distinct[to - 1]}`;
    const colour = { name, style: "won", depth: count === 1 ? 0.3 : shade / (count - 1) };
    for (const value of distinct.slice(from, to)) shades.set(value, colour);
  }
  return shades;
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
    this.late = { name: `lost: over ${counted(map.jumps_allowed, "jump")}`, style: "late", isLoss: true };
    this.unreached = { name: "lost: not reached", style: "unreached", isLoss: true };
    this.shades = shadesOf(map.cells.flatMap(([, lost, mean]) => (lost || mean === null ? [] : [mean])));
    this.cells = map.cells.map((cell) => this.#cellOf(cell));
    append(parent, "p", map.facts.join(" "));
    const colours = [...new Set(this.shades.values()), this.late, this.unreached];
    const { size, start } = map;
    this.picture = new CellMap(parent, { size, start, colours, cells: this.cells, caption: this.#caption() });
    this.#listWorst(parent);
  }

  #caption() {
    const { block } = this.map;
    const meaning =
      String(block) === "1,1"
        ? "A colour gives the jumps that a bomb took."
        : `A cell is ${block.join("x")} windows. Its colour gives the mean jumps of the bombs tried there, unless one was lost.`;
    return `${meaning} X runs across and Y down. S is the start, and a blank was not tried.`;
  }

  /**
   * @param {JumpMap["cells"][number]} tally
   * @returns {Cell}
   */
  #cellOf(tally) {
    const [, lost, mean, [worst]] = tally;
    const lostColour = worst[2] === null ? this.unreached : this.late;
    const isShown = this.games.canWatch([worst[0], worst[1]]);
    return {
      box: this.#boxOf(worst),
      colour: (!lost && this.shades.get(Number(mean))) || lostColour,
      text: lost ? `${worst[2] ?? ""}×` : `${mean}`,
      describe: (readout) => this.#describe(readout, tally, worst),
      open: isShown ? () => this.#watch(worst) : undefined,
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
    if (jumps === null) return `${x},${y}: lost, not reached`;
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
   * @param {JumpMap["cells"][number]} tally
   * @param {Tried} bomb The one whose game is offered.
   */
  #describe(readout, [tried, lost, mean, named], bomb) {
    if (String(this.map.block) !== "1,1") {
      const [left, top, right, bottom] = this.#boxOf(bomb);
      const counts = `${counted(tried, "bomb")} tried, ${lost.toLocaleString("en")} lost`;
      const average = mean === null ? "" : `; mean ${mean} jumps`;
      append(readout, "p", `x ${span(left, right)}, y ${span(top, bottom)}: ${counts}${average}.`, "quiet");
    }
    append(append(readout, "p"), "strong", `Bomb at ${this.#result(bomb)}`);
    if (this.games.canWatch([bomb[0], bomb[1]])) button(readout, "Watch this game", () => this.#watch(bomb));
    showCommand(readout, this.#command(bomb));
    const others = named.filter((other) => String(other) !== String(bomb));
    if (others.length) this.#list(readout, tried > named.length ? "Next worst here:" : "Also tried here:", others);
  }

  /** @param {Element} parent */
  #listWorst(parent) {
    const { worst, cells, jumps_allowed } = this.map;
    const lost = worst.filter(([, , jumps]) => (jumps ?? Infinity) > jumps_allowed);
    const total = cells.reduce((sum, [, lost]) => sum + lost, 0);
    const some = total > lost.length ? `, ${lost.length} of ${total.toLocaleString("en")}` : "";
    if (lost.length) this.#list(parent, `Lost bombs${some}:`, lost);
    else this.#list(parent, "Worst bombs:", worst);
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
        const index = this.cells.findIndex(({ box }) => String(box) === String(this.#boxOf(bomb)));
        this.picture.choose(this.cells[index], (readout) => this.#describe(readout, this.map.cells[index], bomb));
        // The button itself may have gone with the old readout.
        if (!list.isConnected) this.picture.part("plan").focus();
        if (canWatch) this.#watch(bomb);
      });
    }
  }
}
