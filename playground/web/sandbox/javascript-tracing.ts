// The command line's tracer for JavaScript, with a parser of its own in place of the one in Node.

import { parse } from "acorn";
import { lineAndColumn, listEdits } from "../../../referee/languages/javascript/edits.cjs";
import { addHooks } from "../../../referee/languages/javascript/hooks.cjs";
import { PARSER_OPTIONS } from "../../../referee/languages/javascript/syntax.cjs";

export { HOOKS } from "../../../referee/languages/javascript/hooks.cjs";
export { Tracer } from "../../../referee/languages/javascript/tracer.cjs";

/** The copy of the bot that calls the tracer, and the snapshot that describes its source. */
export function prepareForTracing(source: string): { code: string; sourceReport: object } {
  const tree = parse(source, PARSER_OPTIONS);
  const { code, assignments } = addHooks(source, tree);
  const edits = listEdits(source, tree).map((edit) => ({ ...edit, ...lineAndColumn(source, edit.offset) }));
  return { code, sourceReport: { event: "source", writes: assignments, edits } };
}

/** Browsers give no line for a syntax error in `eval`, or a wrong one, so the tracer's parser is asked. */
export function lineOfSyntaxError(source: string): number | undefined {
  try {
    parse(source, PARSER_OPTIONS);
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line;
  }
}
