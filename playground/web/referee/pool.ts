// Shares games among the bots' workers. A reused worker plays game after game. A fresh game stands for
// a new process on the judge. Python can start anew within a reused worker, but JavaScript cannot, so
// each of its fresh games gets a single-use worker.

import type { FinishedGame } from "../../bindings/FinishedGame.ts";
import type { GameRequest } from "../../bindings/GameRequest.ts";
import type { FromReferee, Language, RunFailure } from "../messages.ts";
import { BotWorker, type Listener } from "./bot-worker.ts";

/** How many games a reused worker is sent in advance, so that it never waits for the next. */
const SENT_AHEAD = 8;
/** The machine is busy if a bot's share of a processor is below this. */
const BUSY_BELOW = 0.7;
const MAX_EXTRA_TIME = 10;
const BUSY_MACHINE =
  "This machine is busy, so the bot was given more time for its turns. Close other programs, and run it again to judge its speed.";

export type PoolSetup = {
  sandbox: MessagePort;
  jobs: number;
  language: Language;
  deliver(game: FinishedGame): void;
  tellPage(message: FromReferee): void;
};

export class Pool implements Listener {
  readonly #setup: PoolSetup;
  readonly #reused = new Set<BotWorker>();
  readonly #singleUse = new Set<BotWorker>();
  #waiting: GameRequest[] = [];
  /** The games that the engine still wants, each with the result of its first try if it is being retried. */
  readonly #wanted = new Map<number, FinishedGame | null>();
  #workersStarted = 0;
  #hasNotedBusyMachine = false;
  /** Once more time has not ended a hang, no later hang gets any. Each try would take seconds. */
  #hangsDespiteExtraTime = false;

  constructor(setup: PoolSetup) {
    this.#setup = setup;
  }

  update(play: GameRequest[], abandon: number[]): void {
    for (const { id } of play) this.#wanted.set(id, null);
    for (const id of abandon) this.#wanted.delete(id);
    this.#waiting.push(...play);
    this.#assignGames();
  }

  tick(ms: number): void {
    for (const worker of [...this.#reused, ...this.#singleUse]) worker.tick(ms);
  }

  /**
   * A game that runs out of time on a busy machine is played again with more time, and only that try counts.
   * On an idle machine a late answer gets a second try too, in case something held it up for a moment. So
   * does a hang in a warm game, whose last turns may be unsent, but the engine hears of it even if it does not recur.
   * An edited bot gets no second try, since many edits make a bot hang, and so comes with no `share`.
   */
  finish(request: GameRequest, game: FinishedGame, share?: number): void {
    const first = this.#wanted.get(request.id);
    const ranOutOfTime = share !== undefined;
    const hadExtraTime = request.extra_time > 1;
    const mayRetry = ranOutOfTime && first !== undefined && !hadExtraTime;
    this.#hangsDespiteExtraTime ||= hadExtraTime && game.hang !== null;
    const deservesExtraTime = mayRetry && share < BUSY_BELOW && !(game.hang && this.#hangsDespiteExtraTime);
    // The share is only an estimate, so the extra time makes up for it twice over.
    const extra_time = deservesExtraTime ? Math.min(MAX_EXTRA_TIME, Math.ceil(2 / share)) : 1;
    if (extra_time > 1 || (mayRetry && first === null && (!game.hang || game.is_warm))) {
      this.#wanted.set(request.id, game);
      this.#waiting.unshift({ ...request, is_fresh: true, extra_time });
    } else if (this.#wanted.delete(request.id)) {
      if (hadExtraTime && !ranOutOfTime) this.#noteBusyMachine();
      this.#setup.deliver(first?.hang && !game.hang && !hadExtraTime ? first : game);
    }
    this.#assignGames();
  }

  onWorkerEnded(worker: BotWorker, unplayed: GameRequest[]): void {
    this.#reused.delete(worker);
    this.#singleUse.delete(worker);
    this.#waiting.unshift(...unplayed);
    this.#assignGames();
  }

  fail(failure: RunFailure): void {
    this.#setup.tellPage(failure);
  }

  #noteBusyMachine(): void {
    if (!this.#hasNotedBusyMachine) this.#setup.tellPage({ kind: "note", text: BUSY_MACHINE });
    this.#hasNotedBusyMachine = true;
  }

  #assignGames(): void {
    this.#waiting = this.#waiting.filter((request) => {
      if (!this.#wanted.has(request.id)) return false;
      const needsNewWorker = request.is_fresh && this.#setup.language === "javascript";
      const worker = needsNewWorker ? this.#singleUseWorker() : this.#reusedWorker();
      worker?.play(request);
      return !worker;
    });
  }

  #reusedWorker(): BotWorker | undefined {
    const [leastBusy] = [...this.#reused].sort((one, other) => one.requests.length - other.requests.length);
    if (this.#reused.size < this.#setup.jobs && leastBusy?.requests.length !== 0) return this.#start(this.#reused);
    return leastBusy.requests.length < SENT_AHEAD ? leastBusy : undefined;
  }

  /** The engine waits for most fresh games one by one, so the next workers are started before it asks. */
  #singleUseWorker(): BotWorker | undefined {
    const busy = [...this.#singleUse].filter((worker) => worker.requests.length > 0).length;
    if (busy >= this.#setup.jobs) return undefined;
    while (this.#singleUse.size <= this.#setup.jobs) this.#start(this.#singleUse);
    return [...this.#singleUse].find((worker) => worker.requests.length === 0);
  }

  #start(workers: Set<BotWorker>): BotWorker {
    const worker = new BotWorker(this.#workersStarted++, workers === this.#reused, this.#setup.sandbox, this);
    workers.add(worker);
    return worker;
  }
}
