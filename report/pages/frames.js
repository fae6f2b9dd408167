// One turn of a game as a picture.

import { clamp } from "./numbers.js";
import { nearestPoint, Scene, viewAround } from "./scene.js";

/** @import { Box, Vec2 } from "./scene.js" */

/**
 * @typedef {object} Frame What the bot knew on a turn, and what it did. The last frame is the end.
 * @property {number} count
 * @property {Box} bounds
 * @property {number[][]} polygons
 * @property {Box | null} kept What the bot took to be possible, if it has misread the clue.
 * @property {Vec2 | null} target
 * @property {number[] | null} cut
 * @property {string | null} clue
 * @property {string | null} answer
 * @property {number | null} ms
 * @property {string} stderr
 * @property {string | null} mark The review's label for the jump.
 * @property {string | null} remark What the jump could leave, and what a better one could.
 * @property {Vec2 | null} better
 * @property {number | null} pace What the count would be, had every jump halved the windows.
 * @property {boolean} is_wasteful
 */

/**
 * @typedef {object} Replay `report::html::Replay`
 * @property {string} title As HTML.
 * @property {string} notes The review, as HTML. The value of each button is a turn.
 * @property {string} outcome
 * @property {Vec2} size
 * @property {Vec2} start
 * @property {Vec2 | null} bomb A log may not show it.
 * @property {Frame[]} turns
 * @property {number | null} wrong_turn The turn that a loss is blamed on, or that a diagnosis speaks of.
 * @property {string | null} record As TOML, to download.
 */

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
 * The windows still possible, with this turn's jump, its cut and the better jump if they are near.
 * @param {Replay} game
 * @param {number} index
 */
export function closeView(game, index) {
  const { bounds, kept, target, cut, better } = game.turns[index];
  const both = bounds.map((at, edge) => (edge < 2 ? Math.min : Math.max)(at, kept?.[edge] ?? at));
  const sights = [stopsBefore(game, index).at(-1), target, better, cut && nearestPoint(cut, bounds)];
  return viewAround(
    game.size,
    both,
    sights.filter((sight) => sight != null),
  );
}

/**
 * @param {Element} svg
 * @param {Replay} game
 * @param {number} index
 * @param {Box} view
 */
export function drawTurn(svg, game, index, view) {
  const { polygons, kept, target, cut, bounds, better } = game.turns[index];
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
  if (cut) scene.cut(cut, bounds);
  if (better) scene.pointOut("better", better, "", `better: ${better}`);
  if (target) scene.pointOut(`jump${blame(index + 1)}`, target, String(index + 1), `jump to ${target}`);
}
