// The two ways to test a bot that cannot run in a browser.

import { showCommand } from "../../../report/pages/dialog.js";
import { download } from "../../../report/pages/dom.js";
import type { Episode } from "../messages.ts";
import { LANGUAGES } from "./bot.ts";
import { byId, showTab } from "./elements.ts";
import { OTHER_LANGUAGES } from "./other-language.ts";

/** `language` is its name, if that is known. */
export type Source = { name: string; language?: string; episode: Episode; code: string };

const EXTENSIONS = [
  ...Object.values(LANGUAGES).map(({ name, extension }) => [name, extension]),
  ...OTHER_LANGUAGES.map(([name, [extension]]) => [name, extension]),
].sort();

/** They stay folded away if the language is not known, since the code may only have a typo. */
export function showOtherWays({ name, language, episode, code }: Source): void {
  const choice = byId("its-language");
  const options = EXTENSIONS.map(([it, extension]) => new Option(it, extension, false, it === (language ?? "Java")));
  choice.replaceChildren(...options);
  // The name goes into a command, so it keeps only what every shell takes for a plain word.
  const file = () => `${name.replace(/[^\p{L}\p{N}]+/gu, "_")}.${choice.value}`;
  const showFile = () => {
    byId("download-source").textContent = `Download ${file()}`;
    showCommands("run-command", `referee verify -e ${episode} --bot ${file()}`);
  };
  choice.onchange = showFile;
  showFile();
  showCommands("install-commands", "tar -xzf shadows.tar.gz", "cargo install --locked --path shadows/referee");
  byId("download-source").onclick = () => download(file(), code);
  byId("paste-console").onclick = () => {
    showTab("watch");
    byId("log").focus();
  };
  byId("other-ways-title").textContent = language ? "Two other ways to test it" : "Is it in another language?";
  Object.assign(byId("other-ways"), { hidden: false, open: Boolean(language) });
}

function showCommands(id: string, ...commands: string[]): void {
  byId(id).replaceChildren();
  for (const command of commands) showCommand(byId(id), command);
}
