// The bots that the page offers: a starter for each language and episode, and an example with a bug.

import pythonExample from "../../../examples/buggy.py?text";
import javascriptStarter from "../../../referee/languages/javascript/starter.js?text";
import pythonStarter from "../../../referee/languages/python/starter.py?text";
import type { Engine } from "../engine.ts";
import type { Language } from "../messages.ts";
import type { Bot } from "./bot.ts";
import javascriptExample from "./buggy.js?text";

const EXAMPLES = { python: pythonExample, javascript: javascriptExample };
const STARTERS = { python: pythonStarter, javascript: javascriptStarter };

export function example(language: Language): Bot {
  return { language, episode: 1, code: EXAMPLES[language] };
}

export function starter(engine: Engine, { language, episode }: Omit<Bot, "code">): Bot {
  return { language, episode, code: engine("starter", { template: STARTERS[language], episode }) };
}

/** What the bot is, if it is still just as the page made it. */
export function templateName(engine: Engine, bot: Bot): "Example" | "Starter" | undefined {
  if (bot.code === EXAMPLES[bot.language]) return "Example";
  return bot.code === starter(engine, bot).code ? "Starter" : undefined;
}
