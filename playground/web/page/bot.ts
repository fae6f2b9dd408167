// Saving the bot: in the browser's storage, and in a link.

import type { Language } from "../messages.ts";
import type { Episode } from "../types.ts";

export type Bot = { language: Language; episode: Episode; code: string };

export const FILE_NAMES: Record<Language, string> = { python: "bot.py", javascript: "bot.js" };

const LINK_PREFIX = "#bot=";
/** Ten times what the judge takes. A short link can unpack to gigabytes. */
const MAX_BYTES = 1_000_000;

function parse(json: string): Bot {
  const { language, episode, code } = JSON.parse(json);
  if (!Object.hasOwn(FILE_NAMES, language) || ![1, 2].includes(episode) || typeof code !== "string") {
    throw new Error("this is not a bot");
  }
  return { language, episode, code };
}

export function isLinked(): boolean {
  return location.hash.startsWith(LINK_PREFIX);
}

/** A linked bot and its edits stay with the tab, so they never replace the user's own. */
function place(): [Storage, string] {
  return isLinked() ? [sessionStorage, `shadows${location.hash}`] : [localStorage, "shadows-bot"];
}

/** Returns false if the browser allows this page no storage. */
export function save(bot: Bot): boolean {
  try {
    const [storage, key] = place();
    storage.setItem(key, JSON.stringify(bot));
    return true;
  } catch {
    return false;
  }
}

export function saved(): Bot | undefined {
  try {
    const [storage, key] = place();
    return parse(storage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** The bot goes in the fragment, which a browser sends to no server. */
export async function linkTo(bot: Bot): Promise<string> {
  const packed = new Blob([JSON.stringify(bot)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href)
    .href;
}

/** Throws if the link is damaged. */
export async function linked(): Promise<Bot> {
  const base64 = location.hash.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const reader = packed
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    json += part.value;
    if (json.length > MAX_BYTES) throw new Error("it is too long");
  }
  return parse(json);
}
