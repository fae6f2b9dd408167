// Files that the user chooses, or drops on the page.

import type { Language } from "../messages.ts";
import { byId } from "./elements.ts";
import { OTHER_LANGUAGES } from "./other-language.ts";

/** Opens a file and shows the outcome. If it was refused, it also returns why. */
export type Opener = (file: File) => Promise<string | undefined>;

const EXTENSIONS: Record<string, Language | undefined> = {
  py: "python",
  py3: "python",
  js: "javascript",
  mjs: "javascript",
  cjs: "javascript",
};

function extensionOf({ name }: File): string {
  return name.toLowerCase().split(".").at(-1) ?? "";
}

export function languageOf(file: File): Language | undefined {
  return EXTENSIONS[extensionOf(file)];
}

/** The name of the file's language, if that is one of the judge's others. */
export function otherLanguageOf(file: File): string | undefined {
  return OTHER_LANGUAGES.find(([, extensions]) => extensions.includes(extensionOf(file)))?.[0];
}

export function isSourceFile(file: File): boolean {
  return Boolean(languageOf(file) ?? otherLanguageOf(file));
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

export function onDroppedFile(open: Opener): void {
  const take = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") void openAll([...event.dataTransfer.files], open);
  };
  // These capture the drop before the editor does, which would insert the file into the bot's code.
  addEventListener("dragover", take, { capture: true });
  addEventListener("drop", take, { capture: true });
}

/** Each file's outcome takes the place of the one before, so those of several files are also listed. */
async function openAll(files: File[], open: Opener): Promise<void> {
  const refusals: (string | undefined)[] = [];
  for (const file of files) refusals.push(await open(file));
  if (files.length < 2) return;
  const lastOpened = files[refusals.lastIndexOf(undefined)];
  if (lastOpened && refusals.at(-1)) await open(lastOpened);
  byId("notice").textContent = files.map(({ name }, index) => refusals[index] ?? `${name} was opened.`).join("\n");
}
