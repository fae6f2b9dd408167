// Shares games among the bots' workers. A warm worker plays game after game. A fresh one plays a
// single game, as a new process does on the judge.

import type { FinishedGame, GameRequest } from "../types.ts";
import { BotWorker, type Listener } from "./bot-worker.ts";

/** How many games a warm worker is sent in advance, so that it never waits for the next. */
const SENT_AHEAD = 8;

export class Pool implements Listener {
  readonly fail: Listener["fail"];
  readonly #deliver: (game: FinishedGame) => void;
  readonly #sandbox: MessagePort;
  readonly #jobs: number;
  readonly #warm = new Set<BotWorker>();
  readonly #fresh = new Set<BotWorker>();
  #waiting: GameRequest[] = [];
  /** The games that the engine still wants, each with the result of its first try if it is being retried. */
  readonly #wanted = new Map<number, FinishedGame | null>();
  #workersStarted = 0;

  constructor(sandbox: MessagePort, jobs: number, deliver: (game: FinishedGame) => void, fail: Listener["fail"]) {
    this.#sandbox = sandbox;
    this.#jobs = jobs;
    this.#deliver = deliver;
    this.fail = fail;
  }

  update(play: GameRequest[], abandon: number[]): void {
    for (const { id } of play) this.#wanted.set(id, null);
    for (const id of abandon) this.#wanted.delete(id);
    this.#waiting.push(...play);
    this.#assignGames();
  }

  tick(ms: number): void {
    for (const worker of [...this.#warm, ...this.#fresh]) worker.tick(ms);
  }

  /**
   * A browser cannot tell a slow bot from a busy machine, so a late answer gets a second try. So does a
   * hang in a warm worker, whose last turns may be unsent. A hang counts even if it does not recur.
   * An edited bot gets no second try, since many edits make a bot hang.
   */
  finish(request: GameRequest, game: FinishedGame, isLate: boolean): void {
    const first = this.#wanted.get(request.id);
    if (first === null && !request.edit && (isLate || (game.hang && game.is_warm))) {
      this.#wanted.set(request.id, game);
      this.#waiting.unshift({ ...request, needs_fresh_worker: true });
    } else if (this.#wanted.delete(request.id)) {
      this.#deliver(first?.hang && !game.hang ? first : game);
    }
    this.#assignGames();
  }

  onWorkerEnded(worker: BotWorker, unplayed: GameRequest[]): void {
    this.#warm.delete(worker);
    this.#fresh.delete(worker);
    this.#waiting.unshift(...unplayed);
    this.#assignGames();
  }

  #assignGames(): void {
    this.#waiting = this.#waiting.filter((request) => {
      if (!this.#wanted.has(request.id)) return false;
      const worker = request.needs_fresh_worker ? this.#freshWorker() : this.#warmWorker();
      worker?.play(request);
      return !worker;
    });
  }

  #warmWorker(): BotWorker | undefined {
    const [leastBusy] = [...this.#warm].sort((one, other) => one.requests.length - other.requests.length);
    if (this.#warm.size < this.#jobs && leastBusy?.requests.length !== 0) return this.#start(this.#warm);
    return leastBusy.requests.length < SENT_AHEAD ? leastBusy : undefined;
  }

  /** The engine waits for most fresh workers one by one, so the next are started before it asks. */
  #freshWorker(): BotWorker | undefined {
    const busy = [...this.#fresh].filter((worker) => worker.requests.length > 0).length;
    if (busy >= this.#jobs) return undefined;
    while (this.#fresh.size <= this.#jobs) this.#start(this.#fresh);
    return [...this.#fresh].find((worker) => worker.requests.length === 0);
  }

  #start(workers: Set<BotWorker>): BotWorker {
    const worker = new BotWorker(this.#workersStarted++, workers === this.#warm, this.#sandbox, this);
    workers.add(worker);
    return worker;
  }
}
