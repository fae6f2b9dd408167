// The left half of the page: the bot's code, its language and its episode.

import pythonExample from "../../../examples/buggy.py?text";
import javascriptStarter from "../../../referee/languages/javascript/starter.js?text";
import pythonStarter from "../../../referee/languages/python/starter.py?text";
import { append } from "../../../report/pages/dom.js";
import type { Engine } from "../engine.ts";
import type { Language } from "../messages.ts";
import type { Episode } from "../types.ts";
import type { Blame } from "./blame.ts";
import { type Bot, isLinked, linked, linkTo, save, saved } from "./bot.ts";
import javascriptExample from "./buggy.js?text";
import { Editor } from "./editor.ts";
import { byId } from "./elements.ts";

const EXAMPLES = { python: pythonExample, javascript: javascriptExample };
const STARTERS = { python: pythonStarter, javascript: javascriptStarter };

export class Workbench {
  readonly #engine: Engine;
  readonly #editor = new Editor(byId("editor"), () => this.#save());

  constructor(engine: Engine) {
    this.#engine = engine;
    byId("language").onchange = () => this.#followChoice();
    byId("episode").onchange = () => this.#followChoice();
    byId("starter").onclick = () => this.#replace({ ...this.bot, code: this.#starter(this.bot) });
    byId("example").onclick = () => this.#replace(example(this.bot.language));
    byId("share").onclick = () => this.#share();
    addEventListener("hashchange", () => this.open());
  }

  get bot(): Bot {
    const [language, episode] = [byId("language").value as Language, Number(byId("episode").value) as Episode];
    return { language, episode, code: this.#editor.code };
  }

  /** Shows the bot in the page's link, or else the saved one. It runs only when the user presses a button. */
  async open(): Promise<void> {
    byId("notice").replaceChildren();
    if (!isLinked()) return this.#show(saved() ?? example("python"));
    const bot = saved() ?? (await linked().catch(() => undefined));
    if (bot) {
      this.#show(bot);
      notify("This code came with the link, and runs only when you ask.", "Back to my code", () => this.#leaveLink());
    } else {
      await this.#leaveLink();
      notify("The link is damaged, perhaps cut short. Ask for it again.");
    }
  }

  /** Does nothing if the code has changed since `bot` ran. */
  mark(bot: Bot, blame: Blame | undefined): void {
    if (bot.code === this.#editor.code) this.#editor.mark(blame);
  }

  #leaveLink(): Promise<void> {
    history.replaceState(null, "", location.pathname + location.search);
    return this.open();
  }

  #show({ language, episode, code }: Bot): void {
    const isNewEpisode = episode !== this.bot.episode;
    byId("language").value = language;
    byId("episode").value = String(episode);
    this.#editor.language = language;
    if (code !== this.#editor.code) this.#editor.code = code;
    this.#save();
    if (isNewEpisode) byId("episode").dispatchEvent(new Event("input"));
  }

  #save(): void {
    if (!save(this.bot)) notify("This browser keeps nothing for the page, so copy your code before you leave.");
  }

  #starter({ language, episode }: Omit<Bot, "code">): string {
    return this.#engine("starter", { template: STARTERS[language], episode });
  }

  #isUsersOwn(code: string): boolean {
    const languages = Object.keys(STARTERS) as Language[];
    const starters = languages.flatMap((language) =>
      ([1, 2] as const).map((episode) => this.#starter({ language, episode })),
    );
    return ![...starters, ...Object.values(EXAMPLES), ""].includes(code);
  }

  /** Replaces a starter or an example when the language or the episode changes. The user's own code stays. */
  #followChoice(): void {
    const { bot } = this;
    if (this.#isUsersOwn(bot.code)) this.#show(bot);
    else if (bot.episode === 1 && Object.values(EXAMPLES).includes(bot.code)) this.#show(example(bot.language));
    else this.#show({ ...bot, code: this.#starter(bot) });
  }

  #replace(bot: Bot): void {
    const before = this.bot;
    this.#show(bot);
    if (this.#isUsersOwn(before.code)) notify("Your code was replaced.", "Bring it back", () => this.#show(before));
  }

  async #share(): Promise<void> {
    const link = await linkTo(this.bot);
    notify("Copy this link. It holds your code.");
    const field = Object.assign(append(byId("notice"), "input"), {
      value: link,
      readOnly: true,
      ariaLabel: "The link",
    });
    field.select();
  }
}

function example(language: Language): Bot {
  return { language, episode: 1, code: EXAMPLES[language] };
}

function notify(text: string, label?: string, act?: () => void): void {
  const notice = byId("notice");
  notice.textContent = `${text} `;
  if (!label) return;
  append(notice, "button", label).onclick = () => {
    notice.replaceChildren();
    act?.();
  };
}
