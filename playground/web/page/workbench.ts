// The left half of the page: the list of the user's bots, and the open one in the editor.

import { append, download } from "../../../report/pages/dom.js";
import type { Engine } from "../engine.ts";
import type { Language } from "../messages.ts";
import type { Episode } from "../types.ts";
import type { Blame } from "./blame.ts";
import { type Bot, botIn, isSameBot, LANGUAGES, MAX_CODE_LENGTH } from "./bot.ts";
import { BotList, DEFAULT_NAME, type NamedBot, unnumbered } from "./bot-list.ts";
import { Editor } from "./editor.ts";
import { bringIntoView, byId, messageOf } from "./elements.ts";
import { languageOf, onChosenFile, textOf } from "./files.ts";
import { linkTo, takeLinkedBot } from "./link.ts";
import { ONLY_TWO_LANGUAGES } from "./other-language.ts";
import { example, starter, templateName } from "./templates.ts";

const STORAGE_PROBLEMS = {
  full: "This browser's storage is full, so your changes are not saved. Press Download, or delete another bot.",
  blocked: "This browser blocks the page's storage, so your bots are not saved. Press Download before you leave.",
};

export class Workbench {
  /** Called when another bot is opened, or the open one changes. */
  onChange = () => {};
  readonly #engine: Engine;
  readonly #list = new BotList();
  readonly #editor = new Editor(byId("editor"), () => this.#saveEdit());

  constructor(engine: Engine) {
    this.#engine = engine;
    byId("bots").onchange = () => this.#open(this.#list.entries.find(({ key }) => key === byId("bots").value));
    byId("language").onchange = () => this.#choose({ language: byId("language").value as Language });
    byId("episode").onchange = () => this.#choose({ episode: Number(byId("episode").value) as Episode });
    byId("starter").onclick = () => this.#add("Starter", starter(engine, this.bot));
    byId("example").onclick = () => this.#add("Example", example(this.bot.language));
    byId("open-file").onclick = () => byId("bot-file").click();
    onChosenFile(byId("bot-file"), (file) => this.openFile(file));
    byId("rename").onclick = () => this.#rename();
    byId("download").onclick = () => this.#download();
    byId("share").onclick = () => this.#share();
    byId("delete").onclick = () => this.#delete();
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("storage", () => {
      this.#list.followOtherTab();
      this.#showList();
    });
    addEventListener("beforeunload", (event) => {
      if ([...this.#list.unsaved].some(({ bot }) => !templateName(engine, bot))) event.preventDefault();
    });
  }

  get bot(): NamedBot {
    return this.#list.current.bot;
  }

  async start(): Promise<void> {
    this.#open();
    await this.#openLink();
  }

  change(changes: Partial<NamedBot>): void {
    this.#list.save(this.#list.current, changes);
    this.#show(false);
  }

  mark(blame: Blame | undefined): void {
    this.#editor.mark(blame);
  }

  async openFile(file: File): Promise<void> {
    try {
      const language = languageOf(file);
      if (!language) throw new Error(`${file.name} is not a .py or a .js file. ${ONLY_TWO_LANGUAGES}`);
      const code = await textOf(file, MAX_CODE_LENGTH / 1e6);
      this.#add(file.name.replace(/(?<=.)\.\w+$/, ""), botIn({ ...this.bot, language, code }));
    } catch (error) {
      byId("notice").textContent = messageOf(error);
    }
    bringIntoView(byId("bot"));
  }

  async #openLink(): Promise<void> {
    try {
      const bot = await takeLinkedBot();
      if (!bot) return;
      this.#add("Shared bot", bot);
      byId("notice").textContent = "This code came with the link, and runs only when you ask.";
    } catch {
      byId("notice").textContent = "The link is damaged, perhaps cut short. Ask for it again.";
    }
  }

  #add(name: string, bot: Bot): void {
    this.#open(this.#list.add(name, bot));
  }

  #open(entry = this.#list.lastUsed ?? this.#list.add("Example", example("python"))): void {
    this.#list.open(entry);
    this.#show(true);
  }

  /** A starter or an example becomes the user's own bot with its first edit. */
  #saveEdit(): void {
    const wasTemplate = unnumbered(this.bot.name) === templateName(this.#engine, this.bot);
    this.change({ code: this.#editor.code, ...(wasTemplate && { name: this.#list.freeName(DEFAULT_NAME) }) });
  }

  /** The user's own code stays. A starter or an example gives way to the one for the new choice. */
  #choose(choice: Partial<Bot>): void {
    const [template, bot] = [templateName(this.#engine, this.bot), { ...this.bot, ...choice }];
    if (!template) {
      this.change(choice);
      return;
    }
    // The example is a bot for episode 1.
    const staysExample = template === "Example" && bot.episode === 1;
    const name = this.#list.freeName(staysExample ? "Example" : "Starter", this.#list.current);
    this.change({ ...(staysExample ? example(bot.language) : starter(this.#engine, bot)), name });
  }

  #rename(): void {
    const name = prompt("A name for this bot:", this.bot.name)?.trim();
    if (name) this.change({ name: this.#list.freeName(name, this.#list.current) });
  }

  #download(): void {
    const { name, language, code } = this.bot;
    download(`${name}.${LANGUAGES[language].extension}`, code);
  }

  #delete(): void {
    if (!confirm(`Delete "${this.bot.name}"? This cannot be undone.`)) return;
    this.#list.deleteOpenBot();
    this.#open();
  }

  async #share(): Promise<void> {
    const { bot } = this;
    const value = await linkTo(bot);
    if (!isSameBot(bot, this.bot)) return;
    byId("notice").textContent = "Copy this link. It holds your code as it is now.";
    Object.assign(append(byId("notice"), "input"), { value, readOnly: true, ariaLabel: "The link" }).select();
  }

  /** Any notice was about the bot as it was, so it goes. */
  #show(isAnotherBot: boolean): void {
    byId("notice").replaceChildren();
    byId("language").value = this.bot.language;
    byId("episode").value = String(this.bot.episode);
    this.#editor.show(this.bot, isAnotherBot);
    this.#showList();
    this.onChange();
  }

  #showList(): void {
    const { entries, unsaved, problem } = this.#list;
    const options = entries.map((entry) => {
      const { name, language, episode } = entry.bot;
      const warning = unsaved.has(entry) ? ", not saved" : "";
      return new Option(`${name} (${LANGUAGES[language].name}, episode ${episode}${warning})`, entry.key);
    });
    byId("bots").replaceChildren(...options);
    byId("bots").value = this.#list.current.key;
    const message = problem && unsaved.size > 0 ? STORAGE_PROBLEMS[problem] : "";
    // A screen reader would say it again on each keystroke.
    if (byId("unsaved").textContent !== message) byId("unsaved").textContent = message;
  }
}
