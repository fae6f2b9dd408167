// A bot, as the editor holds it and as it is saved and shared.

import type { Episode, Language } from "../messages.ts";

export type Bot = { language: Language; episode: Episode; code: string };

export const LANGUAGES: Record<Language, { name: string; extension: string }> = {
  python: { name: "Python", extension: "py" },
  javascript: { name: "JavaScript", extension: "js" },
};

/** Ten times what the judge takes. */
export const MAX_CODE_LENGTH = 1_000_000;

/** Takes the bot out of parsed JSON, with its lines ended as the editor ends them. Throws if there is none. */
export function botIn({ language, episode, code }: Bot): Bot {
  if (!Object.hasOwn(LANGUAGES, language) || ![1, 2].includes(episode) || typeof code !== "string") {
    throw new Error("this is not a bot");
  }
  return { language, episode, code: code.replace(/\r\n?/g, "\n") };
}

export function isSameBot(one: Bot, other: Bot): boolean {
  return one.code === other.code && one.language === other.language && one.episode === other.episode;
}

export function fileName({ name, language }: Bot & { name: string }): string {
  return `${name}.${LANGUAGES[language].extension}`;
}
