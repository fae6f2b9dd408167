// A game to step through: its text and its controls.

import { actOnKey, append, download, fill, layOut } from "./dom.js";
import { closeView, drawTurn, isMistake } from "./frames.js";
import { clamp, counted, span } from "./numbers.js";

/** @import { Replay } from "../bindings/Replay.ts" */
/** @import { Box } from "./scene.js" */

const REPLAY_MARKUP = `
<div class="heading"></div>
<div class="columns">
  <div class="stage">
    <svg class="scene" role="img" aria-label="The building, zoomed in on the windows still possible"></svg>
    <div class="controls">
      <button class="back" type="button" title="Left arrow">Back</button>
      <button class="play" type="button" title="Space">Play</button>
      <button class="next" type="button" title="Right arrow">Next</button>
      <input class="scrub" type="range" min="1" aria-label="Turn">
      <label title="Z"><input class="zoom" type="checkbox" checked> Zoom</label>
    </div>
    <ul class="legend quiet">
      <li><i class="possible"></i> still possible</li>
      <li><i class="dropped"></i> just ruled out</li>
      <li class="kept-key"><i class="kept"></i> what the bot kept</li>
      <li><i class="jump"></i> this jump</li>
      <li class="cut-key"><i class="cut"></i> its cut</li>
      <li class="better-key"><i class="better"></i> better jump</li>
      <li class="bomb-key"><i class="bomb"></i> bomb</li>
    </ul>
  </div>
  <div class="story">
    <p class="now" aria-live="polite"><strong class="turn"></strong><span class="facts"></span></p>
    <p class="remark"></p>
    <pre class="stderr" tabindex="0" role="group" aria-label="The bot's stderr"></pre>
    <div class="why"></div>
    <div class="log" tabindex="0" role="group" aria-label="All turns">
      <table>
        <thead><tr><th>Turn</th><th>Clue</th><th>Possible</th><th>Answer</th><th>Review</th><th>ms</th></tr></thead>
        <tbody class="turns"></tbody>
      </table>
    </div>
    <ul class="legend quiet">
      <li><i class="possible"></i> windows left; each halving is the same step</li>
      <li><i class="best"></i> best pace</li>
    </ul>
    <p class="saving"><button class="download" type="button">Download the record</button></p>
  </div>
</div>`;

const GLIDE_MS = 350;
const PLAY_MS = 900;
/** How many characters of an answer are shown. The review quotes a bad one. */
const ANSWER_LENGTH = 60;

/** @param {string | null} answer */
function shortAnswer(answer) {
  return answer?.slice(0, ANSWER_LENGTH) ?? "none";
}

/** @param {Box} box */
function rangesOf([left, top, right, bottom]) {
  return `x ${span(left, right)}, y ${span(top, bottom)}`;
}

export class ReplayViewer {
  #index = 0;
  #animation = 0;
  #player = 0;
  /** @type {ReplayViewer | undefined} Another game, which goes to each turn that this one goes to. */
  partner;

  /**
   * Shows a game in place of what `parent` holds.
   * @param {Element} parent
   * @param {Replay} game
   */
  constructor(parent, game) {
    parent.replaceChildren();
    this.root = Object.assign(append(parent, "div", "", "viewer replay"), { tabIndex: -1 });
    this.part = layOut(this.root, REPLAY_MARKUP);
    this.game = game;
    this.last = game.turns.length - 1;
    /** @type {Box} */
    this.view = [0, 0, ...game.size];
    this.#describe();
    this.rows = this.#listTurns();
    this.part("download").onclick = () => download("game.toml", game.record ?? "");
    new ResizeObserver(() => this.#draw()).observe(this.part("scene"));
    this.#connect();
    this.go(1);
  }

  /** @param {number} turn Turns count from 1, and the end comes after the last. */
  go(turn) {
    for (const viewer of this.partner ? [this, this.partner] : [this]) {
      viewer.#pause();
      viewer.#show(turn - 1);
    }
  }

  #describe() {
    const { game, part } = this;
    fill(part("heading"), game.title);
    for (const button of fill(part("why"), game.notes).querySelectorAll("button")) {
      button.onclick = () => this.go(Number(button.value));
    }
    part("better-key").hidden = !game.turns.some(({ better }) => better);
    part("stderr").hidden = !game.turns.some(({ stderr }) => stderr);
    part("kept-key").hidden = !game.turns.some(({ kept }) => kept);
    part("cut-key").hidden = !game.turns.some(({ cut }) => cut);
    part("bomb-key").hidden = !game.bomb;
    part("saving").hidden = !game.record;
    part("scrub").max = String(this.last + 1);
  }

