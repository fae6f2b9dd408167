// A comparison of bots: the table and, for two, the games that differ most, side by side.

import { showDiagnoses } from "./diagnosis.js";
import { openDialog, showCommand } from "./dialog.js";
import { append, button, heading, prose, section, table } from "./dom.js";
import { openReplay, showReplay } from "./replay.js";

/** @import { Diagnosis } from "./diagnosis.js" */
/** @import { Replay } from "./frames.js" */

/**
 * @typedef {object} Account How one bot did.
 * @property {string} bot
 * @property {string[]} sentences
 * @property {string | null} error Why it could not start.
 * @property {Diagnosis[]} diagnoses
 * @property {{text: string, command: string, replay: number | null} | null} example
 */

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
 * @typedef {object} Duel
 * @property {string[]} bots
 * @property {string} conclusion
 * @property {string} tone
 * @property {string[]} totals
 * @property {Both[]} differences
 */

/**
 * @typedef {object} Standings `report::html::Standings`
 * @property {string} title
 * @property {{heading: string, rules: string[]}[]} shared_mistakes
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {Account[]} accounts
 * @property {Duel | null} duel
 * @property {Replay[]} replays
 */

/**
 * Shows a comparison in place of what `parent` holds.
 * @param {Element} parent
 * @param {Standings} standings
 */
export function showComparison(parent, { title, shared_mistakes, columns, rows, accounts, duel, replays }) {
  parent.replaceChildren();
  const root = append(parent, "div", "", "viewer report");
  heading(root, 1, title);
  if (duel) append(root, "p", duel.conclusion, `headline ${duel.tone}`);
  for (const { heading, rules } of shared_mistakes) {
    const part = append(root, "div", "", "diagnosis shared-mistake");
    append(append(part, "p"), "strong", heading);
    for (const rule of rules) prose(part, "p", `The rule: ${rule}`);
  }
  table(root, columns, rows).classList.add("standings");
  for (const account of accounts) showAccount(section(root, 2, account.bot), account, replays);
  if (duel) new DuelViewer(root, duel, replays).show();
}

/**
 * @param {Element} parent
 * @param {Account} account
 * @param {Replay[]} replays
 */
function showAccount(parent, { bot, sentences, error, diagnoses, example }, replays) {
  prose(parent, "p", sentences.join("\n"));
  if (error) append(parent, "pre", error);
  showDiagnoses(parent, diagnoses, openReplay);
  if (!example) return;
  const { text, command, replay } = example;
  append(parent, "p", text);
  if (replay !== null) {
    const game = { ...replays[replay], name: bot };
    button(parent, "Watch this game", () => openReplay(game)).className = "watch";
  }
  showCommand(parent, command);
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
    const { bots, totals, differences } = this.duel;
    append(section(this.root, 2, `From ${bots[0]} to ${bots[1]}`), "p", totals.join("\n"));
    for (const both of differences) this.#describe(section(this.root, 2, both.title), both);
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
    if (both.replays) button(parent, "Watch both", () => this.#watch(both)).className = "watch both";
  }

  /**
   * Opens both games on the turn where they first differ. They then step together.
   * @param {Both} both
   */
  #watch({ title, replays, turn, commands }) {
    const dialog = openDialog(this.root, title);
    const stage = append(dialog, "div", "", "sides");
    const sides = (replays ?? []).map((index, side) => {
      const game = { ...this.replays[index], name: this.duel.bots[side] };
      return { game, column: append(stage, "div"), command: commands[side] };
    });
    // The longer game leads, since it can reach every turn of the other.
    const [longer, shorter] = sides.sort((a, b) => b.game.turns.length - a.game.turns.length);
    const leader = showReplay(longer.column, longer.game, { keysFrom: dialog });
    showReplay(shorter.column, shorter.game, { leader, turn });
    for (const { column, game, command } of sides) {
      const story = /** @type {HTMLElement} */ (column.querySelector(".story"));
      story.prepend(append(story, "h3", game.name, "whose"));
      showCommand(story, command);
    }
    leader.part("next").focus({ preventScroll: true });
  }
}
