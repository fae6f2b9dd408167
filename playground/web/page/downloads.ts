// The parts of the site that the page fetches for itself, each once.

import type { Language, Runtime } from "../messages.ts";

/** Set by the build, since a server that compresses does not tell the length. */
declare const PYTHON_BYTES: number;

const runtimes: Partial<Record<Language, Runtime>> = {};

export async function fetchFile(name: string, signal?: AbortSignal, onBytes?: (count: number) => void): Promise<Blob> {
  const response = await fetch(name, { signal }).catch(() => undefined);
  if (!response?.ok || !response.body) throw new Error(`Cannot load ${name}. Check the connection, and try again.`);
  const reader = response.body.getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes?.(part.value.length);
  }
  return new Blob(parts);
}

export async function runtimeOf(
  language: Language,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Runtime> {
  runtimes[language] ??= await (language === "python" ? fetchPython(signal, onProgress) : fetchJavaScript(signal));
  return runtimes[language];
}

async function fetchJavaScript(signal: AbortSignal): Promise<Runtime> {
  return { script: await (await fetchFile("javascript-worker.js", signal)).text() };
}

async function fetchPython(signal: AbortSignal, onProgress: (share: number) => void): Promise<Runtime> {
  let loaded = 0;
  const count = (bytes: number) => {
    loaded += bytes;
    onProgress(loaded / PYTHON_BYTES);
  };
  onProgress(0);
  const names = ["python-worker.js", "python.wasm", "python-start.zip", "python-library.zip"];
  const [script, wasm, start, library] = await Promise.all(names.map((name) => fetchFile(name, signal, count)));
  return {
    script: await script.text(),
    python: { wasm: await wasm.arrayBuffer(), start: await start.arrayBuffer(), library: await library.arrayBuffer() },
  };
}