  /** Each row is also a bar of a chart, on a logarithmic scale. */
  #listTurns() {
    const lengthOf = (/** @type {number} */ count) =>
      `${(100 * Math.log(2 * count)) / Math.log(2 * this.game.turns[0].count)}%`;
    return this.game.turns.slice(0, -1).map(({ clue, count, pace, answer, ms, mark }, index) => {
      const row = append(this.part("turns"), "tr", "", isMistake(this.game, index + 1) ? "mistake" : "");
      for (const text of [index + 1, clue, count.toLocaleString("en"), shortAnswer(answer), mark, ms?.toFixed(1)]) {
        append(row, "td", text ?? "");
      }
      row.style.setProperty("--count", lengthOf(count));
      row.style.setProperty("--pace", lengthOf(pace ?? count));
      row.onclick = () => this.go(index + 1);
      return row;
    });
  }

  #connect() {
    const { part } = this;
    part("back").onclick = () => this.go(this.#index);
    part("next").onclick = () => this.go(this.#index + 2);
    part("play").onclick = () => this.#togglePlay();
    part("scrub").oninput = () => this.go(Number(part("scrub").value));
    part("zoom").onchange = () => this.#show(this.#index);
  }

  /** @param {HTMLElement} element It is the viewer's root, or holds that. */
  takeKeysFrom(element) {
    const { part } = this;
    element.onkeydown = (event) =>
      actOnKey(event, {
        ArrowLeft: () => part("back").click(),
        ArrowRight: () => part("next").click(),
        Home: () => this.go(1),
        End: () => this.go(this.last + 1),
        // Space belongs to a control that has the focus.
        " ": document.activeElement?.matches("button, summary, .zoom") ? undefined : () => this.#togglePlay(),
        z: () => part("zoom").click(),
      });
  }

  /** @param {number} index */
  #show(index) {
    const { game, part, last, rows } = this;
    index = this.#index = clamp(index, 0, last);
    const { clue, answer, count, bounds, kept, ms, remark } = game.turns[index];
    const time = ms === null ? "" : `, in ${ms.toFixed(1)} ms`;
    const said = index === last ? [game.outcome] : [`Clue: ${clue}`, `Answer: ${shortAnswer(answer)}${time}`];
    const ranges = kept ? [rangesOf(bounds), `The bot kept ${rangesOf(kept)}`] : [rangesOf(bounds)];
    part("turn").textContent = index === last ? "The end" : `Turn ${index + 1} of ${last}`;
    part("facts").textContent = [...said, `${counted(count, "window")} possible`, ...ranges].join("\n");
    // The end keeps the last turn's stderr, as that is where a crash leaves its traceback.
    part("stderr").textContent = game.turns[Math.min(index, last - 1)]?.stderr ?? "";
    part("stderr").scrollTop = 0;
    part("remark").textContent = remark;
    part("scrub").value = String(index + 1);
    for (const [number, row] of rows.entries()) row.setAttribute("aria-current", String(number === index));
    part("log").scrollTop = ((rows[index] ?? rows.at(-1))?.offsetTop ?? 0) - part("log").clientHeight / 2;
    this.#glideTo(part("zoom").checked ? closeView(game, index) : [0, 0, ...game.size]);
  }

  /** @param {Box} goal */
  #glideTo(goal) {
    const [from, began] = [this.view, performance.now()];
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    cancelAnimationFrame(this.#animation);
    const step = () => {
      const left = isCalm ? 0 : Math.max(0, 1 - (performance.now() - began) / GLIDE_MS);
      this.view = goal.map((at, edge) => at + (from[edge] - at) * left ** 3);
      this.#draw();
      if (left > 0) this.#animation = requestAnimationFrame(step);
    };
    step();
  }

  #draw() {
    // It has no size while it is hidden, or once it is closed.
    if (!this.part("scene").clientWidth) return;
    drawTurn(this.part("scene"), this.game, this.#index, this.view);
  }

  #pause() {
    clearInterval(this.#player);
    this.#player = 0;
    this.part("play").textContent = "Play";
  }

  #togglePlay() {
    if (this.#player) return this.#pause();
    const advance = () => {
      if (this.root.isConnected) this.#show(this.#index === this.last ? 0 : this.#index + 1);
      if (this.partner) this.partner.#show(this.#index);
      if (!this.root.isConnected || this.#index === this.last) this.#pause();
    };
    this.part("play").textContent = "Pause";
    this.#player = window.setInterval(advance, PLAY_MS);
    advance();
  }
}
