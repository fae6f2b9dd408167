// One bot's worker, seen from outside: the games that it was sent, and a watch on its silence.

import type { EndedTurn, Finished, Ticket } from "../engine.ts";
import type { FromBot, ToBot, ToSandbox } from "../messages.ts";

/** A bot that is merely late says so itself. One that stays silent this much longer has hung. */
const GRACE_MS = 1000;
/** To start, or to begin the next game. */
const PATIENCE_MS = { toStart: 60_000, betweenGames: 2000 };

export type Listener = {
  finish(ticket: Ticket, game: Finished, isLate: boolean): void;
  /** The worker is gone, and has not begun these games. */
  lose(worker: BotWorker, unplayed: Ticket[]): void;
  fail(message: string): void;
};

export class BotWorker {
  /** It is playing the first, if `#game` is set. */
  readonly tickets: Ticket[] = [];
  readonly #id: number;
  readonly #isWarm: boolean;
  readonly #sandbox: MessagePort;
  readonly #port: MessagePort;
  readonly #listener: Listener;
  #game?: { replies: unknown[]; warning: string | null; limit_ms: number; stderr: string; trace: string };
  #hasPlayed = false;
  #silentMs = 0;

  constructor(id: number, isWarm: boolean, sandbox: MessagePort, listener: Listener) {
    const { port1, port2 } = new MessageChannel();
    sandbox.postMessage({ start: id, isWarm } satisfies ToSandbox, [port2]);
    port1.onmessage = ({ data }: MessageEvent<FromBot>) => this.#hear(data);
    this.#id = id;
    this.#isWarm = isWarm;
    this.#sandbox = sandbox;
    this.#port = port1;
    this.#listener = listener;
  }

  play(ticket: Ticket): void {
    this.tickets.push(ticket);
    this.#port.postMessage(ticket satisfies ToBot);
  }

  /** Silence is counted in ticks and not by the clock, so a machine that was asleep blames nobody. */
  tick(ms: number): void {
    if (this.tickets.length === 0) return;
    this.#silentMs += ms;
    if (this.#game) {
      if (this.#silentMs > this.#game.limit_ms + GRACE_MS) this.#finish();
    } else if (this.#hasPlayed) {
      if (this.#silentMs > PATIENCE_MS.betweenGames) this.#end();
    } else if (this.#silentMs > PATIENCE_MS.toStart) {
      this.#listener.fail("The bot's worker did not start. The browser may be out of memory; try again.");
    }
  }

  #hear(message: FromBot): void {
    const game = this.#game;
    if (message.kind === "refusal") {
      this.#listener.fail(message.text);
    } else if (message.kind === "spent") {
      this.#end();
    } else if (message.kind === "begun") {
      this.#game = { replies: [], warning: null, limit_ms: message.limit_ms, stderr: "", trace: "" };
      this.#silentMs = 0;
    } else if (game && (message.kind === "stderr" || message.kind === "trace")) {
      game[message.kind] += message.text;
    } else if (game && message.kind === "turns") {
      game.stderr = "";
      this.#silentMs = 0;
      for (const turn of message.turns) {
        game.replies.push(turn.reply);
        game.warning ??= turn.warning;
        if (turn.next) game.limit_ms = turn.next.limit_ms;
        else this.#finish(turn);
      }
    }
  }

  /** With no last turn, the bot has hung. */
  #finish(lastTurn?: EndedTurn): void {
    const [game, ticket] = [this.#game, this.tickets.shift()];
    if (!game || !ticket) return;
    this.#game = undefined;
    this.#hasPlayed = true;
    if (!lastTurn || !this.#isWarm) this.#end();
    const { replies, warning, limit_ms, stderr, trace } = game;
    const finished = {
      id: ticket.id,
      replies,
      warning,
      hang: lastTurn ? null : { limit_ms, stderr },
      trace,
      is_warm: this.#isWarm,
    };
    this.#listener.finish(ticket, finished, lastTurn?.is_late ?? false);
  }

  #end(): void {
    this.#port.onmessage = null;
    this.#port.close();
    this.#sandbox.postMessage({ end: this.#id } satisfies ToSandbox);
    this.#listener.lose(this, this.tickets.splice(0));
  }
}
