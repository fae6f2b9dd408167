// What `verify` found.

import { append, heading } from "./dom.js";
import { showMap } from "./map.js";

/** @import { Survey } from "./map.js" */

/**
 * Shows a report in place of what `parent` holds.
 * @param {Element} parent
 * @param {{maps: Survey[]}} findings `report::html::Findings`
 * @param {{level?: number}} options
 */
export function showFindings(parent, findings, { level = 2 } = {}) {
  parent.replaceChildren();
  const root = append(parent, "div", "", "viewer findings");
  heading(root, level, "Jumps for each bomb");
  for (const survey of findings.maps) showMap(root, survey);
}
