// The life of a bot's worker, in either language: load the bot, then play each game that is sent.

import { startEngine } from "../engine.ts";
import type { FromBot, ToBot, WorkerSetup } from "../messages.ts";
import { Streams } from "./streams.ts";

export type Player = {
  /** How many times the judge's time a turn may take. */
  slowdown: number;
  /** Runs the bot until its game is over. */
  play(streams: Streams, ticket: ToBot): void | Promise<void>;
  /** Undoes what the last game did. False if that cannot be done. */
  reset(): boolean;
};

/** `load` throws if the bot cannot start, with a message for the user. */
export function serve(load: (setup: WorkerSetup) => Promise<Player>): void {
  const begin = async ({ data: setup, ports: [port] }: MessageEvent<WorkerSetup>) => {
    const send: (message: FromBot) => void = port.postMessage.bind(port);
    try {
      const orders = new Inbox(port);
      const engine = await startEngine(setup.engine);
      const player = await load(setup);
      const seat = { engine, send, slowdown: player.slowdown, isWarm: setup.isWarm };
      do {
        const ticket = await orders.next();
        await player.play(new Streams(seat, ticket), ticket);
      } while (setup.isWarm && player.reset());
      send({ kind: "spent" });
    } catch (error) {
      send({ kind: "refusal", text: error instanceof Error ? error.message : String(error) });
    }
  };
  addEventListener("message", begin, { once: true });
}

class Inbox {
  readonly #waiting: ToBot[] = [];
  #wake = () => {};

  constructor(port: MessagePort) {
    port.onmessage = ({ data }: MessageEvent<ToBot>) => {
      this.#waiting.push(data);
      this.#wake();
    };
  }

  async next(): Promise<ToBot> {
    for (;;) {
      const order = this.#waiting.shift();
      if (order) return order;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}
