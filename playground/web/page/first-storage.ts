// Version 1 of the storage had one bot under the key "shadows-bot", and kept the edits of each linked bot
// with the tab, under its link. No other file knows of that.

import { botIn } from "./bot.ts";
import { type BotList, DEFAULT_NAME, unlessBlocked } from "./bot-list.ts";

/** Moves each such bot to the list. One that cannot be saved there also stays where it was. */
export function convertFirstStorage(list: BotList): void {
  const move = (storage: Storage, key: string, name: string) => {
    const stored = JSON.parse(storage.getItem(key) ?? "");
    const entry = list.add(stored.name ?? name, botIn(stored));
    list.open(entry);
    if (!list.unsaved.has(entry)) storage.removeItem(key);
  };
  const links = unlessBlocked(() => Object.keys(sessionStorage).filter((key) => key.startsWith("shadows#bot=")));
  for (const key of links ?? []) unlessBlocked(() => move(sessionStorage, key, "Shared bot"));
  unlessBlocked(() => "shadows-bot" in localStorage && move(localStorage, "shadows-bot", DEFAULT_NAME));
}
