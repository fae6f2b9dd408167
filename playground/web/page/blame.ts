// Finds the line of the bot's code to mark in the editor.

import type { Diagnosis } from "../types.ts";

/** A line of the bot's code, and what to write under it. */
export type Blame = { line: number; text: string };

export function blameInDiagnoses([first]: Diagnosis[]): Blame | undefined {
  return first?.line && first.code ? { line: first.line, text: first.code.label } : undefined;
}

/**
 * A run that fails has no diagnosis, and so only its error to go by.
 * Python lists the innermost call last, and JavaScript first.
 */
export function blameInError(error: string): Blame | undefined {
  const call = [...error.matchAll(/File "bot\.py", line (\d+)/g)].at(-1) ?? error.match(/^ +at bot\.js:(\d+)$/m);
  return call ? { line: Number(call[1]), text: "the run stopped on this line" } : undefined;
}
