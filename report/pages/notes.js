// The review of a game in words: how it ended, and the causes.

import { append, button, prose } from "./dom.js";

/**
 * @typedef {object} Note `report::html::notes::Note`
 * @property {number} turn The one to look at.
 * @property {string | null} title
 * @property {string} text
 */

/**
 * @param {Element} parent
 * @param {Note[]} notes
 * @param {((turn: number) => void) | null} go Shows a turn.
 */
export function showNotes(parent, notes, go) {
  for (const { turn, title, text } of notes) {
    const note = append(parent, "div", "", "note");
    if (go && turn > 0) button(note, `Turn ${turn}`, () => go(turn)).title = "Go to this turn";
    if (title) append(append(note, "p"), "strong", title);
    prose(note, "p", text);
  }
}
