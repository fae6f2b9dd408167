// Code that does not start because it is in another language than the one that is chosen.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Language } from "../messages.ts";
import type { Bot } from "./bot.ts";

export const ONLY_TWO_LANGUAGES =
  "The playground runs Python and JavaScript. The referee's command line runs the judge's other languages too.";

const PARSERS = { python: pythonLanguage.parser, javascript: javascriptLanguage.parser };
/** Lines that C, C++, C#, Java, Go, Kotlin and Rust have, and our two languages do not. */
const FOREIGN_LINE = /^\s*(#include *[<"]|using System|import java\.|package main|fun main\(|fn main\()/m;

/** The page's other language, if its grammar fits the code and that of the chosen one does not. */
export function betterLanguage({ language, code }: Bot): Language | undefined {
  const other = language === "python" ? "javascript" : "python";
  return fits(other, code) && !fits(language, code) ? other : undefined;
}

export function isForeign({ code }: Bot): boolean {
  return FOREIGN_LINE.test(code);
}

function fits(language: Language, code: string): boolean {
  const node = PARSERS[language].parse(code).cursor();
  while (node.next()) if (node.type.isError) return false;
  return true;
}
