// One run, off the page's thread: the engine orders games, and the pool has them played.

import { type Finished, startEngine } from "../engine.ts";
import type { FromReferee, RunSetup } from "../messages.ts";
import { Pool } from "./pool.ts";

const TICK_MS = 50;

const tell = (message: FromReferee) => postMessage(message);
let stop = false;

self.onmessage = async ({ data, ports }: MessageEvent<RunSetup | "stop">) => {
  if (data === "stop") stop = true;
  else await run(data, ports[0]).then(tell, (error) => tell({ kind: "error", text: error.message }));
};

async function run({ engine: module, plan }: RunSetup, sandbox: MessagePort): Promise<FromReferee> {
  const engine = await startEngine(module);
  engine("begin_run", plan);
  return new Promise((resolve, reject) => {
    const began = performance.now();
    let games = 0;
    let isOver = false;
    let progress: FromReferee | undefined;

    const advance = (finished?: Finished) => {
      if (isOver) return;
      if (finished) games++;
      try {
        const step = engine("advance_run", { now_ms: performance.now() - began, stop, finished });
        for (const update of step.updates) {
          if (update.kind === "progress") progress = update;
          else tell(update);
        }
        isOver = step.is_over;
        if (isOver) resolve({ kind: "over", games });
        else pool.update(step.play, step.abandon);
      } catch (error) {
        isOver = true;
        reject(error);
      }
    };
    const pool = new Pool(sandbox, plan.jobs, advance, (message) => reject(new Error(message)));
    setInterval(() => {
      pool.tick(TICK_MS);
      advance();
      if (progress) tell(progress);
      progress = undefined;
    }, TICK_MS);
    advance();
  });
}
