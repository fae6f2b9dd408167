// What is wrong with a bot: the diagnosis to fix first, and any others folded away.

import { append, button, prose } from "./dom.js";

/** @import { Replay } from "./frames.js" */

/**
 * @typedef {object} Diagnosis `report::diagnosis::Worded`
 * @property {string | null} mistake
 * @property {string[]} observed
 * @property {number | null} line
 * @property {{file: string | null, source_line: string | null, label: string, sentence: string} | null} code
 * @property {string[]} example One turn that goes wrong, and then what is wrong with it.
 * @property {string[]} stderr Of the turn that goes wrong.
 * @property {string[]} details
 * @property {string | null} rule
 * @property {string | null} fix
 * @property {string | null} tip
 * @property {string[]} method
 * @property {Replay | null} game That of the example.
 */

/** @typedef {(game: Replay) => void} Watch */

/**
 * @param {Element} parent
 * @param {Diagnosis[]} diagnoses
 * @param {Watch} watch Opens a game.
 */
export function showDiagnoses(parent, [first, ...others], watch) {
  if (first) showDiagnosis(parent, first, watch);
  if (others.length === 0) return;
  const folded = append(parent, "details", "", "other-diagnoses");
  append(folded, "summary", `${others.length} more to fix after that`);
  for (const diagnosis of others) showDiagnosis(folded, diagnosis, watch);
}

/**
 * @param {Element} parent
 * @param {Diagnosis} diagnosis
 * @param {Watch} watch
 */
function showDiagnosis(parent, diagnosis, watch) {
  const { observed, line, code, example, stderr, details, rule, fix, tip, method, game } = diagnosis;
  const part = append(parent, "div", "", "diagnosis");
  prose(append(part, "p"), "strong", observed[0]);
  if (observed.length > 1) prose(part, "p", observed.slice(1).join(" "));
  if (code?.source_line) {
    const excerpt = append(part, "div", "", "excerpt");
    append(excerpt, "p", `${code.file}:${line}`, "place quiet");
    append(excerpt, "pre", code.source_line.trim());
    prose(excerpt, "p", code.label, "finding");
  } else if (code) {
    prose(part, "p", code.sentence);
  }
  if (example.length) prose(part, "p", example.join(" "));
  if (stderr.length) append(part, "pre", stderr.join("\n"));
  if (details.length) prose(part, "p", details.join(" "));
  if (game) button(append(part, "p"), "Watch that turn", () => watch(game)).className = "wrong-turn";
  for (const [title, advice] of Object.entries({ "The rule:": rule, "To fix it:": fix, "To see more:": tip })) {
    if (advice) prose(part, "p", ` ${advice}`).prepend(append(part, "strong", title));
  }
  if (method.length === 0) return;
  const folded = append(part, "details", "", "method");
  append(folded, "summary", "Step by step: a search that passes");
  const steps = append(folded, "ol");
  for (const step of method) prose(steps, "li", step);
}
