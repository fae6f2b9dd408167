// The Watch a game tab: a record or a log, dropped, chosen or pasted.

import { showReplay } from "../../../report/pages/replay.js";
import type { Engine } from "../engine.ts";
import type { Upload } from "../types.ts";
import { byId, showTab } from "./elements.ts";

const MAX_MEGABYTES = 16;

export function setUpWatching(engine: Engine): void {
  const form = document.forms.namedItem("upload") as HTMLFormElement;
  const PASTED = "the pasted text";
  let name = PASTED;

  const clear = () => {
    showTab("watch");
    for (const id of ["watch-problem", "remarks", "watched-game"]) byId(id).replaceChildren();
  };
  const watch = () => {
    clear();
    const upload = { ...Object.fromEntries(new FormData(form)), name } as Upload;
    const { replay, message, needs_options } = engine("watch", upload);
    byId(replay ? "remarks" : "watch-problem").textContent = message;
    if (replay) showReplay(byId("watched-game"), replay);
    if (needs_options) byId("log-options").toggleAttribute("open", true);
  };
  const open = async (file: File | undefined) => {
    if (!file) return;
    const text = file.size > MAX_MEGABYTES * 1e6 ? undefined : await textOf(file).catch(() => undefined);
    if (text === undefined) {
      clear();
      byId("watch-problem").textContent =
        `Cannot read ${file.name}. A record or a log is a text file of under ${MAX_MEGABYTES} MB.`;
      return;
    }
    name = file.name;
    byId("log").value = text;
    watch();
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    watch();
  };
  byId("log").oninput = () => {
    name = PASTED;
  };
  byId("file").onchange = () => open(byId("file").files?.[0]);
  const takeFile = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  };
  // These capture the drop before the editor does, which would insert the record into the bot's code.
  addEventListener("dragover", takeFile, { capture: true });
  addEventListener("drop", takeFile, { capture: true });
}

/** Windows PowerShell saves text as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
