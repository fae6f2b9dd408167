// A building in an SVG, seen through a view. Window x,y is the square from (x, y) to (x+1, y+1).

import { shape } from "./dom.js";
import { clamp, ticks } from "./numbers.js";

/** @typedef {number[]} Box left, top, right, bottom, in windows */
/** @typedef {number[]} Vec2 x, y */

/** The room for the coordinates, in pixels. */
const RULER = { left: 38, top: 20 };
/** The room around a view, in pixels. */
const MARGIN = 40;
/** How far from the picture's edge a marker's middle stays. */
const INSET = 14;
/** How far beyond the wall a jump out of the building is drawn. */
const OFF_THE_WALL = 24;
/** A region is thin if one side is more than this many times the other. */
const THIN = 8;

/**
 * A view of `bounds` with room around it, which takes in those of `windows` that are near.
 * The view of a thin region is thin too, so that a scene widens it.
 * @param {Vec2} size
 * @param {Box} bounds
 * @param {Vec2[]} windows
 * @returns {Box}
 */
export function viewAround(size, bounds, windows) {
  const [left, top, right, bottom] = bounds;
  const side = Math.max(right - left, bottom - top);
  const room = Math.max(3, side / 3);
  const near = windows.filter(([x, y]) => Math.max(left - x, x - right, top - y, y - bottom) < Math.max(8, side * 1.5));
  const [[fromX, toX], [fromY, toY]] = [0, 1].map((axis) => {
    const [low, high] = [bounds[axis], bounds[axis + 2]];
    if ((high - low) * THIN < side) return [low - (high - low) / 2, high + (high - low) / 2];
    const places = near.map((window) => window[axis]);
    return [Math.min(low - room, ...places), Math.max(high + room, ...places.map((at) => at + 1))];
  });
  return [fromX, fromY, toX, toY].map((at, edge) => clamp(at, 0, size[edge % 2]));
}

export class Scene {
  /**
   * Clears `svg` and fits `view` into it.
   * @param {Element} svg
   * @param {Vec2} size
   * @param {Box} view
   * @param {Vec2} square How many windows across and down are drawn as a square.
   */
  constructor(svg, size, [left, top, right, bottom], [squareX, squareY] = [1, 1]) {
    svg.replaceChildren();
    this.svg = svg;
    this.size = size;
    this.width = svg.clientWidth;
    this.height = svg.clientHeight;
    const [across, down] = [this.width, this.height].map((length) => Math.max(1, length - 2 * MARGIN));
    const scale = Math.min((across * squareX) / (right - left), (down * squareY) / (bottom - top), 72);
    // A thin view is widened, or it would be too thin to see.
    this.scaleX = Math.max(scale / squareX, Math.min(32, across / 4 / (right - left)));
    this.scaleY = Math.max(scale / squareY, Math.min(32, down / 4 / (bottom - top)));
    this.originX = this.width / 2 - ((left + right) / 2) * this.scaleX;
    this.originY = this.height / 2 - ((top + bottom) / 2) * this.scaleY;
  }

  /** @param {number} x */
  x(x) {
    return this.originX + x * this.scaleX;
  }

  /** @param {number} y */
  y(y) {
    return this.originY + y * this.scaleY;
  }

  /** @param {number[]} coordinates A flat list, such as a box or a line. */
  pixels(coordinates) {
    return coordinates.map((at, index) => (index % 2 ? this.y(at) : this.x(at)));
  }

  /**
   * The pixel of a window's middle. One outside the building is kept near the wall, but clear of it.
   * @param {Vec2} window
   * @returns {Vec2}
   */
  pixel(window) {
    return window.map((at, axis) => {
      const place = (/** @type {number} */ at) => (axis ? this.y(at) : this.x(at));
      if (at < 0) return place(0) - OFF_THE_WALL;
      return at < this.size[axis] ? place(at + 0.5) : place(this.size[axis]) + OFF_THE_WALL;
    });
  }

  /** @param {Vec2} window */
  contains(window) {
    return window.every((at, axis) => at >= 0 && at < this.size[axis]);
  }

  /** @returns {Box} The part of the building that is in sight. */
  sight() {
    return [
      Math.max(0, -this.originX / this.scaleX),
      Math.max(0, -this.originY / this.scaleY),
      Math.min(this.size[0], (this.width - this.originX) / this.scaleX),
      Math.min(this.size[1], (this.height - this.originY) / this.scaleY),
    ];
  }

  /**
   * @param {string} style
   * @param {number[][]} lines Each a flat list of coordinates.
   * @param {string} end "Z" closes each line.
   */
  path(style, lines, end = "") {
    /** @param {number[]} line */
    const points = (line) => this.pixels(line).map((at) => at.toFixed(1));
    shape(this.svg, "path", { class: style, d: lines.map((line) => `M${points(line).join(" ")}${end}`).join("") });
  }

