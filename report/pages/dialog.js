// Opening a game from a report: a replay over the page, or the command that plays it.

import { append, button } from "./dom.js";

/**
 * Opens an empty dialog, which Escape or its button closes.
 * @param {Element} parent
 * @param {string} label
 */
export function openDialog(parent, label) {
  const dialog = append(parent, "dialog");
  dialog.setAttribute("aria-label", label);
  dialog.onclose = () => dialog.remove();
  button(dialog, "Close", () => dialog.close()).className = "close";
  dialog.showModal();
  return dialog;
}

/**
 * Adds a command, with a button that copies it. Where the browser forbids that, it is left selected.
 * @param {Element} parent
 * @param {string} command
 */
export function showCommand(parent, command) {
  if (!command) return;
  const row = append(parent, "div", "", "command");
  const code = append(row, "code", command);
  const copy = button(row, "Copy", async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected";
    }
  });
}
