// The visible tests of a run, each listed as it ends, with a button that shows its game.

import { append, button } from "../../../report/pages/dom.js";
import { showReplay } from "../../../report/pages/replay.js";
import type { Replay } from "../types.ts";
import { bringIntoView, byId } from "./elements.ts";

export class TestList {
  readonly games: Replay[] = [];
  #list?: HTMLElement;

  /** Such as "6 of 7". */
  get score(): string {
    return `${this.games.filter(isWon).length} of ${this.games.length}`;
  }

  get areAllWon(): boolean {
    return this.games.every(isWon);
  }

  add(game: Replay, showsFirstLoss: boolean): void {
    this.#list ??= append(byId("report"), "ul", "", "tests");
    const list = this.#list;
    const select = () => {
      for (const other of list.querySelectorAll("button")) other.setAttribute("aria-current", String(other === row));
      return showReplay(byId("shown-game"), game, { turn: game.why?.turn });
    };
    const row = button(append(list, "li"), "", () => {
      select().root.focus({ preventScroll: true });
      bringIntoView(byId("shown-game"));
    });
    // Episode 2's tests have their size in their name.
    append(row, "span", game.episode === 1 ? `${game.name}, ${game.size.join("x")}` : `${game.name}`);
    append(row, "span", game.outcome, `badge ${isWon(game) ? "good" : "bad"}`);
    if (showsFirstLoss && !isWon(game) && this.areAllWon) select();
    this.games.push(game);
  }
}

function isWon(game: Replay): boolean {
  return game.verdict === "won";
}
