// Draws the jumps that each bomb took. Lost bombs are red or orange, with a cross where one fits.

import { append } from "./dom.js";
import { span } from "./numbers.js";

/**
 * @typedef {object} Survey
 * @property {string} game
 * @property {string[]} facts
 * @property {number[]} size
 * @property {number[]} start
 * @property {number} jumps_allowed
 * @property {number[]} block Windows in a cell, across and down.
 * @property {number} columns
 * @property {number[]} cells The most jumps in each; 0 if untried, -1 if not reached.
 */

const LATE = "#f0803c";
const UNREACHED = "#c8102e";

/**
 * @param {Element} parent
 * @param {Survey} survey
 */
export function showMap(parent, { game, facts, size, start, jumps_allowed: limit, block, columns, cells }) {
  const section = append(parent, "section");
  append(section, "h2", game);
  append(section, "p", facts.map((fact) => `${fact}.`).join("\n"));

  const won = [...new Set(cells.filter((jumps) => jumps > 0 && jumps <= limit))].sort((a, b) => a - b);
  /** @param {number} jumps */
  const colour = (jumps) => {
    if (jumps < 0 || jumps > limit) return jumps < 0 ? UNREACHED : LATE;
    const depth = (won.indexOf(jumps) + 1) / won.length;
    return jumps ? `hsl(${170 + 50 * depth} 55% ${92 - 60 * depth ** 2}%)` : "transparent";
  };
  const legend = append(section, "ul");
  legend.className = "legend";
  const lost = [cells.find((jumps) => jumps > limit), cells.find((jumps) => jumps < 0)];
  for (const jumps of [...won, ...lost].filter((jumps) => jumps !== undefined)) {
    const item = append(legend, "li");
    append(item, "i").style.background = colour(jumps);
    item.append(jumps < 0 ? " lost: not reached" : jumps > limit ? ` lost: over ${limit} jumps` : ` ${jumps}`);
  }
  append(legend, "li", cells.filter((jumps) => !jumps).length > 1 ? "S start; blank: not tried" : "S start");

  // A thin building is widened, or it would be a hair.
  const scale = Math.min(
    Math.min(section.clientWidth - 2, 1000) / size[0],
    Math.max(300, innerHeight - 260) / size[1],
    56,
  );
  const [width, height] = size.map((side) => Math.max(side * scale, 48));
  const [cellX, cellY] = [(width / size[0]) * block[0], (height / size[1]) * block[1]];
  const canvas = append(section, "canvas");
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  canvas.style.width = `${width + 2}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {number} length */
  const pixels = (length) => Math.round(length * devicePixelRatio);
  const room = Math.min(cellX, cellY);
  Object.assign(pen, {
    font: `${pixels(Math.min(room, 13))}px system-ui`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [index, jumps] of cells.entries()) {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [left, right] = [column, column + 1].map((edge) => pixels(edge * cellX));
    const [top, bottom] = [row, row + 1].map((edge) => pixels(edge * cellY));
    pen.fillStyle = colour(jumps);
    pen.fillRect(left, top, right - left, bottom - top);
    const isLost = jumps < 0 || jumps > limit;
    const label = room >= 20 && jumps > 0 ? `${jumps}${isLost ? "×" : ""}` : isLost && room >= 7 ? "×" : "";
    pen.fillStyle = jumps < 0 || won.indexOf(jumps) + 1 > won.length * 0.75 ? "#fff" : "#111";
    pen.fillText(label, (left + right) / 2, (top + bottom) / 2);
  }
  const [startX, startY] = [width, height].map((length, axis) =>
    pixels(Math.min(length - 9, Math.max(9, ((start[axis] + 0.5) * length) / size[axis]))),
  );
  pen.arc(startX, startY, pixels(8), 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: "#fff", font: `${pixels(12)}px system-ui` });
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#111";
  pen.fillText("S", startX, startY);

  const scaleNote = block[0] * block[1] > 1 ? `A cell shows the worst of ${block.join("x")} windows. ` : "";
  const readout = append(section, "p", `${scaleNote}Point at a cell to read it.`);
  readout.className = "quiet";
  canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
    const shrunk = canvas.clientWidth / width;
    const cell = [Math.min(columns - 1, Math.floor(offsetX / shrunk / cellX)), Math.floor(offsetY / shrunk / cellY)];
    const jumps = cells[cell[1] * columns + cell[0]];
    if (jumps === undefined) return;
    const [x, y] = cell.map((at, axis) => span(at * block[axis], Math.min(size[axis], (at + 1) * block[axis])));
    const result = jumps < 0 ? "not reached" : jumps ? `${jumps} of ${limit} jumps` : "not tried";
    readout.textContent = `x ${x}, y ${y}: ${result}`;
  };
}
