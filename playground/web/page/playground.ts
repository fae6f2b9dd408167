// The page's entry: it loads the engine, and wires up the editor and the three tabs.

import "./playground.css";
import { startEngine } from "../engine.ts";
import { setUpPlayByHand } from "./by-hand.ts";
import { fetchFile } from "./downloads.ts";
import { byId, messageOf, showTab } from "./elements.ts";
import { isSourceFile, onDroppedFile } from "./files.ts";
import { Results } from "./results.ts";
import { setUpWatching } from "./watch.ts";
import { Workbench } from "./workbench.ts";

try {
  const bytes = await fetchFile("engine.wasm");
  const module = await WebAssembly.compile(bytes);
  const engine = await startEngine(module);
  const workbench = new Workbench(engine);
  new Results({ bytes, module }, workbench);
  await workbench.start();
  setUpPlayByHand(engine);
  const watchFile = setUpWatching(engine);
  onDroppedFile((file) => (isSourceFile(file) ? workbench.openFile(file) : watchFile(file)));
  for (const tab of byId("tabs").querySelectorAll("button")) {
    tab.onclick = () => showTab(tab.getAttribute("aria-controls") ?? "");
  }
  byId("loading").remove();
  document.querySelector("main")?.removeAttribute("hidden");
} catch (error) {
  byId("loading").textContent = messageOf(error);
}
