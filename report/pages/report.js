// A report. The referee has written its words, and this makes its buttons open its games.

import { openDialog, showCommand } from "./dialog.js";
import { append, fill } from "./dom.js";
import { MapViewer } from "./map.js";
import { showReplay } from "./replay.js";

/** @import { Replay } from "./frames.js" */
/** @import { Drawing } from "./map.js" */

/**
 * @typedef {object} View `report::html::View`
 * @property {string} html
 * @property {Drawing | null} map
 * @property {Replay | null} replay It is shown below the words.
 * @property {string[]} commands One for each game that the report can open.
 * @property {Replay[]} games The first of those games, as many as the page had room for.
 */

/**
 * Shows a report in place of what `parent` holds.
 * @param {Element} parent
 * @param {View} view
 */
export function showReport(parent, view) {
  parent.replaceChildren();
  const root = fill(append(parent, "div", "", "viewer report"), view.html);
  /** @type {(selector: string) => NodeListOf<HTMLElement>} */
  const all = (selector) => root.querySelectorAll(selector);
  for (const place of all("[data-command]")) showCommand(place, place.dataset.command ?? "");
  for (const button of all("[data-games]")) {
    const { games = "", turn } = button.dataset;
    button.onclick = () => openGames(view, games.split(" ").map(Number), Number(turn));
  }
  const games = { count: view.games.length, open: (/** @type {number} */ game) => openGames(view, [game]) };
  if (view.map) new MapViewer(all(".cells")[0], view.map, games);
  if (view.replay) showReplay(append(parent, "div"), view.replay, { keysFrom: document.body });
}

/**
 * Opens one game over the page, or two side by side, which then step together.
 * @param {View} view
 * @param {number[]} numbers
 * @param {number} [turn] The default is the turn that went wrong.
 */
function openGames({ games, commands }, numbers, turn) {
  const dialog = openDialog(numbers.length > 1 ? "Both games" : "A game");
  const stage = append(dialog, "div", "", numbers.length > 1 ? "sides" : "");
  if (numbers.some((number) => number >= games.length)) {
    append(stage, "p", "The page has no room for this game. A command plays it:");
    for (const number of numbers) showCommand(dialog, commands[number]);
    return;
  }
  const sides = numbers.map((number) => ({ number, game: games[number], column: append(stage, "div") }));
  // The longer game leads, since it can reach every turn of the other.
  const [longer, shorter] = sides.sort((one, other) => other.game.turns.length - one.game.turns.length);
  const leader = showReplay(longer.column, longer.game, { keysFrom: dialog });
  if (shorter) showReplay(shorter.column, shorter.game, { leader });
  for (const { number, column } of sides) {
    const story = /** @type {HTMLElement} */ (column.querySelector(".story"));
    // On a phone, the words on two games are far below their titles.
    if (shorter) story.prepend(append(story, "h2", column.querySelector("h1")?.textContent ?? "", "whose"));
    showCommand(story, commands[number]);
  }
  leader.go(turn || longer.game.wrong_turn || 1);
  (shorter ? leader.part("next") : leader.root).focus({ preventScroll: true });
}
