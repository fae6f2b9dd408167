// Finds the line of the bot's code that a result blames.

import type { Blame, Replay, ScenarioData, Update } from "../types.ts";

/** Python lists the innermost call last, and the error after it. */
export function blameInTraceback(traceback: string): Blame | undefined {
  const call = [...traceback.matchAll(/File "bot\.py", line (\d+)/g)].at(-1);
  return call && { line: Number(call[1]), text: traceback.trimEnd().split("\n").at(-1) ?? "" };
}

/** The crashes that a JavaScript bot's workers have reported in one run, by the input that led to each. */
export class Crashes {
  readonly #byInput = new Map<string, Blame>();

  add({ scenario, clues, blame }: Update & { kind: "crash" }): void {
    this.#byInput.set(inputKey(scenario, clues), blame);
  }

  /** The line on which the bot crashed in this game, or else the line that the review names. */
  blameFor(game: Replay): Blame | undefined {
    const source = game.review.source as Blame | null;
    return this.#crashIn(game) ?? (source?.line ? source : undefined);
  }

  #crashIn(game: Replay): Blame | undefined {
    if (game.verdict !== "exited") return undefined;
    const clues = game.turns.flatMap((turn) => turn.clue ?? []);
    return this.#byInput.get(inputKey(game, clues)) ?? blameInTraceback(game.turns.at(-2)?.stderr ?? "");
  }
}

function inputKey({ size, start, jumps_allowed }: Replay | ScenarioData, clues: string[]): string {
  return String([size, start, jumps_allowed, clues]);
}
