// A comparison of bots: the table and, for two, a map of where each is faster and their games side by side.

import { CellMap } from "./cells.js";
import { showDiagnoses } from "./diagnosis.js";
import { openDialog, showCommand } from "./dialog.js";
import { append, button, heading, section, table } from "./dom.js";
import { span } from "./numbers.js";
import { showReplay } from "./replay.js";

/** @import { Colour } from "./cells.js" */
/** @import { Diagnosis } from "./diagnosis.js" */
/** @import { Replay } from "./frames.js" */
/** @import { Vec2 } from "./scene.js" */

/**
 * @typedef {object} Both One game, with each bot.
 * @property {string} title
 * @property {string | null} parting
 * @property {number} turn
 * @property {string[]} outcomes
 * @property {string[]} commands
 * @property {number[] | null} replays
 */

/**
 * @typedef {object} DuelMap
 * @property {Vec2} size
 * @property {Vec2} block
 * @property {boolean} by_size
 * @property {Vec2 | null} start
 * @property {{at: Vec2, change: string, mean: number | null, summary: string}[]} cells
 */

/**
 * @typedef {object} Duel
 * @property {string[]} bots
 * @property {string} conclusion
 * @property {string} tone
 * @property {string[]} totals
 * @property {Both[]} differences
 * @property {DuelMap | null} map
 * @property {Both[]} examples One for each cell of the map.
 */

/**
 * @typedef {object} Standings `report::html::Standings`
 * @property {string} title
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {[bot: string, Diagnosis[]][]} diagnoses
 * @property {{text: string, output: string | null}[]} remarks
 * @property {Duel | null} duel
 * @property {Replay[]} replays
 */

/**
 * Shows a comparison in place of what `parent` holds.
 * @param {Element} parent
 * @param {Standings} standings
 */
export function showComparison(parent, { title, columns, rows, diagnoses, remarks, duel, replays }) {
  parent.replaceChildren();
  const root = append(parent, "div", "", "viewer report");
  heading(root, 1, title);
  if (duel) append(root, "p", duel.conclusion, `headline ${duel.tone}`);
  table(root, columns, rows).classList.add("standings");
  for (const [bot, ofBot] of diagnoses) showDiagnoses(section(root, 2, `What is wrong with ${bot}`), ofBot);
  for (const { text, output } of remarks) {
    append(root, "p", text);
    if (output) append(root, "pre", output);
  }
  if (duel) new DuelViewer(root, duel, replays).show();
}

/**
 * The colours of a duel's map, by the name of the change. A lead of a whole jump or more is deeper.
 * @param {string[]} bots
 * @returns {Record<string, Colour>}
 */
function duelColours([first, second]) {
  return {
    slower_by_far: { name: `${first} faster by 1 or more`, style: "first", depth: 1 },
    slower: { name: `${first} faster by less`, style: "first", depth: 0.4 },
    same: { name: "the same", style: "level", depth: 0 },
    faster: { name: `${second} faster by less`, style: "second", depth: 0.4 },
    faster_by_far: { name: `${second} faster by 1 or more`, style: "second", depth: 1 },
    both_lost: { name: "lost by both", style: "neither" },
    fixed: { name: `only ${second} wins a game`, style: "fixed" },
    newly_lost: { name: `only ${first} wins a game`, style: "unreached", isLoss: true },
  };
}

class DuelViewer {
  /**
   * @param {Element} root
   * @param {Duel} duel
   * @param {Replay[]} replays
   */
  constructor(root, duel, replays) {
    this.root = root;
    this.duel = duel;
    this.replays = replays;
  }

  show() {
    const { bots, totals, map, differences } = this.duel;
    append(section(this.root, 2, `From ${bots[0]} to ${bots[1]}`), "p", totals.join("\n"));
    if (map) this.#showMap(section(this.root, 2, "Where each is faster"), map);
    for (const both of differences) this.#describe(section(this.root, 2, both.title), both);
  }

  /**
   * @param {Element} parent
   * @param {DuelMap} map
   */
  #showMap(parent, { size, block, by_size: bySize, start, cells: tallies }) {
    const colours = duelColours(this.duel.bots);
    const tick = (/** @type {number} */ at) => String(bySize ? 2 ** at : at);
    const cells = tallies.map(({ at, change, mean, summary }, index) => {
      const both = this.duel.examples[index];
      const box = [0, 1, 2, 3].map((edge) => Math.min(size[edge % 2], (at[edge % 2] + (edge >> 1)) * block[edge % 2]));
      const [across, down] = [0, 1].map((axis) => span(Number(tick(box[axis])), Number(tick(box[axis + 2]))));
      const lead = mean ? `${mean > 0 ? "+" : ""}${Number(mean.toFixed(1))}` : "0";
      /** @param {Element} readout */
      const describe = (readout) => {
        const place = bySize ? `Width ${across}, height ${down}` : `Bomb at x ${across}, y ${down}`;
        append(readout, "p", `${place}. ${summary}.${mean === null ? "" : ` Mean difference ${lead}.`}`, "quiet");
        append(append(readout, "p"), "strong", both.title);
        this.#describe(readout, both);
      };
      const colour = (Math.abs(mean ?? 0) >= 1 && colours[`${change}_by_far`]) || colours[change];
      const text = { newly_lost: "×", fixed: "✓", both_lost: "××" }[change] ?? lead;
      return { box, colour, text, describe, open: both.replays ? () => this.#watch(both) : undefined };
    });
    const axes = bySize
      ? "The building's width runs across and its height down; each step doubles it."
      : "The bomb's X runs across and its Y down.";
    const caption = `${axes} A number is the mean of the second bot's jumps less the first's. A blank had no game.`;
    new CellMap(parent, { size, cells, colours: Object.values(colours), caption, start: start ?? undefined, tick });
  }

  /**
   * @param {Element} parent
   * @param {Both} both
   */
  #describe(parent, both) {
    if (both.parting) append(parent, "p", both.parting);
    for (const [side, bot] of this.duel.bots.entries()) {
      append(parent, "p", `${bot}: ${both.outcomes[side]}`);
      if (!both.replays) showCommand(parent, both.commands[side]);
    }
    if (both.replays) button(parent, "Watch both", () => this.#watch(both)).className = "watch";
  }

  /**
   * Opens both games on the turn where they first differ. They then step together.
   * @param {Both} both
   */
  #watch({ title, replays, turn, commands }) {
    const dialog = openDialog(this.root, title);
    const stage = append(dialog, "div", "", "sides");
    /** @type {ReturnType<typeof showReplay>[]} */
    let viewers = [];
    /** @type {(leader: number, turn: number) => void} */
    const follow = (leader, turn) => {
      // The list is emptied while the other viewer follows, so that it does not call back.
      const both = viewers;
      viewers = [];
      both[1 - leader]?.go(turn);
      viewers = both;
    };
    viewers = (replays ?? []).map((index, side) => {
      const column = append(stage, "div");
      const game = { ...this.replays[index], name: this.duel.bots[side] };
      const viewer = showReplay(column, game, { turn, onTurn: (turn) => follow(side, turn) });
      showCommand(column, commands[side]);
      return viewer;
    });
    // The keys go to the longer game, which can reach every turn of the other.
    viewers[Number(viewers[1].last > viewers[0].last)].root.focus({ preventScroll: true });
  }
}
