// What the threads say to each other.
//
//     page ──RunSetup──> referee's worker ──a port──> sandbox ──WorkerSetup──> bot's worker
//       │                      ^                         ^                          │
//       │                      └─────────────────────────┼──────FromBot─────────────┘
//       └──────────────────SandboxSetup──────────────────┘

import type { EndedTurn, Plan, Ticket, Update } from "./engine.ts";

export type Language = "python" | "javascript";

/** What a bot's worker is made of. The sandbox can fetch nothing, so the page hands it all over. */
export type Runtime = { script: string; python?: { wasm: ArrayBuffer; library: ArrayBuffer } };
export type SandboxSetup = Runtime & { engine: ArrayBuffer; source: string };

/** To the sandbox. A request to start a worker carries that worker's port. */
export type ToSandbox = { start: number; isWarm: boolean } | { end: number };

export type WorkerSetup = {
  engine: WebAssembly.Module;
  python?: { module: WebAssembly.Module; library: ArrayBuffer };
  source: string;
  /** It will play many games. */
  isWarm: boolean;
};

export type ToBot = Ticket;
export type FromBot =
  /** It has begun the next game that it was sent. */
  | { kind: "begun"; limit_ms: number }
  /** A fresh worker sends each turn as it ends. A warm one saves up quick turns. */
  | { kind: "turns"; turns: EndedTurn[] }
  /** Written in a turn that may never end. */
  | { kind: "stderr"; text: string }
  /** From the tracer. */
  | { kind: "trace"; text: string }
  /** It cannot undo what the last game did, and plays no more. */
  | { kind: "spent" }
  /** The bot cannot run here, which is not a lost game. */
  | { kind: "refusal"; text: string };

/** To the referee's worker, with the sandbox's port. After that it takes only "stop". */
export type RunSetup = { engine: WebAssembly.Module; plan: Plan };
export type FromReferee = Update | { kind: "over"; games: number } | { kind: "error"; text: string };
