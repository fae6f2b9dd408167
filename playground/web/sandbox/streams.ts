// A bot's stdin, stdout and stderr for one game. The engine judges each thing that the bot does.

import type { Act, EndedTurn, Engine, Ticket } from "../engine.ts";
import type { FromBot } from "../messages.ts";

/** Thrown through the bot, to end it once its game is over. */
export const GAME_OVER = Object.freeze(new Error("the game is over"));

/** How much of a turn's stderr is sent ahead, in case the turn never ends. */
const [WRITES_SENT_AHEAD, BYTES_SENT_AHEAD] = [40, 200];

/** A message costs more than a quick turn, so a warm worker keeps turns back for this long. */
const SEND_EVERY_MS = 20;
const TRACING_SLOWDOWN = 10;
const FRAMES_FOR_ENGINE = 1000;

const now = performance.now.bind(performance);
const decoder = new TextDecoder();

export type Seat = { engine: Engine; send: (message: FromBot) => void; slowdown: number; isWarm: boolean };

export class Streams {
  isOver = false;
  readonly #seat: Seat;
  #unread: string;
  #hasRead = false;
  #stderrWrites = 0;
  #turnBegan: number;
  #lastSent: number;
  #unsent: EndedTurn[] = [];

  constructor(seat: Seat, { order, is_traced }: Ticket) {
    const slowdown = seat.slowdown * (is_traced ? TRACING_SLOWDOWN : 1);
    const { input, limit_ms } = seat.engine("begin_game", { order, slowdown });
    seat.send({ kind: "begun", limit_ms });
    this.#seat = seat;
    this.#unread = input;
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
    // A loss is shown as a fresh worker played it, so a warm one need not take the time.
    if (!this.#seat.isWarm && this.#stderrWrites++ < WRITES_SENT_AHEAD) {
      this.#seat.send({ kind: "stderr", text: decoder.decode(bytes.slice(0, BYTES_SENT_AHEAD)) });
    }
  }

  writeTrace(bytes: Uint8Array): void {
    this.#seat.send({ kind: "trace", text: decoder.decode(bytes) });
  }

  /** Does nothing once the game is over. */
  act(act: Act, bytes?: Uint8Array): void {
    if (this.isOver) return;
    reserveStack(FRAMES_FOR_ENGINE);
    const moment = { act, ms: now() - this.#turnBegan, has_read: this.#hasRead };
    for (const turn of this.#seat.engine("bot_acts", moment, bytes)) {
      this.#unsent.push(turn);
      this.isOver = !turn.next;
      this.#unread += turn.next?.input ?? "";
      this.#hasRead = false;
      this.#stderrWrites = 0;
      this.#turnBegan = now();
    }
    const isDue = this.isOver || !this.#seat.isWarm || this.#turnBegan - this.#lastSent > SEND_EVERY_MS;
    if (isDue && this.#unsent.length > 0) {
      this.#seat.send({ kind: "turns", turns: this.#unsent });
      this.#unsent = [];
      this.#turnBegan = this.#lastSent = now();
    }
  }

  /** Ends the game with no verdict, and the run with it. */
  refuse(text: string): never {
    this.isOver = true;
    this.#seat.send({ kind: "refusal", text });
    throw GAME_OVER;
  }

  #actOrEnd(act: Act, bytes?: Uint8Array): void {
    // The bot has caught GAME_OVER, and may never stop.
    if (this.isOver) this.#seat.send({ kind: "spent" });
    this.act(act, bytes);
    if (this.isOver) throw GAME_OVER;
  }
}

/** A bot that recurses without end must run out of stack here. The engine would not survive it. */
function reserveStack(frames: number): number {
  return frames && 1 + reserveStack(frames - 1);
}
