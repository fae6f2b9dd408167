// A worker that runs a JavaScript bot, with the judge's globals.

import type { GameRequest } from "../../bindings/GameRequest.ts";
import { hideBrowser, snapshotBuiltins } from "./builtins.ts";
import { format } from "./format.ts";
import { HOOKS, lineOfSyntaxError, Tracer, withHooks } from "./javascript-tracing.ts";
import { isStackOverflow, TOO_DEEP } from "./limits.ts";
import { serve } from "./serve.ts";
import { GAME_OVER, type Streams } from "./streams.ts";

const FILE = "bot.js";
/** How many lines of an uncaught error's stack are shown. */
const MAX_FRAMES = 10;

// These are saved now, before `hideBrowser` removes them.
const { setTimeout: startTimer, clearTimeout: stopTimer } = self;
const now = performance.now.bind(performance);
const ticks = new MessageChannel();
const encoder = new TextEncoder();

let streams: Streams;
/** Only a traced game has one. */
let tracer: Tracer | undefined;
const timers = new Set<number>();

addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});

serve(async ({ source, playsManyGames }) => {
  const bots = new Bots(source.replace(/^#!/, "//"));
  // The tracer has to see the bot's calls, behind its own.
  Object.assign(Error, { stackTraceLimit: 100 });
  hideBrowser();
  Object.assign(globalThis, judgesGlobals());
  const reset = playsManyGames ? snapshotBuiltins() : () => false;
  return { slowdown: 1, play: (game, request) => play(bots, game, request), reset };
});

type Bot = (require: unknown, module: object, exports: object, tracer?: Tracer) => void;

/** The bot as it is, traced, or edited. */
class Bots {
  readonly #source: string;
  readonly #plain: () => Bot;
  #traced?: () => Bot;

  constructor(source: string) {
    this.#source = source;
    this.#plain = compile(source);
  }

  forGame({ is_traced, edit }: GameRequest): Bot {
    if (edit) {
      const lines = this.#source.split("\n");
      lines[edit.line - 1] = edit.text;
      return compile(lines.join("\n"))();
    }
    if (!is_traced) return this.#plain();
    this.#traced ??= compile(withHooks(this.#source));
    return this.#traced();
  }
}

function sendSnapshot(snapshot: object): void {
  streams.writeTrace(encoder.encode(`${JSON.stringify(snapshot)}\n`));
}

/** Each call of the result makes a new function, so that nothing can be kept on it. */
function compile(source: string): () => Bot {
  try {
    // biome-ignore lint/security/noGlobalEval: running the bot's text is this worker's job
    return globalThis.eval(`() => function (require, module, exports, ${HOOKS}) {${source}\n}\n//# sourceURL=${FILE}`);
  } catch (error) {
    const line = lineOfSyntaxError(source);
    throw new Error(`${error}\n${line ? stackFrame(line) : ""}`);
  }
}

async function play(bots: Bots, game: Streams, request: GameRequest): Promise<void> {
  streams = game;
  tracer = request.is_traced ? new Tracer(FILE, sendSnapshot) : undefined;
  const module = { exports: {} };
  const require = Object.assign((name: string) => needsNode(`require("${name}")`), { main: module });
  try {
    bots.forGame(request)(require, module, module.exports, tracer);
  } catch (error) {
    crash(error);
  }
  // The bot's promises settle before the next task, and so cannot run on into the next game.
  await new Promise((resolve) => {
    ticks.port1.onmessage = resolve;
    ticks.port2.postMessage(null);
  });
  while (!game.isOver) {
    const isIdle = timers.size === 0;
    // Even then, the event for a rejected promise may still be on its way.
    await new Promise((resolve) => startTimer(resolve, 4));
    if (isIdle) game.act({ exits: { status: 0 } });
  }
  for (const timer of timers) cancel(timer);
}

function crash(error: unknown): void {
  if (error === GAME_OVER || streams.isOver) return;
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const lines = Array.from(stack.matchAll(/\bbot\.js:(\d+)/g), (frame) => Number(frame[1]));
  const frames = lines.slice(0, MAX_FRAMES).map(stackFrame);
  if (isStackOverflow(error)) streams.refuse(`${TOO_DEEP}\n${frames[0] ?? ""}`);
  else tracer?.crashed(error);
  streams.act("writes_stderr", encoder.encode(`Uncaught ${format([error])}\n${frames.join("")}`));
  streams.act({ exits: { status: 1 } });
}

function stackFrame(line: number): string {
  return `    at ${FILE}:${line}\n`;
}

function needsNode(what: string): never {
  streams.refuse(`${what} needs Node, which a browser lacks. A bot can read its input with readline().`);
  throw GAME_OVER;
}

function schedule(action: (...values: unknown[]) => void, ms = 0, ...values: unknown[]): number {
  const timer = startTimer(() => {
    timers.delete(timer);
    action(...values);
  }, ms);
  timers.add(timer);
  return timer;
}

function cancel(timer: number): void {
  timers.delete(timer);
  stopTimer(timer);
}

function judgesGlobals(): object {
  const bytes = (text: string | Uint8Array) => (typeof text === "string" ? encoder.encode(text) : text);
  const stdout = (text: string | Uint8Array) => {
    if (!streams.isOver) tracer?.printed(String(text));
    streams.writeStdout(bytes(text));
  };
  const stderr = (text: string | Uint8Array) => streams.writeStderr(bytes(text));
  const log = (...values: unknown[]) => stdout(`${format(values)}\n`);
  const error = (...values: unknown[]) => stderr(`${format(values)}\n`);
  const nanoseconds = () => BigInt(Math.round(now() * 1e6));
  const console = { log, info: log, debug: log, error, warn: error, trace: error };
  const process = {
    stdout: { write: stdout },
    stderr: { write: stderr },
    get stdin() {
      return needsNode("process.stdin");
    },
    exit: (status = 0) => {
      streams.act({ exits: { status: status & 255 } });
      throw GAME_OVER;
    },
    hrtime: Object.assign(
      ([seconds, nanos] = [0, 0]) => {
        const since = Number(nanoseconds()) - seconds * 1e9 - nanos;
        return [Math.floor(since / 1e9), since % 1e9];
      },
      { bigint: nanoseconds },
    ),
    env: {},
    argv: ["node", FILE],
  };
  return {
    global: globalThis,
    readline: () => {
      tracer?.reading();
      return streams.read().slice(0, -1);
    },
    print: log,
    printErr: error,
    console: {
      ...console,
      assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
      ...Object.fromEntries(
        ["table", "dir", "time", "timeEnd"].map((name) => [name, () => needsNode(`console.${name}`)]),
      ),
    },
    process,
    performance: { now },
    setTimeout: schedule,
    setImmediate: (action: () => void) => schedule(action),
    setInterval: () => needsNode("setInterval"),
    clearTimeout: cancel,
  };
}
