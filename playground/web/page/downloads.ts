// The parts of the site that the page fetches for itself, each once.

import type { Language, Runtime } from "../messages.ts";

const runtimes: Partial<Record<Language, Runtime>> = {};

export async function fetchFile(name: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(name, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error(`Cannot load ${name}. Check the connection, and try again.`);
  return response.arrayBuffer();
}

/** `onSlowStart` is called if it has to download Python, which is large. */
export async function runtimeOf(language: Language, signal: AbortSignal, onSlowStart: () => void): Promise<Runtime> {
  if (language === "python" && !runtimes.python) {
    onSlowStart();
    const names = ["python-worker.js", "python.wasm", "python-start.zip", "python-library.zip"];
    const [script, wasm, start, library] = await Promise.all(names.map((name) => fetchFile(name, signal)));
    runtimes.python = { script, python: { wasm, start, library } };
  }
  runtimes[language] ??= { script: await fetchFile("javascript-worker.js", signal) };
  return runtimes[language];
}
