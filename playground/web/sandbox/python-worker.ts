// A worker that runs a Python bot. Each game begins from one of three snapshots of Python's memory:
//
//     not started ──start, compile the bot──> loaded ──compile it for the tracer──> ready to trace
//     a fresh game                            a warm game                           a traced game
//
// A fresh game so starts Python anew, in a tenth of the time that a new worker would take.

import type { GameRequest } from "../../bindings/GameRequest.ts";
import { Interpreter, type Terminal } from "./interpreter.ts";
import { isStackOverflow, TOO_DEEP } from "./limits.ts";
import { serve } from "./serve.ts";
import { GAME_OVER, type Streams } from "./streams.ts";

/** About how many times slower Python is as WebAssembly. The benchmark measures it. */
const SLOWDOWN = 3;
/** Where launch_bot.py says why the bot cannot run here. */
const REFUSAL = "/tmp/refusal";

serve(async ({ python, source }) => {
  if (!python) throw new Error("Python was not loaded");
  let streams: Streams | undefined;
  const terminal: Terminal = {
    read: (most) => streams?.read(most) ?? "",
    writeStdout: (bytes) => streams?.writeStdout(bytes),
    writeStderr: (bytes) => streams?.writeStderr(bytes),
    writeTrace: (bytes) => streams?.writeTrace(bytes),
  };
  const interpreter = await Interpreter.load(python.module, new Uint8Array(python.start), terminal, () =>
    streams?.endIfHung(),
  );
  const { files } = interpreter;
  const refusal = () => new TextDecoder().decode(files.readFile(REFUSAL));
  files.writeFile(REFUSAL, "");
  files.writeFile("/home/bot.py", source);
  files.writeFile("/lib/library.zip", new Uint8Array(python.library));
  files.chdir("/home");
  const areFilesUnchanged = interpreter.watchFiles();

  const launch = (call: string) => interpreter.run(`__import__("launch_bot").${call}`);
  const restoreNotStarted = interpreter.snapshot();
  interpreter.start();
  if (launch("load(warm=True)") !== undefined) throw new Error(refusal());
  const restoreLoaded = interpreter.snapshot();
  let restoreReadyToTrace: (() => void) | undefined;

  const prepare = ({ is_traced, is_fresh }: GameRequest) => {
    if (is_traced && restoreReadyToTrace) {
      restoreReadyToTrace();
    } else if (is_traced) {
      restoreLoaded();
      launch("load_tracer()");
      restoreReadyToTrace = interpreter.snapshot();
    } else if (is_fresh) {
      restoreNotStarted();
      interpreter.start();
      launch("load(warm=False)");
    } else {
      restoreLoaded();
    }
  };
  return {
    slowdown: SLOWDOWN,
    reset: areFilesUnchanged,
    play(game, request) {
      const { is_traced, edit } = request;
      // A string in JSON is a string in Python too.
      const untraced = edit ? `play_edited(${edit.line}, ${JSON.stringify(edit.text)})` : "play()";
      streams = game;
      try {
        prepare(request);
        const status = launch(is_traced ? "trace()" : untraced) ?? 0;
        if (refusal()) game.refuse(`${refusal()}`);
        game.act({ exits: { status: status & 255 } });
      } catch (error) {
        if (error === GAME_OVER) return;
        game.refuse(isStackOverflow(error) ? TOO_DEEP : `Python failed in this browser: ${error}`);
      }
    },
  };
});
