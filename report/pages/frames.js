// One turn of a game as a picture.

import { clamp } from "./numbers.js";
import { Scene, viewAround } from "./scene.js";

/** @import { Replay } from "../bindings/Replay.ts" */
/** @import { Box } from "./scene.js" */

/**
 * Whether the review faults a turn, or the loss is blamed on it.
 * @param {Replay} game
 * @param {number} turn
 */
export function isMistake(game, turn) {
  return turn === game.wrong_turn || Boolean(game.turns[turn - 1]?.is_wasteful);
}

/**
 * The start, and each window jumped to before this frame.
 * @param {Replay} game
 * @param {number} index
 */
function stopsBefore(game, index) {
  return [game.start, ...game.turns.slice(0, index).flatMap(({ target }) => (target ? [target] : []))];
}

/**
 * The windows still possible, with the bot, this turn's jump and the better jump if they are near.
 * @param {Replay} game
 * @param {number} index
 */
export function closeView(game, index) {
  const { bounds, kept, target, better } = game.turns[index];
  const both = bounds.map((at, edge) => (edge < 2 ? Math.min : Math.max)(at, kept?.[edge] ?? at));
  const sights = [stopsBefore(game, index).at(-1), target, better].filter((sight) => sight != null);
  return viewAround(game.size, both, sights);
}

/**
 * @param {Element} svg
 * @param {Replay} game
 * @param {number} index
 * @param {Box} view
 */
export function drawTurn(svg, game, index, view) {
  const { polygons, kept, target, cut, better } = game.turns[index];
  const scene = new Scene(svg, game.size, view);
  const stops = stopsBefore(game, index);
  /** @param {number} number */
  const blame = (number) => (isMistake(game, number) ? " mistake" : "");
  scene.windows(polygons, game.turns[index - 1]?.polygons);
  scene.panes();
  if (kept) scene.box("kept", kept);
  scene.hops("earlier", stops);
  if (better) scene.hops("better", [...stops.slice(-1), better]);
  if (target) scene.hops("jump", [...stops.slice(-1), target]);
  // A marker that lies under a jump's marker must be the wider of the two.
  const isCovered = [...stops, target].some((window) => String(window) === String(game.bomb));
  if (game.bomb) scene.bomb(game.bomb, isCovered ? 20 : clamp(Math.min(scene.scaleX, scene.scaleY) / 2, 8, 20));
  for (const [number, window] of stops.entries()) {
    const style = number === stops.length - 1 ? "here" : "earlier";
    scene.stop(`${style}${blame(number)}${scene.contains(window) ? "" : " outside"}`, window, String(number || "S"));
  }
  scene.rulers();
  if (cut) scene.path("cut", [cut]);
  if (better) scene.pointOut("better", better, "", `better: ${better}`, 2);
  if (target) scene.pointOut(`jump${blame(index + 1)}`, target, String(index + 1), `jump to ${target}`, 1);
}
