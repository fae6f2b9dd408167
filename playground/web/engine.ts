// The engine as WebAssembly. Each type here mirrors one in ../src, which says what it means.

import type { Findings } from "../../report/pages/findings.js";
import type { Replay } from "../../report/pages/frames.js";

export type { Findings, Replay };

export type Pair = [number, number];
export type Episode = 1 | 2;

export type Order = { episode: number; size: number[]; start: number[]; jumps_allowed: number; bombs: number[][] };
export type Job = { kind: "test" } | { kind: "hunt"; seed: string } | { kind: "game"; order: Order };
export type Plan = { job: Job; episode: Episode; file: string; can_trace: boolean; jobs: number };
export type Ticket = { id: number; order: Order; needs_fresh_worker: boolean; is_traced: boolean };
export type Update =
  | { kind: "progress"; done: number; total: number; unit: string }
  | { kind: "game"; replay: Replay }
  | { kind: "note"; text: string }
  | { kind: "findings"; findings: Findings; json: string };
type Step = { play: Ticket[]; abandon: number[]; updates: Update[]; is_over: boolean };

export type Act =
  | "writes_stdout"
  | "writes_stderr"
  | "waits_for_input"
  | { exits: { status: number } }
  | { crashes: { reason: string } };
export type Prompt = { input: string; limit_ms: number };
export type EndedTurn = {
  reply: unknown;
  is_late: boolean;
  warning: string | null;
  next: Prompt | null;
};
export type Finished = {
  id: number;
  replies: unknown[];
  hang: { limit_ms: number; stderr: string } | null;
  warning: string | null;
  is_warm: boolean;
  trace: string;
};

export type Moves = { episode: Episode; side: number; is_evasive: boolean; seed: number; jumps: Pair[] };
export type Position =
  | { kind: "playing"; start: Pair; jumps_left: number; clues: string[]; possible: Pair[] }
  | { kind: "over"; replay: Replay };
export type Upload = Record<"name" | "text" | "size" | "jumps" | "start" | "bomb", string>;

/** What each call takes, and what it answers. */
type Calls = {
  starter: [{ template: string; episode: Episode }, string];
  play_by_hand: [Moves, Position];
  watch: [Upload, { replay: Replay; remarks: string }];
  begin_run: [Plan, null];
  advance_run: [{ now_ms: number; stop: boolean; finished?: Finished }, Step];
  begin_game: [{ order: Order; slowdown: number }, Prompt];
  bot_acts: [{ act: Act; ms: number; has_read: boolean }, EndedTurn[]];
};

/** Throws an error whose message is for the user. */
export type Engine = <Name extends keyof Calls>(name: Name, call: Calls[Name][0], bytes?: Uint8Array) => Calls[Name][1];

// Taken now, since a bot's worker takes most globals away from the bot, and the bot may change the rest.
const [encoder, decoder, { parse, stringify }] = [new TextEncoder(), new TextDecoder(), JSON];
const NO_BYTES = new Uint8Array();

/** The two imports are those of the crate wasm-minimal-protocol: it asks for the arguments, then hands over the answer. */
export async function startEngine(module: WebAssembly.Module): Promise<Engine> {
  let parts: Uint8Array[] = [];
  let answer = "";
  const instance = await WebAssembly.instantiate(module, {
    typst_env: {
      wasm_minimal_protocol_write_args_to_buffer(address: number) {
        const heap = new Uint8Array(memory.buffer);
        heap.set(parts[0], address);
        heap.set(parts[1], address + parts[0].length);
      },
      wasm_minimal_protocol_send_result_to_host(address: number, length: number) {
        answer = decoder.decode(new Uint8Array(memory.buffer, address, length));
      },
    },
  });
  const { memory, call } = instance.exports as { memory: WebAssembly.Memory; call: (a: number, b: number) => number };
  return (name, payload, bytes = NO_BYTES) => {
    parts = [encoder.encode(`{"${name}":${stringify(payload)}}`), bytes];
    if (call(parts[0].length, bytes.length) !== 0) throw new Error(answer);
    return parse(answer);
  };
}
