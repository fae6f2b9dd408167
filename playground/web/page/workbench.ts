// The left half of the page: the list of the user's bots, and the open one in the editor.

import { append, download } from "../../../report/pages/dom.js";
import type { Engine } from "../engine.ts";
import type { Episode, Language } from "../messages.ts";
import { type Bot, botIn, fileName, isSameBot, LANGUAGES, MAX_CODE_LENGTH } from "./bot.ts";
import { BotList, DEFAULT_NAME, type NamedBot, unnumbered } from "./bot-list.ts";
import { type Blame, Editor } from "./editor.ts";
import { bringIntoView, byId, messageOf } from "./elements.ts";
import { languageOf, onChosenFile, otherLanguageOf, textOf } from "./files.ts";
import { convertFirstStorage } from "./first-storage.ts";
import { linkTo, takeLinkedBot } from "./link.ts";
import type { Source } from "./other-ways.ts";
import { example, starter, templateName } from "./templates.ts";

const STORAGE_PROBLEMS = {
  full: "This browser's storage is full, so your changes are not saved. Press Download, or delete another bot.",
  blocked: "This browser blocks the page's storage, so your bots are not saved. Press Download before you leave.",
};

export class Workbench {
  /** Called when another bot is opened, or the open one changes. */
  onChange = () => {};
  /** Called with a file in a language that cannot run here. */
  onOtherLanguage = (_source: Source) => {};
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
    addEventListener("storage", ({ key }) => {
      const notice = this.#list.followOtherTab(key);
      if (notice) byId("notice").textContent = notice;
      this.#showList();
    });
    addEventListener("beforeunload", (event) => {
      if ([...this.#list.unsaved].some(({ bot }) => !templateName(engine, bot))) event.preventDefault();
    });
  }

  get bot(): NamedBot {
    return this.#list.current.bot;
  }

  /** It stays the same while the open bot is edited or renamed. */
  get key(): string {
    return this.#list.current.key;
  }

  async start(): Promise<void> {
    convertFirstStorage(this.#list);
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

  /** Returns why the file was refused, if it was. */
  async openFile(file: File): Promise<string | undefined> {
    const [language, other] = [languageOf(file), otherLanguageOf(file)];
    const name = file.name.replace(/(?<=.)\.\w+$/, "");
    let refusal: string | undefined;
    try {
      if (!language && !other) throw new Error(`${file.name} is not a bot's source. Give a file such as bot.py.`);
      const code = await textOf(file, MAX_CODE_LENGTH / 1e6);
      if (!language) {
        this.onOtherLanguage({ name, language: other, episode: this.bot.episode, code });
        return `${file.name} is in ${other}, which cannot run here. Results has two other ways to test it.`;
      }
      this.#add(name, botIn({ ...this.bot, language, code }));
    } catch (error) {
      refusal = byId("notice").textContent = messageOf(error);
    }
    bringIntoView(byId("bot"));
    return refusal;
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
    const isRenamed = unnumbered(this.bot.name) !== template;
    const usualName = this.#list.freeName(staysExample ? "Example" : "Starter", this.#list.current);
    const name = isRenamed ? this.bot.name : usualName;
    this.change({ ...(staysExample ? example(bot.language) : starter(this.#engine, bot)), name });
  }

  #rename(): void {
    const name = prompt("A name for this bot:", this.bot.name)?.trim();
    if (name) this.change({ name: this.#list.freeName(name, this.#list.current) });
  }

  #download(): void {
    download(fileName(this.bot), this.bot.code);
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
