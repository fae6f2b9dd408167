// The Watch a game tab: a record or a log, dropped, chosen or pasted.

import { showReplay } from "../../../report/pages/replay.js";
import type { Engine, Upload } from "../engine.ts";
import { byId, messageOf, showTab } from "./elements.ts";

const MOST_MEGABYTES = 16;

export function offerWatching(engine: Engine): void {
  const form = document.forms.namedItem("upload") as HTMLFormElement;
  const PASTED = "the pasted text";
  let name = PASTED;

  const clear = () => {
    showTab("watch");
    for (const id of ["watch-problem", "remarks", "watched-game"]) byId(id).replaceChildren();
  };
  const watch = () => {
    clear();
    try {
      const { replay, remarks } = engine("watch", { ...Object.fromEntries(new FormData(form)), name } as Upload);
      byId("remarks").textContent = remarks;
      showReplay(byId("watched-game"), replay);
    } catch (error) {
      byId("watch-problem").textContent = messageOf(error);
    }
    // The message may ask for one of them.
    if (/--(size|jumps|start|bomb)/.test(byId("watch-problem").textContent + byId("remarks").textContent)) {
      byId("log-options").toggleAttribute("open", true);
    }
  };
  const open = async (file: File | undefined) => {
    if (!file) return;
    const text = file.size > MOST_MEGABYTES * 1e6 ? undefined : await textOf(file).catch(() => undefined);
    if (text === undefined) {
      clear();
      byId("watch-problem").textContent =
        `Cannot read ${file.name}. A record or a log is a text file of under ${MOST_MEGABYTES} MB.`;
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
  // Before the editor, which would put the record into the bot.
  addEventListener("dragover", takeFile, { capture: true });
  addEventListener("drop", takeFile, { capture: true });
}

/** Windows PowerShell saves text as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
