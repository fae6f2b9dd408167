// One run, off the page's thread: the engine requests games, and the pool has them played.

import type { FinishedGame } from "../../bindings/FinishedGame.ts";
import { startEngine } from "../engine.ts";
import type { FromReferee, RunSetup } from "../messages.ts";
import { Pool } from "./pool.ts";

const TICK_MS = 50;

const send = (message: FromReferee) => postMessage(message);
let stop = false;

self.onmessage = async ({ data, ports }: MessageEvent<RunSetup | "stop">) => {
  if (data === "stop") stop = true;
  else await run(data, ports[0]).then(send, (error) => send({ kind: "error", text: error.message }));
};

async function run({ engine: module, request, language }: RunSetup, sandbox: MessagePort): Promise<FromReferee> {
  const engine = await startEngine(module);
  engine("begin_run", request);
  return new Promise((resolve, reject) => {
    const began = performance.now();
    let isOver = false;
    let progress: FromReferee | undefined;

    const advance = (finished?: FinishedGame) => {
      if (isOver) return;
      try {
        const commands = engine("advance_run", { now_ms: performance.now() - began, stop, finished: finished ?? null });
        for (const update of commands.show) {
          if (update.kind === "progress") progress = update;
          else send(update);
        }
        isOver = commands.is_over;
        if (isOver) resolve({ kind: "over" });
        else pool.update(commands.play, commands.abandon);
      } catch (error) {
        isOver = true;
        reject(error);
      }
    };
    const pool = new Pool({ sandbox, jobs: request.jobs, language, deliver: advance, tellPage: send });
    setInterval(() => {
      pool.tick(TICK_MS);
      advance();
      if (progress) send(progress);
      progress = undefined;
    }, TICK_MS);
    advance();
  });
}
