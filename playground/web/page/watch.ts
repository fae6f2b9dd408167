// The Watch a game tab: a record or a log, dropped, chosen or pasted.

import { ReplayViewer } from "../../../report/pages/replay.js";
import type { Upload } from "../../bindings/Upload.ts";
import type { Engine } from "../engine.ts";
import { bringIntoView, byId, messageOf, showTab } from "./elements.ts";
import { type Opener, onChosenFile, textOf } from "./files.ts";

const MAX_MEGABYTES = 16;
const PASTED = "The text";

/** Returns the function that opens a file in this tab. */
export function setUpWatching(engine: Engine): Opener {
  const form = document.forms.namedItem("upload") as HTMLFormElement;
  const fields = byId("log-options").querySelectorAll("input");
  let name = PASTED;
  /** The fields were filled in for a text that has been watched, and so are not meant for the next. */
  let areFieldsUsed = false;

  const takeNewText = (newName: string) => {
    name = newName;
    if (areFieldsUsed) for (const field of fields) field.value = "";
    areFieldsUsed = false;
  };
  const clear = () => {
    showTab("watch");
    for (const id of ["watch-problem", "remarks", "watched-game"]) byId(id).replaceChildren();
  };
  const watch = () => {
    clear();
    const upload = { ...Object.fromEntries(new FormData(form)), name } as Upload;
    const { replay, message, needs_options } = engine("watch", upload);
    areFieldsUsed = true;
    byId(replay ? "remarks" : "watch-problem").textContent = message;
    const viewer = replay && new ReplayViewer(byId("watched-game"), replay);
    viewer?.takeKeysFrom(viewer.root);
    viewer?.root.focus({ preventScroll: true });
    byId("log-options").toggleAttribute("open", needs_options || [...fields].some((field) => field.value));
    bringIntoView(byId(replay && !needs_options ? "watched" : "games"));
    return replay ? undefined : message;
  };
  const open = async (file: File) => {
    try {
      byId("log").value = await textOf(file, MAX_MEGABYTES);
      takeNewText(file.name);
      return watch();
    } catch (error) {
      clear();
      byId("watch-problem").textContent = messageOf(error);
      return messageOf(error);
    }
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    watch();
  };
  byId("log").oninput = (event) => {
    // To type in a text, or to delete a part of it, is only to correct it.
    const isCorrection = byId("log").value && /^(insert(Text|LineBreak)|delete)/.test((event as InputEvent).inputType);
    if (!isCorrection) takeNewText(PASTED);
  };
  byId("log-options").oninput = () => {
    areFieldsUsed = false;
  };
  onChosenFile(byId("file"), open);
  return open;
}
