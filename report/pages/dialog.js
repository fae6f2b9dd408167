// Opening a game from a report: a replay over the page, or the command that plays it.

import { append, button } from "./dom.js";

/**
 * Opens an empty dialog, which Escape, its button or the browser's Back closes.
 * @param {string} label
 */
export function openDialog(label) {
  const dialog = append(document.body, "dialog", "", "viewer report");
  dialog.setAttribute("aria-label", label);
  // The dialog has an entry in the history for Back to leave, and any other way of closing it goes back too.
  // Each gets a new entry, since going back also scrolls to where the page was in the entry before.
  history.pushState(null, "");
  dialog.onclose = () => history.back();
  const remove = () => {
    dialog.onclose = null;
    // Closing it gives the focus back to what opened it.
    dialog.close();
    dialog.remove();
  };
  addEventListener("popstate", remove, { once: true });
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
  const code = append(row, "code");
  // A line may end between two words, but not after the dashes of a flag.
  for (const word of command.split(/( )/)) code.append(word === " " ? word : append(code, "span", word));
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
