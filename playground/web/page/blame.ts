// The line of the bot that a result names.

import type { Replay } from "../engine.ts";
import type { Blame } from "./editor.ts";

/** Python lists the innermost call last and the error after it; JavaScript lists both first. */
export function blameInTrace(trace: string): Blame | undefined {
  const python = [...trace.matchAll(/File "bot\.py", line (\d+)/g)].at(-1);
  if (python) return { line: Number(python[1]), text: trace.trimEnd().split("\n").at(-1) ?? "" };
  const javascript = /^(?:Uncaught )?(.*)\n +at bot\.js:(\d+)/m.exec(trace);
  return javascript ? { line: Number(javascript[2]), text: javascript[1] } : undefined;
}

export function blameInGame(game: Replay): Blame | undefined {
  const crash = game.verdict === "exited" ? blameInTrace(game.turns.at(-2)?.stderr ?? "") : undefined;
  const source = game.review.source as Blame | null;
  return crash ?? (source?.line ? source : undefined);
}
