// What is wrong with a bot: the diagnosis to fix first, and any others folded away.

import { append } from "./dom.js";

/**
 * @typedef {object} Diagnosis `report::diagnosis::Worded`
 * @property {string[]} observed
 * @property {number | null} line
 * @property {{file: string | null, source_line: string | null, label: string, sentence: string} | null} code
 * @property {string[]} example One turn that goes wrong, and then why it is wrong, or its twin that goes right.
 * @property {string[]} stderr Of the turn that goes wrong.
 * @property {string | null} fix
 * @property {string | null} tip
 */

/**
 * @param {Element} parent
 * @param {Diagnosis[]} diagnoses
 */
export function showDiagnoses(parent, [first, ...others]) {
  if (first) showDiagnosis(parent, first);
  if (others.length === 0) return;
  const folded = append(parent, "details", "", "other-diagnoses");
  append(folded, "summary", `${others.length} more to fix after that`);
  for (const diagnosis of others) showDiagnosis(folded, diagnosis);
}

/**
 * @param {Element} parent
 * @param {Diagnosis} diagnosis
 */
function showDiagnosis(parent, { observed: [lead, ...observed], line, code, example, stderr, fix, tip }) {
  const part = append(parent, "div", "", "diagnosis");
  append(append(part, "p"), "strong", lead);
  if (observed.length) append(part, "p", observed.join(" "));
  if (code?.source_line) {
    const excerpt = append(part, "div", "", "excerpt");
    append(excerpt, "p", `${code.file}:${line}`, "place quiet");
    append(excerpt, "pre", code.source_line.trim());
    append(excerpt, "p", code.label, "finding");
  } else if (code) {
    append(part, "p", code.sentence);
  }
  const [wrongTurn, twin] = example;
  if (wrongTurn) append(part, "p", wrongTurn);
  if (stderr.length) append(part, "pre", stderr.join("\n"));
  if (twin) append(part, "p", twin);
  for (const [title, advice] of Object.entries({ "To do:": fix, "To see more:": tip })) {
    if (advice) append(part, "p", ` ${advice}`).prepend(append(part, "strong", title));
  }
}
