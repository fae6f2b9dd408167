// A bot's stdin, stdout and stderr for one game. The engine judges each thing that the bot does.

import type { BotAction } from "../../bindings/BotAction.ts";
import type { EndedTurn } from "../../bindings/EndedTurn.ts";
import type { GameRequest } from "../../bindings/GameRequest.ts";
import type { Engine } from "../engine.ts";
import type { FromBot } from "../messages.ts";
import { processorShare } from "../processor-share.ts";

/** Thrown through the bot, to end it once its game is over. */
export const GAME_OVER = Object.freeze(new Error("the game is over"));

/** How much of a turn's stderr is sent ahead, in case the turn never ends. */
const [WRITES_SENT_AHEAD, BYTES_SENT_AHEAD] = [40, 200];

/** A message costs more than a quick turn, so a warm game sends its turns in batches, this far apart. */
const SEND_EVERY_MS = 20;
/** How long past its limit a turn has to go on to count as a hang. */
const HUNG_AFTER_MS = 500;
const TRACING_SLOWDOWN = 10;
const FRAMES_FOR_ENGINE = 1000;

const now = performance.now.bind(performance);
const decoder = new TextDecoder();

export type WorkerContext = { engine: Engine; send: (message: FromBot) => void; slowdown: number };

export class Streams {
  isOver = false;
  hasHung = false;
  readonly #context: WorkerContext;
  readonly #request: GameRequest;
  #unread: string;
  #trace = "";
  #hasRead = false;
  #stderrWrites = 0;
  #limitMs: number;
  #turnBegan: number;
  #lateSince?: number;
  #lastSent: number;
  #unsent: EndedTurn[] = [];

  constructor(context: WorkerContext, request: GameRequest) {
    const slowdown = context.slowdown * request.extra_time * (request.is_traced ? TRACING_SLOWDOWN : 1);
    const { input, limit_ms } = context.engine("begin_game", { request, slowdown });
    context.send({ kind: "begun", limit_ms });
    this.#context = context;
    this.#request = request;
    this.#unread = input;
    this.#limitMs = limit_ms;
    this.#turnBegan = this.#lastSent = now();
  }

  /** At most `most` characters of the next line, with its newline. The judge sends only ASCII. */
  read(most = Infinity): string {
    if (this.isOver || !this.#unread) this.#actOrEnd("waits_for_input");
    const text = this.#unread.slice(0, Math.min(most, this.#unread.indexOf("\n") + 1));
    this.#unread = this.#unread.slice(text.length);
    this.#hasRead = true;
    return text;
  }

  writeStdout(bytes: Uint8Array): void {
    this.#actOrEnd("writes_stdout", bytes);
  }

  writeStderr(bytes: Uint8Array): void {
    this.#actOrEnd("writes_stderr", bytes);
    // A loss is shown as it was played from a fresh start, so a warm game need not take the time.
    if (this.#request.is_fresh && this.#stderrWrites++ < WRITES_SENT_AHEAD) {
      this.#context.send({ kind: "stderr", text: decoder.decode(bytes.slice(0, BYTES_SENT_AHEAD)) });
    }
  }

  writeTrace(bytes: Uint8Array): void {
    this.#trace += decoder.decode(bytes);
  }

  /**
   * For a language that can call this while the bot computes. It ends a bot that hangs before the watchdog
   * has to, since Safari lets a loop in WebAssembly run on in a worker that was terminated.
   */
  endIfHung(): void {
    if (this.isOver || now() - this.#turnBegan < this.#limitMs) return;
    // The time counts from this call, in case the machine was asleep.
    this.#lateSince ??= now();
    if (now() - this.#lateSince < HUNG_AFTER_MS) return;
    this.isOver = this.hasHung = true;
    this.#context.send({ kind: "hung", processorShare: processorShare() });
    throw GAME_OVER;
  }

  /** Tells the engine what the bot did. Does nothing once the game is over. */
  act(action: BotAction, bytes?: Uint8Array): void {
    if (this.isOver) return;
    reserveStack(FRAMES_FOR_ENGINE);
    const event = { action, ms: now() - this.#turnBegan, has_read: this.#hasRead };
    for (const turn of this.#context.engine("bot_acts", event, bytes)) {
      this.#unsent.push(turn);
      if (turn.is_late && !this.#request.edit) this.#context.send({ kind: "late", processorShare: processorShare() });
      this.isOver = !turn.next;
      this.#unread += turn.next?.input ?? "";
      this.#limitMs = turn.next?.limit_ms ?? 0;
      this.#hasRead = false;
      this.#stderrWrites = 0;
      this.#turnBegan = now();
    }
    if (this.isOver && this.#trace) this.#context.send({ kind: "trace", text: this.#trace });
    const isDue = this.isOver || this.#request.is_fresh || this.#turnBegan - this.#lastSent > SEND_EVERY_MS;
    if (isDue && this.#unsent.length > 0) {
      this.#context.send({ kind: "turns", turns: this.#unsent });
      this.#unsent = [];
      this.#turnBegan = this.#lastSent = now();
    }
  }

  /**
   * The bot has met a limit of the browser. That ends the game with no verdict, and the run with it.
   * An edited or a traced copy of the bot only exits, since the fault may be the copy's.
   */
  refuse(text: string): void {
    if (this.#request.edit || this.#request.is_traced) this.act({ exits: { status: 1 } });
    if (!this.isOver) this.#context.send({ kind: "error", text, isBrowserLimit: true });
    this.isOver = true;
  }

  #actOrEnd(action: BotAction, bytes?: Uint8Array): void {
    // A bot that acts after its game has caught GAME_OVER, and may never stop.
    if (this.isOver) this.#context.send({ kind: "retired" });
    this.act(action, bytes);
    if (this.isOver) throw GAME_OVER;
  }
}

/** Makes a bot that recurses without end overflow its stack here, since an overflow inside the engine would corrupt it. */
function reserveStack(frames: number): number {
  return frames && 1 + reserveStack(frames - 1);
}
