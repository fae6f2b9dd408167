// What an edit has changed, from one result of a bot to its next.

/** What a run found: the `score` of the tests, a hunt's `chance`, and the `kind` of the first diagnosis. */
type Outcome = { code: string; score: string; chance?: string; kind?: string };

export class LastRuns {
  readonly #outcomes = new Map<string, Outcome>();

  /** Keeps the outcome, and compares it with the last one under the same key. It says nothing if the code is the same. */
  add(key: string, now: Outcome): string {
    const before = this.#outcomes.get(key);
    this.#outcomes.set(key, now);
    if (!before || before.code === now.code) return "";
    const sentences = [
      now.score !== before.score && `It now wins ${now.score} tests, against ${before.score} before your change.`,
      now.chance &&
        before.chance &&
        now.chance !== before.chance &&
        `Its chance is now ${now.chance} in 100, against ${before.chance} before your change.`,
      before.kind && whatIsNext(before.kind, now.kind),
    ];
    return sentences.filter(Boolean).join(" ");
  }
}

function whatIsNext(before: string, now: string | undefined): string {
  if (!now) return "The fault from before no longer shows.";
  if (now === before) return "The same kind of fault still comes first.";
  return "The fault from before no longer comes first. Next, fix the one below.";
}
