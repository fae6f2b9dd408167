// The Play by hand tab: a board of windows to click. The engine gives every clue.

import { actOnKey, append } from "../../../report/pages/dom.js";
import { clamp, counted } from "../../../report/pages/numbers.js";
import { ReplayViewer } from "../../../report/pages/replay.js";
import type { HandGameMoves } from "../../bindings/HandGameMoves.ts";
import type { HandGameState } from "../../bindings/HandGameState.ts";
import type { Engine } from "../engine.ts";
import { byId, randomSeed } from "./elements.ts";

/** Each clue as it is drawn on a window, and in words. */
const CLUES: Record<string, [string, string]> = {
  U: ["↑", "the bomb is straight above"],
  UR: ["↗", "the bomb is above and to the right"],
  R: ["→", "the bomb is straight to the right"],
  DR: ["↘", "the bomb is below and to the right"],
  D: ["↓", "the bomb is straight below"],
  DL: ["↙", "the bomb is below and to the left"],
  L: ["←", "the bomb is straight to the left"],
  UL: ["↖", "the bomb is above and to the left"],
  UNKNOWN: ["", "jump, to learn whether that brings you closer"],
  WARMER: ["W", "that jump brought you closer to the bomb"],
  COLDER: ["C", "that jump took you further from the bomb"],
  SAME: ["=", "you are as far from the bomb as before"],
};

const GOAL = "A bomb is hidden behind one window of this building, and you must land on it before your jumps run out.";
const HOW_TO_JUMP = "Click any window to jump there.";
const RULES: Record<number, string> = {
  1: `${GOAL} Before each jump, a clue tells you in which direction the bomb lies. ${HOW_TO_JUMP}`,
  2: `${GOAL} After each jump, a clue tells you whether it brought you closer to the bomb, in a straight line. ${HOW_TO_JUMP}`,
};

export function setUpPlayByHand(engine: Engine): void {
  let game: HandGame;
  const begin = () => {
    game = new HandGame(engine, {
      episode: Number(byId("hand-episode").value),
      side: Number(byId("side").value),
      is_evasive: byId("evasive").checked,
      seed: randomSeed(),
      jumps: [],
    });
  };
  const changeSetting = () => {
    const { episode, side, is_evasive } = game.moves;
    if (!game.isUnderWay || confirm("This setting needs a new game. Give up the one that you are playing?")) {
      begin();
    } else {
      [byId("hand-episode").value, byId("side").value] = [String(episode), String(side)];
      byId("evasive").checked = is_evasive;
    }
  };
  for (const id of ["hand-episode", "side", "evasive"]) byId(id).onchange = changeSetting;
  byId("new-game").onclick = begin;
  byId("hints").oninput = () => game.show();
  begin();
}

class HandGame {
  /** A jump has been made, and the game is not over. */
  isUnderWay = false;
  readonly moves: HandGameMoves;
  readonly #engine: Engine;
  /** By row, then by column. */
  readonly #windows: HTMLButtonElement[][];
  readonly #history: HTMLElement;

  constructor(engine: Engine, moves: HandGameMoves) {
    this.#engine = engine;
    this.moves = moves;
    byId("rules").textContent = RULES[moves.episode];
    byId("hand-game").replaceChildren();
    const board = append(byId("hand-game"), "div", "", "board");
    board.style.setProperty("--side", String(moves.side));
    Object.assign(board, {
      role: "group",
      ariaLabel: "The building. The arrow keys choose a window, and Enter jumps to it.",
    });
    const side = [...Array(moves.side).keys()];
    const addCoordinate = (text: string | number) => Object.assign(append(board, "span", text), { ariaHidden: "true" });
    for (const x of ["", ...side]) addCoordinate(x);
    this.#windows = side.map((y) => {
      addCoordinate(y);
      return side.map((x) => this.#addWindow(board, x, y));
    });
    append(byId("hand-game"), "p", "A window is written X,Y. X runs across, and Y runs down.", "quiet");
    this.#history = append(byId("hand-game"), "ul", "", "history");
    this.show();
  }

  show(): void {
    const position = this.#engine("play_by_hand", this.moves);
    this.isUnderWay = position.kind === "playing" && this.moves.jumps.length > 0;
    if (position.kind === "playing") {
      this.#draw(position);
      return;
    }
    const { replay, is_won } = position;
    const hadFocus = byId("hand-game").contains(document.activeElement);
    const result = is_won
      ? `You found the bomb in ${counted(this.moves.jumps.length, "jump")}.`
      : `You ran out of jumps. The bomb was at ${replay.bomb}.`;
    byId("clue").textContent = `${result} Step through your game below, or press New game.`;
    const viewer = new ReplayViewer(byId("hand-game"), replay);
    viewer.takeKeysFrom(viewer.root);
    if (hadFocus) viewer.root.focus({ preventScroll: true });
    byId("clue").scrollIntoView({ block: "nearest" });
  }

  #addWindow(board: Element, x: number, y: number): HTMLButtonElement {
    const button = append(board, "button");
    const last = this.moves.side - 1;
    const step = (across: number, down: number) => () =>
      this.#windows[clamp(y + down, 0, last)][clamp(x + across, 0, last)].focus();
    button.title = `${x},${y}`;
    button.onkeydown = (event) =>
      actOnKey(event, { ArrowLeft: step(-1, 0), ArrowRight: step(1, 0), ArrowUp: step(0, -1), ArrowDown: step(0, 1) });
    button.onclick = () => {
      // A jump in place gains nothing, so it can only be the second click of a double click.
      if (button.classList.contains("here")) return;
      this.moves.jumps.push([x, y]);
      this.show();
    };
    return button;
  }

  #draw({ start, jumps_left, clues, possible }: HandGameState & { kind: "playing" }): void {
    const paint = (button: HTMLButtonElement, className: string, note = "") => {
      const tabIndex = className === "here" ? 0 : -1;
      return Object.assign(button, { className, tabIndex, ariaLabel: button.title + note });
    };
    for (const button of this.#windows.flat()) paint(button, "");
    for (const [x, y] of byId("hints").checked ? possible : []) paint(this.#windows[y][x], "possible", ", possible");
    const path = [start, ...this.moves.jumps];
    this.#history.replaceChildren();
    for (const [turn, [x, y]] of path.entries()) {
      const [clue, name] = [clues[turn], turn === 0 ? "Start" : `Jump ${turn}`];
      const style = turn === path.length - 1 ? "here" : "visited";
      Object.assign(paint(this.#windows[y][x], style, `, ${name}, ${clue}`).dataset, {
        jump: turn || "S",
        clue: CLUES[clue][0],
      });
      append(this.#history, "li", `${name}: ${x},${y}, ${clue}`);
    }
    const [clue, here] = [clues[path.length - 1], path[path.length - 1]];
    byId("clue").textContent =
      `You are at ${here}, with ${counted(jumps_left, "jump")} left. The clue is ${clue}: ${CLUES[clue][1]}.`;
  }
}
