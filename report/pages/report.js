// A report. The referee has written its words, and this makes its buttons open its games.

import { openDialog, showCommand } from "./dialog.js";
import { append, fill } from "./dom.js";
import { MapViewer } from "./map.js";
import { ReplayViewer } from "./replay.js";

/** @import { View } from "../bindings/View.ts" */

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
  if (view.replay) new ReplayViewer(append(parent, "div"), view.replay).takeKeysFrom(document.body);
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
  const viewers = numbers.map((number) => {
    const column = append(stage, "div");
    const viewer = new ReplayViewer(column, games[number]);
    showCommand(column, commands[number]);
    return viewer;
  });
  const [first, second] = viewers;
  if (second) [first.partner, second.partner] = [second, first];
  // The longer game takes the keys, since it can reach every turn of the other.
  const leader = second?.last > first.last ? second : first;
  leader.takeKeysFrom(dialog);
  leader.go(turn || leader.game.wrong_turn || 1);
  first.root.focus({ preventScroll: true });
}
