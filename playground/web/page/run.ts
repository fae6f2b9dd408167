// One run of the bot. It gets a sandbox and a referee of its own, and removes both when it ends.

import javascriptEntry from "../../../referee/languages/javascript/language.toml?text";
import pythonEntry from "../../../referee/languages/python/language.toml?text";
import type { RunRequest } from "../../bindings/RunRequest.ts";
import type { Update } from "../../bindings/Update.ts";
import type { FromReferee, RunSetup, SandboxSetup } from "../messages.ts";
import { fileName } from "./bot.ts";
import type { NamedBot } from "./bot-list.ts";
import { runtimeOf } from "./downloads.ts";

export type EngineFile = { bytes: ArrayBuffer; module: WebAssembly.Module };

/** The bot may be fine, and only cannot run in a browser. */
export class BrowserLimit extends Error {}

const LANGUAGE_ENTRIES = { python: pythonEntry, javascript: javascriptEntry };

/** The referee's worker is idle for most of the time, and needs no core of its own. */
const JOBS = Math.min(4, navigator.hardwareConcurrency);

/**
 * After `stop`, a run still reports what it has found.
 * Throws if the bot cannot start, with a message for the user.
 */
export async function run(
  engine: EngineFile,
  bot: NamedBot,
  settings: Pick<RunRequest, "task" | "seed" | "seconds" | "timeout">,
  stop: AbortSignal,
  show: (update: Update) => void,
): Promise<void> {
  const showProgress = (text: string) => show({ kind: "progress", text, share: null });
  const runtime = await runtimeOf(bot.language, stop, () => showProgress("Loading Python, 6 MB, only this once…"));
  showProgress("Starting the bot…");
  const referee = new Worker("referee-worker.js");
  const sandbox = Object.assign(document.createElement("iframe"), { src: "sandbox.html", hidden: true });
  sandbox.setAttribute("sandbox", "allow-scripts");
  try {
    await new Promise<void>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      const setup: SandboxSetup = { ...runtime, engine: engine.bytes, source: bot.code };
      sandbox.onload = () => sandbox.contentWindow?.postMessage(setup, "*", [port1]);
      document.body.append(sandbox);

      const request = {
        ...settings,
        episode: bot.episode,
        file: fileName(bot),
        code: bot.code,
        language_entry: LANGUAGE_ENTRIES[bot.language],
        jobs: JOBS,
      };
      referee.postMessage({ engine: engine.module, request, language: bot.language } satisfies RunSetup, [port2]);
      referee.onerror = () => reject(new Error("Cannot load referee-worker.js. Check the connection, and try again."));
      referee.onmessage = ({ data }: MessageEvent<FromReferee>) => {
        if (data.kind === "over") resolve();
        else if (data.kind === "error")
          reject(data.isBrowserLimit ? new BrowserLimit(data.text) : new Error(data.text));
        else show(data);
      };
      if (stop.aborted) referee.postMessage("stop");
      stop.addEventListener("abort", () => referee.postMessage("stop"));
    });
  } finally {
    referee.terminate();
    sandbox.remove();
  }
}
