// What a browser cannot do and the judge can. That ends a run with a message, and is never a lost game.

export const TOO_DEEP =
  "The bot's calls nest deeper than this browser allows. Its recursion may never end, or it may fit on the judge.";

/** Chrome and Safari speak of the call stack, and Firefox of too much recursion. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}
