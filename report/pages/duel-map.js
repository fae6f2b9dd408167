// A map of where two bots differ: which games only one of them wins, and which is faster in the others.

import { CellMap } from "./cells.js";
import { append } from "./dom.js";
import { span } from "./numbers.js";

/** @import { Vec2 } from "./scene.js" */
/** @import { Cell, Colour } from "./shading.js" */

/**
 * @typedef {object} DuelMap `report::html::duel_map::DuelMap`
 * @property {Vec2} size
 * @property {Vec2} block
 * @property {boolean} by_size
 * @property {Vec2 | null} start
 * @property {string} caption
 * @property {{at: Vec2, counts: number[], mean: number | null, summary: string}[]} cells
 *   The counts are of the games that both win, that neither does, only the second, and only the first.
 */

/** The deepest colour stands for a lead of at least this many jumps, so that a small lead looks small. */
const LEAST_LEAD = 3;

/**
 * @param {Element} parent
 * @param {DuelMap} map
 * @param {string[]} bots
 * @param {Pick<Cell, "describe" | "open">[]} games One for each cell.
 */
export function showDuelMap(parent, map, [first, second], games) {
  const { size, block, by_size: bySize, start, caption } = map;
  const most = Math.ceil(Math.max(LEAST_LEAD, ...map.cells.map(({ mean }) => Math.abs(mean ?? 0))));
  /** @type {(extraJumps: number) => Colour} */
  const shade = (extraJumps) => ({
    style: ["second", "level", "first"][Math.sign(extraJumps) + 1],
    depth: Math.abs(extraJumps) / most,
  });
  const losses = [
    { name: "lost by both", style: "neither" },
    { name: `only ${second} wins`, style: "fixed" },
    { name: `only ${first} wins`, style: "unreached", isLoss: true },
  ];
  const legend = [
    { ...shade(most), name: `${first} faster by ${most} jumps` },
    { ...shade(0), name: "as fast" },
    { ...shade(-most), name: `${second} faster by ${most} jumps` },
    ...losses,
  ];
  const tick = (/** @type {number} */ at) => String(bySize ? 2 ** at : at);
  const cells = map.cells.map(({ at, counts, mean, summary }, index) => {
    const box = [0, 1, 2, 3].map((edge) => Math.min(size[edge % 2], (at[edge % 2] + (edge >> 1)) * block[edge % 2]));
    const [across, down] = [0, 1].map((axis) => span(Number(tick(box[axis])), Number(tick(box[axis + 2]))));
    const place = bySize ? `Width ${across}, height ${down}` : `Bomb at x ${across}, y ${down}`;
    const lead = mean ? `${mean > 0 ? "+" : ""}${Number(mean.toFixed(1))}` : "0";
    const { describe, open } = games[index];
    return /** @type {Cell} */ ({
      box,
      parts: [shade(mean ?? 0), ...losses].map((colour, part) => [colour, counts[part]]),
      text: [lead, "××", "✓", "×"][counts.findIndex(Boolean)],
      describe: (readout) => {
        append(readout, "p", `${place}. ${summary}.${mean === null ? "" : ` Mean difference ${lead}.`}`, "quiet");
        describe(readout);
      },
      open,
      isMarked: Boolean(open),
    });
  });
  new CellMap(parent, { size, block, cells, legend, caption, isSample: !bySize, start: start ?? undefined, tick });
}
