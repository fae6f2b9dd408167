// Draws one frame of a game into an SVG, through a view of the building.

/** @typedef {number[]} Box left, top, right, bottom, in windows */

/**
 * @typedef {object} Frame
 * @property {number} count
 * @property {Box} bounds
 * @property {number[][]} polygons
 * @property {number[] | null} target
 * @property {number[] | null} [cut]
 * @property {string} [clue]
 * @property {string | null} [answer]
 * @property {number | null} [ms]
 * @property {string} [stderr]
 */

/**
 * @typedef {object} Game
 * @property {string | null} name
 * @property {string} game
 * @property {string} outcome
 * @property {string} verdict
 * @property {string | null} warning
 * @property {{turn: number, text: string} | null} why
 * @property {number} episode
 * @property {number[]} size
 * @property {number[]} start
 * @property {number[]} bomb
 * @property {boolean} bomb_known
 * @property {Frame[]} turns
 */

/** @type {Game} */
const game = data;
const [W, H] = game.size;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

class Scene {
  /**
   * Clears `svg` and fits `view` into it.
   * @param {Element} svg
   * @param {Box} view
   * @param {number} margin
   */
  constructor(svg, [left, top, right, bottom], margin) {
    svg.replaceChildren();
    this.svg = svg;
    this.width = svg.clientWidth;
    this.height = svg.clientHeight;
    const [across, down] = [this.width - 2 * margin, this.height - 2 * margin];
    const scale = Math.min(across / (right - left), down / (bottom - top), 72);
    // A thin building is widened, or it would be a hair.
    this.scaleX = Math.max(scale, Math.min(32, across / 4 / W));
    this.scaleY = Math.max(scale, Math.min(32, down / 4 / H));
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

  /** @returns {Box} The part of the building that is in sight. */
  sight() {
    return [
      Math.max(0, -this.originX / this.scaleX),
      Math.max(0, -this.originY / this.scaleY),
      Math.min(W, (this.width - this.originX) / this.scaleX),
      Math.min(H, (this.height - this.originY) / this.scaleY),
    ];
  }

  /**
   * @param {string} style
   * @param {number[][]} lines Each a flat list of coordinates.
   * @param {string} end "Z" closes each line.
   */
  path(style, lines, end = "") {
    /** @param {number[]} line */
    const points = (line) => line.map((at, index) => (index % 2 ? this.y(at) : this.x(at)).toFixed(1));
    shape(this.svg, "path", { class: style, d: lines.map((line) => `M${points(line).join(" ")}${end}`).join("") });
  }

  /**
   * @param {string} style
   * @param {Box} box
   */
  box(style, [left, top, right, bottom]) {
    this.path(style, [[left, top, right, top, right, bottom, left, bottom]], "Z");
  }

  /** @param {number} index */
  windows(index) {
    const { polygons } = game.turns[index];
    this.box("wall", [0, 0, W, H]);
    if (index > 0) this.path("dropped", game.turns[index - 1].polygons, "Z");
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
    const [edgeX, edgeY] = [Math.max(38, this.x(0) - 8), Math.max(20, this.y(0) - 8)];
    if (left > 0 || this.x(0) < 38) shape(this.svg, "rect", { class: "margin", width: 38, height: this.height });
    if (top > 0 || this.y(0) < 20) shape(this.svg, "rect", { class: "margin", width: this.width, height: 20 });
    for (const x of ticks(left, right, (right > 100 ? 44 : 24) / this.scaleX)) {
      const at = { x: this.x(x + 0.5), y: edgeY - 6, "text-anchor": "middle" };
      if (at.x > 38 && at.x < this.width - 14) shape(this.svg, "text", at).textContent = String(x);
    }
    for (const y of ticks(top, bottom, 20 / this.scaleY)) {
      const at = { x: edgeX - 5, y: this.y(y + 0.5) + 4, "text-anchor": "end" };
      if (at.y > 22 && at.y < this.height) shape(this.svg, "text", at).textContent = String(y);
    }
  }

  /**
   * The path up to this frame's jump.
   * @param {number} index
   * @returns {number[][]} The middle of each window on it.
   */
  hops(index) {
    const targets = game.turns.slice(0, index + 1).flatMap(({ target }) => (target ? [target] : []));
    // An answer far outside the building is drawn just outside it.
    const stops = [game.start, ...targets].map(([x, y]) => [clamp(x, -1, W) + 0.5, clamp(y, -1, H) + 0.5]);
    this.path("hop", [stops.flat()]);
    if (game.turns[index].target) this.path("hop last", [stops.slice(-2).flat()]);
    return stops;
  }

  /**
   * @param {number[]} middle
   * @param {number} number The start is 0.
   * @param {boolean} last
   */
  stop([x, y], number, last) {
    const style = `stop${last ? " last" : ""}${number === game.why?.turn ? " mistake" : ""}`;
    const group = shape(this.svg, "g", { class: style, transform: `translate(${this.x(x)} ${this.y(y)})` });
    shape(group, "circle", { r: 10 });
    shape(group, "text", {}).textContent = number ? String(number) : "S";
  }

  /** @param {number} radius */
  bomb(radius) {
    if (!game.bomb_known) return;
    const [x, y] = [this.x(game.bomb[0] + 0.5), this.y(game.bomb[1] + 0.5)];
    const d = `M${x} ${y - radius} ${x + radius} ${y} ${x} ${y + radius} ${x - radius} ${y}Z`;
    shape(this.svg, "path", { class: "bomb", d });
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/**
 * Round numbers from `low` to `high`, at least `gap` apart.
 * @param {number} low
 * @param {number} high
 * @param {number} gap
 */
function ticks(low, high, gap) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, gap)));
  const step = power * ([1, 2, 5].find((factor) => power * factor >= gap) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.ceil(high / step) - first }, (_, index) => (first + index) * step);
}

/**
 * @param {number} index
 * @param {Box} view
 */
function draw(index, view) {
  const scene = new Scene(byId("scene"), view, 44);
  scene.windows(index);
  scene.panes();
  const [old, cut] = [game.turns[index - 1]?.cut, game.turns[index].cut];
  if (old) scene.path("cut old", [old]);
  if (cut) scene.path("cut", [cut]);
  const stops = scene.hops(index);
  scene.bomb(clamp(Math.min(scene.scaleX, scene.scaleY) / 2, 8, 20));
  for (const [number, middle] of stops.entries()) scene.stop(middle, number, number === stops.length - 1);
  scene.rulers();

  const overview = new Scene(byId("overview"), [0, 0, W, H], 8);
  overview.windows(index);
  overview.hops(index);
  overview.bomb(4);
  const [left, top, right, bottom] = scene.sight();
  // However small the view, its frame stays large enough to find.
  const [growX, growY] = [
    Math.max(0, 6 / overview.scaleX - (right - left) / 2),
    Math.max(0, 6 / overview.scaleY - (bottom - top) / 2),
  ];
  overview.box("lens", [left - growX, top - growY, right + growX, bottom + growY]);
}
