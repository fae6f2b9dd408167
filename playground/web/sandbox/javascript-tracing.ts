// The command line's tracer for JavaScript, with a parser of its own in place of the one in Node.

import { parse } from "acorn";
import { addHooks } from "../../../referee/languages/javascript/hooks.cjs";
import { PARSER_OPTIONS } from "../../../referee/languages/javascript/syntax.cjs";

export { HOOKS } from "../../../referee/languages/javascript/hooks.cjs";
export { Tracer } from "../../../referee/languages/javascript/tracer.cjs";

/** The copy of the bot that calls the tracer. */
export function withHooks(source: string): string {
  return addHooks(source, parse(source, PARSER_OPTIONS));
}

/** Browsers give no line for a syntax error in `eval`, or a wrong one, so the tracer's parser is asked. */
export function lineOfSyntaxError(source: string): number | undefined {
  try {
    parse(source, PARSER_OPTIONS);
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line;
  }
}
