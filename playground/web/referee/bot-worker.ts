// One bot's worker, seen from outside: the games that it was sent, and a watchdog in case it hangs.

import type { EndedTurn } from "../../bindings/EndedTurn.ts";
import type { FinishedGame } from "../../bindings/FinishedGame.ts";
import type { GameRequest } from "../../bindings/GameRequest.ts";
import type { Hang } from "../../bindings/Hang.ts";
import type { FromBot, RunFailure, ToSandbox } from "../messages.ts";
import { processorShare } from "../processor-share.ts";

/** A worker reports a late answer itself. One that is silent for this long after the limit has hung. */
const GRACE_MS = 1000;
/** How long a worker may take to start, and to begin its next game. */
const TIMEOUT_MS = { toStart: 60_000, betweenGames: 2000 };

export type Listener = {
  /** `share` is given if the bot ran out of time, and is how much of a processor it had. */
  finish(request: GameRequest, game: FinishedGame, share?: number): void;
  /** The worker is gone, and has not begun these games. */
  onWorkerEnded(worker: BotWorker, unplayed: GameRequest[]): void;
  fail(failure: RunFailure): void;
};

export class BotWorker {
  /** The games that it was sent. It is playing the first if `#game` is set. */
  readonly requests: GameRequest[] = [];
  readonly #id: number;
  readonly #playsManyGames: boolean;
  readonly #sandbox: MessagePort;
  readonly #port: MessagePort;
  readonly #listener: Listener;
  #game?: Pick<FinishedGame, "replies" | "warning" | "trace"> & Hang & { share?: number };
  #hasPlayed = false;
  #silentMs = 0;

  constructor(id: number, playsManyGames: boolean, sandbox: MessagePort, listener: Listener) {
    const { port1, port2 } = new MessageChannel();
    sandbox.postMessage({ start: id, playsManyGames } satisfies ToSandbox, [port2]);
    port1.onmessage = ({ data }: MessageEvent<FromBot>) => this.#handle(data);
    this.#id = id;
    this.#playsManyGames = playsManyGames;
    this.#sandbox = sandbox;
    this.#port = port1;
    this.#listener = listener;
  }

  play(request: GameRequest): void {
    this.requests.push(request);
    this.#port.postMessage(request);
  }

  /** Silence is counted in ticks and not by the clock, so a machine that was asleep blames nobody. */
  tick(ms: number): void {
    if (this.requests.length === 0) return;
    this.#silentMs += ms;
    if (this.#game) {
      if (this.#silentMs > this.#game.limit_ms + GRACE_MS) this.#finish();
    } else if (this.#hasPlayed) {
      if (this.#silentMs > TIMEOUT_MS.betweenGames) this.#end();
    } else if (this.#silentMs > TIMEOUT_MS.toStart) {
      const text = "The bot's worker did not start. The browser may be out of memory; try again.";
      this.#listener.fail({ kind: "error", text });
    }
  }

  #handle(message: FromBot): void {
    const game = this.#game;
    if (message.kind === "error") {
      this.#listener.fail(message);
    } else if (message.kind === "retired") {
      this.#end();
    } else if (message.kind === "begun") {
      this.#game = { replies: [], warning: null, limit_ms: message.limit_ms, stderr: "", trace: "" };
      this.#silentMs = 0;
    } else if (game && (message.kind === "stderr" || message.kind === "trace")) {
      game[message.kind] += message.text;
    } else if (game && (message.kind === "late" || message.kind === "hung")) {
      game.share = message.processorShare;
      if (message.kind === "hung") this.#finish();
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

  /** Ends the current game. Without a `lastTurn`, the bot has hung. */
  #finish(lastTurn?: EndedTurn): void {
    const [game, request] = [this.#game, this.requests.shift()];
    if (!game || !request) return;
    this.#game = undefined;
    this.#hasPlayed = true;
    if (!lastTurn || !this.#playsManyGames) this.#end();
    const { limit_ms, stderr, share, ...result } = game;
    const hang = lastTurn ? null : { limit_ms, stderr };
    const finished = { ...result, id: request.id, hang, is_warm: !request.is_fresh };
    // A silent worker cannot measure its share. This thread can, but workers that hang may take two thirds of its own.
    const measure = () => share ?? (hang ? 3 * processorShare() : undefined);
    this.#listener.finish(request, finished, request.edit ? undefined : measure());
  }

  #end(): void {
    this.#port.onmessage = null;
    this.#port.close();
    this.#sandbox.postMessage({ end: this.#id } satisfies ToSandbox);
    this.#listener.onWorkerEnded(this, this.requests.splice(0));
  }
}
