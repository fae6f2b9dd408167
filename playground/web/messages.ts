// The messages that the threads exchange.
//
//     page ──RunSetup──> referee's worker ──a port──> sandbox ──WorkerSetup──> bot's worker
//       │                      ^                         ^                          │
//       │                      └─────────────────────────┼──────FromBot─────────────┘
//       └──────────────────SandboxSetup──────────────────┘

import type { EndedTurn } from "../bindings/EndedTurn.ts";
import type { RunRequest } from "../bindings/RunRequest.ts";
import type { Update } from "../bindings/Update.ts";

export type Episode = 1 | 2;
export type Language = "python" | "javascript";

/** Two zip files: the modules that Python needs to start, with our own, and the rest of its library. */
export type PythonModules = { start: ArrayBuffer; library: ArrayBuffer };

/** The files that a bot's worker needs. The sandbox can fetch nothing, so the page sends them. */
export type Runtime = { script: ArrayBuffer; python?: { wasm: ArrayBuffer } & PythonModules };
export type SandboxSetup = Runtime & { engine: ArrayBuffer; source: string };

/** To the sandbox. A request to start a worker carries that worker's port. */
export type ToSandbox = { start: number; playsManyGames: boolean } | { end: number };

export type WorkerSetup = {
  engine: WebAssembly.Module;
  python?: { module: WebAssembly.Module } & PythonModules;
  source: string;
  playsManyGames: boolean;
};

/** A bot's worker is sent a `GameRequest` for each game, and answers with these. */
export type FromBot =
  /** It has begun the next game that it was sent. */
  | { kind: "begun"; limit_ms: number }
  /** A fresh game sends each turn as it ends. A warm one sends quick turns in batches. */
  | { kind: "turns"; turns: EndedTurn[] }
  /** The bot's stderr so far, sent early in case the turn never ends. */
  | { kind: "stderr"; text: string }
  /** All the output of the tracer, just before the last turn. */
  | { kind: "trace"; text: string }
  /** The bot ran out of time. A late bot's last turn follows, and one that has hung has none. */
  | { kind: "late" | "hung"; processorShare: number }
  /** It cannot undo what the last game did, and plays no more. */
  | { kind: "retired" }
  /** The bot cannot run here, which is not a lost game. */
  | RunFailure;

/** To the referee's worker, with the sandbox's port. After that it takes only "stop". */
export type RunSetup = { engine: WebAssembly.Module; request: RunRequest; language: Language };
export type FromReferee = Update | RunFailure | { kind: "over" };
/** It ends the run. `isBrowserLimit` is set if the bot may be fine, and only cannot run in a browser. */
export type RunFailure = { kind: "error"; text: string; isBrowserLimit?: boolean };
