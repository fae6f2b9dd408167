// The user's bots, each saved in the browser's storage under a key of its own.
//
// Tabs share that storage, and two may have the same bot open. Once one of them changes it, the other
// moves its own version to a new key. So no tab overwrites another, and none changes what another shows.

import { type Bot, botIn, isSameBot } from "./bot.ts";

const KEY_PREFIX = "shadows-bot:";
/** In the tab's own storage: the key of the bot that it has open. */
const OPEN_KEY = "shadows-open";
export const DEFAULT_NAME = "My bot";

export type NamedBot = Bot & { name: string; savedAt: number };

export type Entry = {
  key: string;
  bot: NamedBot;
  /** What the storage held under the key when this tab last read or wrote it. */
  stored?: NamedBot;
};

export class BotList {
  /** Why the last failed save failed. */
  problem?: "full" | "blocked";
  /** They stay in the list for as long as the tab is open. */
  readonly unsaved = new Set<Entry>();
  #open?: Entry;

  /** The bot in the editor. There is none only until the next `open`, at the start or after a deletion. */
  get current(): Entry {
    return this.#open as Entry;
  }

  /** In the order in which they were added. */
  get entries(): Entry[] {
    const entries = [...storedEntries(), ...this.unsaved, ...(this.#open ? [this.#open] : [])];
    const byKey = new Map(entries.map((entry) => [entry.key, entry]));
    return [...byKey.values()].sort((one, other) => (one.key < other.key ? -1 : 1));
  }

  /** The bot that this tab had open before a reload, or else the one that was saved last. */
  get lastUsed(): Entry | undefined {
    const key = unlessBlocked(() => sessionStorage.getItem(OPEN_KEY));
    const newestFirst = this.entries.sort((one, other) => other.bot.savedAt - one.bot.savedAt);
    return newestFirst.find((entry) => entry.key === key) ?? newestFirst[0];
  }

  open(entry: Entry): void {
    this.#open = entry;
    unlessBlocked(() => sessionStorage.setItem(OPEN_KEY, entry.key));
  }

  /** The same bot under the same name is not added twice. */
  add(name: string, bot: Bot): Entry {
    const twin = this.entries.find((it) => isSameBot(it.bot, bot) && unnumbered(it.bot.name) === unnumbered(name));
    const entry = twin ?? { key: newKey(), bot: { ...bot, name: this.freeName(name), savedAt: 0 } };
    this.save(entry);
    return entry;
  }

  save(entry: Entry, changes: Partial<NamedBot> = {}): void {
    takeNewName(entry);
    entry.bot = { ...entry.bot, ...changes, savedAt: Date.now() };
    if (wasChangedElsewhere(entry)) {
      entry.key = newKey();
      entry.bot.name = this.freeName(entry.bot.name, entry);
      if (entry === this.#open) this.open(entry);
    }
    try {
      localStorage.setItem(entry.key, JSON.stringify(entry.bot));
      entry.stored = entry.bot;
      this.unsaved.delete(entry);
    } catch (error) {
      this.problem = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      this.unsaved.add(entry);
    }
  }

  /**
   * Another tab has changed the storage under `key`. That may have made room. If it has changed, renamed or
   * deleted the open bot, this returns a sentence that says so.
   */
  followOtherTab(key: string | null): string | undefined {
    this.#retryUnsaved();
    const entry = this.#open;
    if (entry?.key !== key) return undefined;
    if (!storedEntry(entry.key)) {
      this.save(entry);
      return "Another tab has deleted this bot. It is open here, so it was saved again.";
    }
    if (wasChangedElsewhere(entry)) {
      this.save(entry);
      return `Another tab has changed this bot. Your version is kept, as "${entry.bot.name}".`;
    }
    return takeNewName(entry) ? `Another tab has renamed this bot to "${entry.bot.name}".` : undefined;
  }

  deleteOpenBot(): void {
    const entry = this.#open;
    if (!entry) return;
    if (!wasChangedElsewhere(entry)) unlessBlocked(() => localStorage.removeItem(entry.key));
    this.unsaved.delete(entry);
    this.#open = undefined;
    this.#retryUnsaved();
  }

  /** The name itself, or else with the first number that no other bot than `owner` has. */
  freeName(name: string, owner?: Entry): string {
    const taken = this.entries.filter((entry) => entry !== owner).map((entry) => entry.bot.name);
    let free = name;
    for (let number = 2; taken.includes(free); number++) free = `${unnumbered(name)} ${number}`;
    return free;
  }

  #retryUnsaved(): void {
    for (const entry of [...this.unsaved]) this.save(entry);
  }
}

export function unnumbered(name: string): string {
  return name.replace(/ \d+$/, "");
}

function newKey(): string {
  return `${KEY_PREFIX}${Date.now()}:${Math.random().toString(36).slice(2)}`;
}

function wasChangedElsewhere({ key, stored }: Entry): boolean {
  const now = storedEntry(key);
  return Boolean(now && stored && !isSameBot(now.bot, stored));
}

/** Returns whether another tab has renamed the bot, and has left it as it was otherwise. */
function takeNewName(entry: Entry): boolean {
  const now = storedEntry(entry.key)?.bot;
  if (!now || !entry.stored || now.name === entry.stored.name || wasChangedElsewhere(entry)) return false;
  entry.bot = { ...entry.bot, name: now.name };
  entry.stored = now;
  return true;
}

function storedEntries(): Entry[] {
  const keys = unlessBlocked(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(KEY_PREFIX)).flatMap((key) => storedEntry(key) ?? []);
}

/** A value that is not a bot is left as it is. */
function storedEntry(key: string): Entry | undefined {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? "");
    const bot = { ...botIn(value), name: String(value.name), savedAt: Number(value.savedAt) };
    return { key, bot, stored: bot };
  } catch {
    return undefined;
  }
}

/** Where the user has blocked a site's storage, even looking at it throws. */
export function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
