// The main loop of a bot's worker, in either language: load the bot, then play each game that is sent.

import type { GameRequest } from "../../bindings/GameRequest.ts";
import { startEngine } from "../engine.ts";
import type { FromBot, WorkerSetup } from "../messages.ts";
import { Streams } from "./streams.ts";

export type Player = {
  /** The factor on each time limit, for a language that is slower in a browser. */
  slowdown: number;
  /** Runs the bot until its game is over. */
  play(streams: Streams, request: GameRequest): void | Promise<void>;
  /** Gets ready for another game. False if the last one did what cannot be undone. */
  reset(): boolean;
};

/** `load` throws if the bot cannot start, with a message for the user. */
export function serve(load: (setup: WorkerSetup) => Promise<Player>): void {
  const begin = async ({ data: setup, ports: [port] }: MessageEvent<WorkerSetup>) => {
    const send: (message: FromBot) => void = port.postMessage.bind(port);
    try {
      const inbox = new ReadableStream<GameRequest>({
        start(queue) {
          port.onmessage = ({ data }) => queue.enqueue(data);
        },
      }).getReader();
      const engine = await startEngine(setup.engine);
      const player = await load(setup);
      const context = { engine, send, slowdown: player.slowdown };
      let streams: Streams;
      do {
        const request = (await inbox.read()).value as GameRequest;
        streams = new Streams(context, request);
        await player.play(streams, request);
        // After a hang, the games in the inbox may no longer be wanted, and each could take as long.
      } while (setup.playsManyGames && !streams.hasHung && player.reset());
      send({ kind: "retired" });
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      send({ kind: "error", text });
    }
  };
  addEventListener("message", begin, { once: true });
}
