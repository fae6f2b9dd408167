// Shares games among the bots' workers. A warm worker plays game after game. A fresh one plays a
// single game, as a new process does on the judge.

import type { Finished, Ticket } from "../engine.ts";
import { BotWorker, type Listener } from "./bot-worker.ts";

/** Games sent to a warm worker ahead, so that it never waits for us. */
const SENT_AHEAD = 8;

export class Pool implements Listener {
  readonly fail: (message: string) => void;
  readonly #deliver: (game: Finished) => void;
  readonly #sandbox: MessagePort;
  readonly #jobs: number;
  readonly #warm = new Set<BotWorker>();
  readonly #fresh = new Set<BotWorker>();
  #waiting: Ticket[] = [];
  /** The games that the engine still wants, each with its first try if it is on its second. */
  readonly #wanted = new Map<number, Finished | null>();
  #workersStarted = 0;

  constructor(sandbox: MessagePort, jobs: number, deliver: (game: Finished) => void, fail: (message: string) => void) {
    this.#sandbox = sandbox;
    this.#jobs = jobs;
    this.#deliver = deliver;
    this.fail = fail;
  }

  update(play: Ticket[], abandon: number[]): void {
    for (const { id } of play) this.#wanted.set(id, null);
    for (const id of abandon) this.#wanted.delete(id);
    this.#waiting.push(...play);
    this.#handOut();
  }

  tick(ms: number): void {
    for (const worker of [...this.#warm, ...this.#fresh]) worker.tick(ms);
  }

  /**
   * A browser does not tell a slow bot from a busy machine, so a late answer gets a second try. So does a
   * hang in a warm worker, which may have kept turns back. That one counts even if it does not recur.
   */
  finish(ticket: Ticket, game: Finished, isLate: boolean): void {
    const first = this.#wanted.get(ticket.id);
    if (first === null && (isLate || (game.hang && game.is_warm))) {
      this.#wanted.set(ticket.id, game);
      this.#waiting.unshift({ ...ticket, needs_fresh_worker: true });
    } else if (this.#wanted.delete(ticket.id)) {
      this.#deliver(first?.hang && !game.hang ? first : game);
    }
    this.#handOut();
  }

  lose(worker: BotWorker, unplayed: Ticket[]): void {
    this.#warm.delete(worker);
    this.#fresh.delete(worker);
    this.#waiting.unshift(...unplayed);
    this.#handOut();
  }

  #handOut(): void {
    this.#waiting = this.#waiting.filter((ticket) => {
      if (!this.#wanted.has(ticket.id)) return false;
      const worker = ticket.needs_fresh_worker ? this.#freshWorker() : this.#warmWorker();
      worker?.play(ticket);
      return !worker;
    });
  }

  #warmWorker(): BotWorker | undefined {
    const [idlest] = [...this.#warm].sort((one, other) => one.tickets.length - other.tickets.length);
    if (this.#warm.size < this.#jobs && idlest?.tickets.length !== 0) return this.#start(this.#warm);
    return idlest.tickets.length < SENT_AHEAD ? idlest : undefined;
  }

  /** The engine waits for most fresh workers one by one, so the next are started before it asks. */
  #freshWorker(): BotWorker | undefined {
    const busy = [...this.#fresh].filter((worker) => worker.tickets.length > 0).length;
    if (busy >= this.#jobs) return undefined;
    while (this.#fresh.size <= this.#jobs) this.#start(this.#fresh);
    return [...this.#fresh].find((worker) => worker.tickets.length === 0);
  }

  #start(workers: Set<BotWorker>): BotWorker {
    const worker = new BotWorker(this.#workersStarted++, workers === this.#warm, this.#sandbox, this);
    workers.add(worker);
    return worker;
  }
}
