// Calls into the engine, which is WebAssembly built from ../src.

import type { Answer } from "../bindings/Answer.ts";
import type { Call } from "../bindings/Call.ts";

/** `Call` and `Answer` are unions of objects with one key each, which is the name of the call. */
type NameOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Name extends string> = Union extends Record<Name, infer Value> ? Value : never;

/** Throws an error whose message is for the user. */
export type Engine = <Name extends NameOf<Call>>(
  name: Name,
  payload: ValueOf<Call, Name>,
  bytes?: Uint8Array,
) => ValueOf<Answer, Name>;

// These are saved now, since a bot's worker takes most globals away from the bot, and the bot may change the rest.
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
    return parse(answer)[name];
  };
}
