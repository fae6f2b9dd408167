// One turn of a game as two pictures: a close view, and the whole building.

import { clamp } from "./numbers.js";
import { nearestPoint, Scene, viewAround } from "./scene.js";

/** @import { Diagnosis } from "./diagnosis.js" */
/** @import { Note } from "./notes.js" */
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
 */

/**
 * @typedef {object} Building All of a game but its bomb.
 * @property {1 | 2} episode
 * @property {[number, number]} size
 * @property {[number, number]} start
 * @property {number} jumps_allowed
 */

/**
 * @typedef {object} Review As in the referee's JSON.
 * @property {{turn: number, possible: number, pace: number, better: Vec2 | null, cause: string | null}[]} jumps
 */

/** @typedef {Building & Story} Replay `report::html::Replay` */

/**
 * @typedef {object} Story
 * @property {string | null} name
 * @property {string} game
 * @property {string} outcome
 * @property {string} verdict
 * @property {string | null} warning
 * @property {{turn: number, text: string} | null} why
 * @property {Review} review
 * @property {Diagnosis[]} diagnoses
 * @property {Note[]} notes
 * @property {Vec2} bomb
 * @property {boolean} bomb_known
 * @property {Frame[]} turns
 * @property {string | null} record As TOML, to download.
 * @property {number | null} wrong_turn The turn that a diagnosis speaks of.
 */

/**
 * Whether the review faults a turn, or the loss is blamed on it.
 * @param {Replay} game
 * @param {number} turn
 */
export function isMistake(game, turn) {
  return turn === (game.wrong_turn ?? game.why?.turn) || Boolean(game.review.jumps[turn - 1]?.cause);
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
  const { bounds, kept, target, cut } = game.turns[index];
  const better = game.review.jumps[index]?.better;
  const both = bounds.map((at, edge) => (edge < 2 ? Math.min : Math.max)(at, kept?.[edge] ?? at));
  const sights = [stopsBefore(game, index).at(-1), target, better, cut && nearestPoint(cut, bounds)];
  return viewAround(
    game.size,
    both,
    sights.filter((sight) => sight != null),
  );
}

/**
 * Draws the windows and the bot's path, which both pictures show.
 * @param {Scene} scene
 * @param {Replay} game
 * @param {number} index
 */
function drawPath(scene, game, index) {
  const { polygons, kept, target } = game.turns[index];
  const better = game.review.jumps[index]?.better;
  const stops = stopsBefore(game, index);
  scene.windows(polygons, game.turns[index - 1]?.polygons);
  scene.panes();
  if (kept) scene.box("kept", kept);
  scene.hops("earlier", stops);
  if (better) scene.hops("better", [...stops.slice(-1), better]);
  if (target) scene.hops("jump", [...stops.slice(-1), target]);
}

/**
 * @param {Element} svg
 * @param {Replay} game
 * @param {number} index
 * @param {Box} view
 * @returns {Box} What is in sight.
 */
export function drawClose(svg, game, index, view) {
  const { target, cut, bounds } = game.turns[index];
  const better = game.review.jumps[index]?.better;
  const scene = new Scene(svg, game.size, view, 40);
  const stops = stopsBefore(game, index);
  /** @param {number} number */
  const blame = (number) => (isMistake(game, number) ? " mistake" : "");
  drawPath(scene, game, index);
  // A marker that lies under a jump's marker must be the wider of the two.
  const isCovered = [...stops, target].some((window) => String(window) === String(game.bomb));
  if (game.bomb_known) scene.bomb(game.bomb, isCovered ? 20 : clamp(Math.min(scene.scaleX, scene.scaleY) / 2, 8, 20));
  for (const [number, window] of stops.entries()) {
    const style = number === stops.length - 1 ? "here" : "earlier";
    scene.stop(`${style}${blame(number)}${scene.contains(window) ? "" : " outside"}`, window, String(number || "S"));
  }
  scene.rulers();
  if (cut) scene.cut(cut, bounds);
  if (better) scene.pointOut("better", better, "", `better: ${better}`);
  if (target) scene.pointOut(`jump${blame(index + 1)}`, target, String(index + 1), `jump to ${target}`);
  return scene.sight();
}

/**
 * @param {Element} svg
 * @param {Replay} game
 * @param {number} index
 * @param {Box} sight What the close view shows.
 */
export function drawOverview(svg, game, index, [left, top, right, bottom]) {
  const { cut } = game.turns[index];
  const scene = new Scene(svg, game.size, [0, 0, ...game.size], 8);
  drawPath(scene, game, index);
  if (cut) scene.path("cut", [cut]);
  if (game.bomb_known) scene.bomb(game.bomb, 4);
  // However small the view, its frame stays large enough to find.
  const growX = Math.max(0, 6 / scene.scaleX - (right - left) / 2);
  const growY = Math.max(0, 6 / scene.scaleY - (bottom - top) / 2);
  scene.box("lens", [left - growX, top - growY, right + growX, bottom + growY]);
}
