// CPython from Pyodide's build, driven through its C interface.
//
// Pyodide's own start also builds a bridge to JavaScript, which takes a second and which a bot
// should not have. Without it, all of Python's state is in its memory, so a copy of that memory
// does what a fork does on the command line, and a copy from before Python's start is a new process.

import "pyodide/pyodide.asm.js";

/** The parts of Emscripten's module that we use. */
type Emscripten = {
  HEAPU8: Uint8Array;
  ENV: Record<string, string>;
  FS: {
    streams: (Stream | null)[];
    open(path: string, mode: string): Stream;
    chdir(path: string): void;
    mkdirTree(path: string): void;
    writeFile(path: string, data: string | Uint8Array): void;
    readFile(path: string): Uint8Array;
  };
  wasmTable: WebAssembly.Table;
  ___stack_pointer: WebAssembly.Global;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  _sbrk(more: 0): number;
  _Py_InitializeEx(signals: 0): void;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
};
type Stream = { fd: number; tty?: object; stream_ops: object };
declare function _createPyodideModule(settings: object): Promise<Emscripten>;

type Writer = "writeStdout" | "writeStderr" | "writeTrace";
/** What Python's file descriptors 0 to 3 are connected to. */
export type Terminal = { read(most: number): string } & Record<Writer, (bytes: Uint8Array) => void>;

const PAGE = 1 << 16;
/** The judge's 768 MB. Past it, Python raises a MemoryError. */
const MEMORY = { initial: (20 << 20) / PAGE, maximum: (768 << 20) / PAGE };
/** The stack lies between the static data and the heap, and holds nothing between two calls. */
const STACK_SIZE = 5 << 20;
const FILE_CHANGES = ["chdir", "chmod", "mknod", "rename", "rmdir", "symlink", "truncate", "unlink", "utime", "write"];

export class Interpreter {
  readonly #module: Emscripten;

  private constructor(module: Emscripten) {
    this.#module = module;
  }

  /**
   * Loads Python, and does not start it. `modules` is a zip file of those that it needs to start.
   * `onProgress` is called now and then while Python runs, and may throw to end it.
   */
  static async load(
    wasm: WebAssembly.Module,
    modules: Uint8Array,
    terminal: Terminal,
    onProgress: () => void,
  ): Promise<Interpreter> {
    const module = await _createPyodideModule({
      API: {},
      noInitialRun: true,
      wasmMemory: new WebAssembly.Memory(MEMORY),
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: unknown, module: unknown) => void) {
        let calls = 0;
        // Python calls this every few microseconds, to ask for a signal.
        imports.env._Py_CheckEmscriptenSignals_Helper = () => {
          if (++calls % 1000 === 0) onProgress();
          return 0;
        };
        WebAssembly.instantiate(wasm, imports).then((instance) => receive(instance, wasm));
        return {};
      },
      preRun: [({ ENV }: Emscripten) => Object.assign(ENV, { PYTHONHOME: "/", PYTHONDONTWRITEBYTECODE: "1" })],
    });
    module.FS.mkdirTree("/lib/python3.11");
    module.FS.writeFile("/lib/python311.zip", modules);
    module.FS.open("/dev/null", "w");
    connect(module.FS.streams as Stream[], terminal);
    module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    return new Interpreter(module);
  }

  /** Each start has a new seed for its hashes, as each process has. */
  start(): void {
    this.#module._Py_InitializeEx(0);
  }

  get files(): Emscripten["FS"] {
    return this.#module.FS;
  }

  /** Returns the exit status if the code ended Python, and otherwise nothing. */
  run(code: string): number | undefined {
    try {
      if (this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(code)) !== 0) return 1;
    } catch (error) {
      const { name, status } = error as { name?: string; status?: number };
      if (name !== "ExitStatus") throw error;
      return status;
    }
  }

  /** Returns a function that puts Python's memory back as it is now. */
  snapshot(): () => void {
    const module = this.#module;
    const stackTop: number = module.___stack_pointer.value;
    const statics = module.HEAPU8.slice(0, stackTop - STACK_SIZE);
    const heap = module.HEAPU8.slice(stackTop, module._sbrk(0));
    return () => {
      module.___stack_pointer.value = stackTop;
      module.HEAPU8.set(statics);
      module.HEAPU8.set(heap, stackTop);
    };
  }

  /**
   * Returns a function that tells whether the files, and the table of functions that `ctypes` adds to, are still as
   * they are now. Both are kept outside Python's memory, so a snapshot cannot put them back.
   */
  watchFiles(): () => boolean {
    const { FS, wasmTable } = this.#module;
    const functions = wasmTable.length;
    const streams = [...FS.streams];
    const operations = FS as unknown as Record<string, (target: Stream, ...rest: unknown[]) => unknown>;
    let hasChanged = false;
    for (const name of FILE_CHANGES) {
      const operation = operations[name];
      operations[name] = (target, ...rest) => {
        hasChanged ||= name !== "write" || target.fd > 3;
        return operation(target, ...rest);
      };
    }
    return () =>
      !hasChanged &&
      wasmTable.length === functions &&
      FS.streams.every((stream, number) => stream === (streams[number] ?? null));
  }
}

/** As on the command line, only stdout is a terminal, so that each of its lines is sent at once. */
function connect([stdin, stdout, stderr, trace]: Stream[], terminal: Terminal): void {
  type Transfer = (stream: Stream, memory: Int8Array, start: number, length: number) => number;
  const read: Transfer = (_, memory, start, length) => {
    const text = terminal.read(length);
    for (let at = 0; at < text.length; at++) memory[start + at] = text.charCodeAt(at);
    return text.length;
  };
  const writer =
    (name: Writer): Transfer =>
    (_, memory, start, length) => {
      if (length > 0) terminal[name](new Uint8Array(memory.buffer, start, length));
      return length;
    };
  stdin.tty = stderr.tty = undefined;
  stdin.stream_ops = { read };
  stdout.stream_ops = { write: writer("writeStdout") };
  stderr.stream_ops = { write: writer("writeStderr") };
  trace.stream_ops = { write: writer("writeTrace") };
}
