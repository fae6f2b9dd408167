// A link that holds a bot. The bot is in the fragment, which a browser sends to no server.

import { type Bot, botIn, MAX_CODE_LENGTH } from "./bot.ts";

const PREFIX = "#bot=";

export async function linkTo(bot: Bot): Promise<string> {
  const packed = new Blob([JSON.stringify(botIn(bot))]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

/**
 * The bot in the page's address, if it has one. It is taken out of the address, so that a reload shows
 * the user's edits. Throws if the link is damaged.
 */
export async function takeLinkedBot(): Promise<Bot | undefined> {
  const { hash } = location;
  if (!hash.startsWith(PREFIX)) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return botIn(JSON.parse(await unpack(hash.slice(PREFIX.length))));
}

async function unpack(text: string): Promise<string> {
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const reader = packed
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    json += part.value;
    // A short link can unpack to gigabytes.
    if (json.length > MAX_CODE_LENGTH) throw new Error("it is too long");
  }
  return json;
}
