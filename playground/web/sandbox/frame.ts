// Starts and ends the bots' workers. It runs in a frame with no origin, and so with none of the
// page's storage, under a policy that allows no request (frame.html). Its workers inherit both.

import type { SandboxSetup, ToSandbox, WorkerSetup } from "../messages.ts";

async function serve(setup: SandboxSetup, referee: MessagePort): Promise<void> {
  const script = URL.createObjectURL(new Blob([setup.script], { type: "text/javascript" }));
  const engine = await WebAssembly.compile(setup.engine);
  const python = setup.python && {
    module: await WebAssembly.compile(setup.python.wasm),
    start: setup.python.start,
    library: setup.python.library,
  };
  const workers = new Map<number, Worker>();
  referee.onmessage = ({ data, ports }: MessageEvent<ToSandbox>) => {
    if ("end" in data) {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
      return;
    }
    const worker = new Worker(script);
    const { playsManyGames } = data;
    worker.postMessage({ engine, python, source: setup.source, playsManyGames } satisfies WorkerSetup, [...ports]);
    workers.set(data.start, worker);
  };
}

// Anywhere but in a sandboxed frame, this would run a stranger's code with the site's own rights.
if (origin === "null") {
  self.onmessage = ({ source, data, ports }: MessageEvent<SandboxSetup>) => {
    if (source === parent) serve(data, ports[0]);
  };
}
