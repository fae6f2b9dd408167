// A worker that runs a Python bot.

import edits from "../../../referee/languages/python/edits.py?text";
import tracer from "../../../referee/languages/python/tracer.py?text";
import { Interpreter } from "./interpreter.ts";
import launcher from "./launch_bot.py?text";
import { serve } from "./serve.ts";
import { GAME_OVER, type Streams } from "./streams.ts";

/** About how many times slower Python is as WebAssembly. The benchmark measures it. */
const SLOWDOWN = 3;
/** Where launch_bot.py says why the bot cannot run here. */
const REFUSAL = "/tmp/refusal";

serve(async ({ python, source, isWarm }) => {
  if (!python) throw new Error("Python was not loaded");
  let streams: Streams | undefined;
  const interpreter = await Interpreter.start(python.module, new Uint8Array(python.library), {
    read: (most) => streams?.read(most) ?? "",
    writeStdout: (bytes) => streams?.writeStdout(bytes),
    writeStderr: (bytes) => streams?.writeStderr(bytes),
    writeTrace: (bytes) => streams?.writeTrace(bytes),
  });
  const { files } = interpreter;
  const refusal = () => new TextDecoder().decode(files.readFile(REFUSAL));
  files.writeFile(REFUSAL, "");
  files.writeFile("/home/bot.py", source);
  files.writeFile("/lib/python3.11/launch_bot.py", launcher);
  files.writeFile("/lib/python3.11/edits.py", edits);
  files.writeFile("/lib/python3.11/referee_tracer.py", tracer);
  const load = `__import__("launch_bot").load(warm=${isWarm ? "True" : "False"})`;
  if (interpreter.run(load) !== undefined) throw new Error(refusal());

  const restore = isWarm ? interpreter.snapshot() : () => false;
  // Loading the tracer takes far longer than a game, so it is done once, and has a snapshot of its own.
  let restoreTracer: (() => boolean) | undefined;
  const loadTracer = () => {
    if (restoreTracer?.()) return;
    interpreter.run('__import__("launch_bot").load_tracer()');
    restoreTracer = interpreter.snapshot();
  };
  return {
    slowdown: SLOWDOWN,
    reset: restore,
    play(game, { is_traced, edit }) {
      // A string in JSON is a string in Python too.
      const untraced = edit ? `play_edited(${edit.line}, ${JSON.stringify(edit.text)})` : "play()";
      const call = is_traced ? "trace()" : untraced;
      streams = game;
      try {
        if (is_traced) loadTracer();
        const status = interpreter.run(`__import__("launch_bot").${call}`) ?? 0;
        if (refusal()) game.refuse(refusal());
        game.act({ exits: { status: status & 255 } });
      } catch (error) {
        if (error !== GAME_OVER) game.act({ crashes: { reason: String(error) } });
      }
    },
  };
});
