// The script of a saved page: it hands the page's data to the viewer for it.

import { showComparison } from "./comparison.js";
import { showFindings } from "./findings.js";
import { showReplay } from "./replay.js";

const { replay, findings, standings } = JSON.parse(document.getElementById("data")?.textContent ?? "");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

let remembering = 0;

/**
 * Keeps the turn in the address, for a reload. Browsers refuse a flood of changes, so it waits for a pause.
 * @param {number} turn
 */
function rememberTurn(turn) {
  clearTimeout(remembering);
  remembering = window.setTimeout(() => history.replaceState(null, "", `#turn=${turn}`), 100);
}

if (replay) {
  const turn = Number(location.hash.match(/^#turn=(\d+)$/)?.[1] ?? 1);
  showReplay(main, replay, { level: 1, turn, onTurn: rememberTurn, keysFrom: document.body });
}
if (findings) showFindings(main, findings, { level: 1 });
if (standings) showComparison(main, standings);
document.title = main.querySelector("h1")?.textContent ?? document.title;
