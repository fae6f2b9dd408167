// Code that does not start because it is in another language than the one that is chosen.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Language } from "../messages.ts";
import type { Bot } from "./bot.ts";

const PARSERS = { python: pythonLanguage.parser, javascript: javascriptLanguage.parser };

/**
 * The judge's other languages: the name, the file extensions, and what a bot in it has and ours do not.
 * A language comes before those whose sign it has too.
 */
export const OTHER_LANGUAGES: [name: string, extensions: string[], sign: RegExp][] = [
  ["Objective-C", ["m"], /^\s*#(import|include) *<Foundation/m],
  ["C++", ["cpp", "cc", "cxx"], /^\s*(#include *<(\w+|bits\/.*)>|using namespace )/m],
  ["C", ["c"], /^\s*#include *[<"]/m],
  ["C#", ["cs"], /^\s*using System|Console\.ReadLine\(\).*;/m],
  ["F#", ["fs"], /^open System/m],
  ["VB.NET", ["vb"], /^\s*End Module/m],
  ["Kotlin", ["kt"], /\bfun main *\(/],
  ["Scala", ["scala"], /^\s*object Player\b/m],
  ["Java", ["java"], /\bstatic void main *\(/],
  ["Groovy", ["groovy"], /new Scanner\(System\.in\)/],
  ["Go", ["go"], /^package main/m],
  ["Rust", ["rs"], /\bfn main *\(/],
  ["Dart", ["dart"], /^import ['"]dart:/m],
  ["D", ["d"], /^import std\b/m],
  ["Swift", ["swift"], /^import (Glibc|Foundation)|\breadLine\(\)!/m],
  ["PHP", ["php"], /^\s*<\?|\bfscanf\(STDIN/m],
  ["Perl", ["pl"], /<STDIN>|^use strict;/m],
  ["Ruby", ["rb"], /\bgets\.(chomp|split|to_i)|^\s*(STDOUT\.sync|loop do)\b/m],
  ["Lua", ["lua"], /\bio\.read\(/],
  ["Bash", ["sh", "bash"], /^\s*read (-r |[A-Z]\b)/m],
  ["Haskell", ["hs"], /^main (::|= do)/m],
  ["OCaml", ["ml"], /\bScanf\.|\binput_line stdin/],
  ["Clojure", ["clj"], /^\((ns|defn) /m],
  ["Pascal", ["pas", "pp"], /^end\.\s*$/im],
  ["TypeScript", ["ts"], /\b(const|let|var) \w+ *: *\w|[(,] *\w+ *: *(string|number)\b|^(interface|type) \w+ *[{=]/m],
];

/** The page's other language, if its grammar fits the code and that of the chosen one does not. */
export function betterLanguage({ language, code }: Bot): Language | undefined {
  const other = language === "python" ? "javascript" : "python";
  return fits(other, code) && !fits(language, code) ? other : undefined;
}

/** The name of the judge's language that the code looks like, if that is not one of ours. */
export function foreignLanguage({ code }: Bot): string | undefined {
  return OTHER_LANGUAGES.find(([, , sign]) => sign.test(code))?.[0];
}

function fits(language: Language, code: string): boolean {
  const node = PARSERS[language].parse(code).cursor();
  while (node.next()) if (node.type.isError) return false;
  return true;
}