  /**
   * @param {string} style
   * @param {Box} box
   */
  box(style, [left, top, right, bottom]) {
    this.path(style, [[left, top, right, top, right, bottom, left, bottom]], "Z");
  }

  /**
   * The building, the windows that are still possible, and those that were before.
   * @param {number[][]} polygons
   * @param {number[][]} before
   */
  windows(polygons, before = []) {
    this.box("wall", [0, 0, ...this.size]);
    this.path("dropped", before, "Z");
    this.path("rim", polygons, "Z");
    this.path("possible", polygons, "Z");
  }

  /** The lines between windows, once there is room for them. */
  panes() {
    const [left, top, right, bottom] = this.sight();
    const lines = [];
    for (let x = Math.floor(left) + 1; this.scaleX >= 6 && x < right; x++) lines.push([x, top, x, bottom]);
    for (let y = Math.floor(top) + 1; this.scaleY >= 6 && y < bottom; y++) lines.push([left, y, right, y]);
    this.path("panes", lines);
  }

  /** Coordinates along the top and the left of what is in sight. */
  rulers() {
    const [left, top, right, bottom] = this.sight();
    const [edgeX, edgeY] = [Math.max(RULER.left, this.x(0) - 8), Math.max(RULER.top, this.y(0) - 8)];
    if (this.x(0) < RULER.left) shape(this.svg, "rect", { class: "margin", width: RULER.left, height: this.height });
    if (this.y(0) < RULER.top) shape(this.svg, "rect", { class: "margin", width: this.width, height: RULER.top });
    for (const x of ticks(left, right, (String(Math.ceil(right) - 1).length > 2 ? 44 : 24) / this.scaleX)) {
      const at = { x: this.x(x + 0.5), y: edgeY - 6, "text-anchor": "middle" };
      if (at.x > RULER.left && at.x < this.width - INSET) shape(this.svg, "text", at).textContent = String(x);
    }
    for (const y of ticks(top, bottom, 20 / this.scaleY)) {
      const at = { x: edgeX - 5, y: this.y(y + 0.5) + 4, "text-anchor": "end" };
      if (at.y > RULER.top + 2 && at.y < this.height) shape(this.svg, "text", at).textContent = String(y);
    }
  }

  /**
   * A line from window to window.
   * @param {string} style
   * @param {Vec2[]} windows
   */
  hops(style, windows) {
    shape(this.svg, "path", { class: `hop ${style}`, d: `M${windows.map((window) => this.pixel(window)).join(" ")}` });
  }

  /**
   * A round marker on a window. With no text it is a ring, wide enough to go round another.
   * @param {string} style
   * @param {Vec2} window
   * @param {string} text
   */
  stop(style, window, text) {
    const group = shape(this.svg, "g", { class: `stop ${style}`, transform: `translate(${this.pixel(window)})` });
    shape(group, "circle", { r: text ? 10 : 13 });
    shape(group, "text", {}).textContent = text;
  }

  /**
   * A marker that cannot be missed: for a window out of sight, an arrow at the edge that says `label`.
   * @param {string} style
   * @param {Vec2} window
   * @param {string} text
   * @param {string} label
   * @param {number} line How many lines from the marker the label stands, so that two can keep clear of each other.
   */
  pointOut(style, window, text, label, line) {
    const [towardX, towardY] = this.pixel(window);
    const [x, y] = [clamp(towardX, INSET, this.width - INSET), clamp(towardY, INSET, this.height - INSET)];
    const [isInSight, isOutside] = [x === towardX && y === towardY, !this.contains(window)];
    if (isOutside) [style, label] = [`${style} outside`, `${label}, outside the building`];
    if (isInSight) {
      this.stop(style, window, text);
    } else {
      const transform = `translate(${x} ${y}) rotate(${(Math.atan2(towardY - y, towardX - x) * 180) / Math.PI})`;
      shape(this.svg, "path", { class: `arrow ${style}`, d: "M9 0-9-9-4 0-9 9Z", transform });
    }
    if (isInSight && !isOutside) return;
    // The label stays whole, and lies toward the picture's middle.
    const half = label.length * 3.4 + 4;
    const at = { x: clamp(x, half, this.width - half), y: y + (y > this.height / 2 ? -16 : 16) * (line + 0.5) };
    shape(this.svg, "text", { class: `label ${style}`, ...at }).textContent = label;
  }

  /**
   * @param {Vec2} window
   * @param {number} radius
   */
  bomb(window, radius) {
    const [x, y] = this.pixel(window);
    const d = `M${x} ${y - radius} ${x + radius} ${y} ${x} ${y + radius} ${x - radius} ${y}Z`;
    shape(this.svg, "path", { class: "bomb", d });
  }
}
