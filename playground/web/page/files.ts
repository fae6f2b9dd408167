// Files that the user chooses, or drops on the page.

import type { Language } from "../messages.ts";

const EXTENSIONS: Record<string, Language | undefined> = {
  py: "python",
  py3: "python",
  js: "javascript",
  mjs: "javascript",
  cjs: "javascript",
};
/** The judge's other languages. */
const OTHER_SOURCE =
  /\.(c|cc|cpp|cs|clj|d|dart|fs|go|groovy|hs|java|kt|lua|m|ml|pas|php|pl|rb|rs|scala|sh|swift|ts|vb)$/i;

export function languageOf({ name }: File): Language | undefined {
  return EXTENSIONS[name.toLowerCase().split(".").at(-1) ?? ""];
}

export function isSourceFile(file: File): boolean {
  return Boolean(languageOf(file)) || OTHER_SOURCE.test(file.name);
}

/** Rejects with a message for the user. */
export function textOf(file: File, maxMegabytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(`Cannot read ${file.name}. Give a text file of under ${maxMegabytes} MB.`));
    if (file.size > maxMegabytes * 1e6) return fail();
    // Unlike `file.text()`, this also reads the UTF-16 in which Windows PowerShell saves text.
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: fail });
    reader.readAsText(file);
  });
}

export function onChosenFile(input: HTMLInputElement, open: (file: File) => void): void {
  input.onchange = () => {
    const file = input.files?.[0];
    // Otherwise, choosing the same file again would change nothing and go unnoticed.
    input.value = "";
    if (file) open(file);
  };
}

export function onDroppedFile(open: (file: File) => void): void {
  const take = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") Array.from(event.dataTransfer.files).forEach(open);
  };
  // These capture the drop before the editor does, which would insert the file into the bot's code.
  addEventListener("dragover", take, { capture: true });
  addEventListener("drop", take, { capture: true });
}
