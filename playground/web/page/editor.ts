// The code editor, and the mark on a line that is blamed.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { setProse } from "../../../report/pages/dom.js";
import type { Bot } from "./bot.ts";

/** A line of the bot's code, and what to write under it. */
export type Blame = { line: number; text: string };

const SYNTAX = {
  python: [pythonLanguage, indentUnit.of("    ")],
  javascript: [javascriptLanguage, indentUnit.of("  ")],
};

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--cut)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--jump)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--quiet)" },
]);

class Note extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  toDOM(): HTMLElement {
    return setProse(Object.assign(document.createElement("div"), { className: "blame" }), this.#text);
  }
}

const setMarks = StateEffect.define<DecorationSet>();
/** The marks on a blamed line. The first edit removes them, since they may no longer be true. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((it) => it.is(setMarks))?.value ?? (change.docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #syntax = new Compartment();
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: Element, onEdit: () => void) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      // Ctrl+Enter runs the bot.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      marks,
      this.#syntax.of([]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Your bot's code",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Other code gets a new history, so that Ctrl+Z cannot write one bot over another. */
  show({ code, language }: Bot, isAnotherBot: boolean): void {
    if (isAnotherBot || code !== this.code) {
      this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
      this.#view.scrollDOM.scrollTop = 0;
    }
    this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]) });
  }

  mark(blame: Blame | undefined): void {
    const { doc } = this.#view.state;
    if (!blame || blame.line < 1 || blame.line > doc.lines) {
      this.#view.dispatch({ effects: setMarks.of(Decoration.none) });
      return;
    }
    const { from, to } = doc.line(blame.line);
    const note = Decoration.widget({ widget: new Note(blame.text), block: true, side: 1 });
    const marked = Decoration.set([Decoration.line({ class: "blamed" }).range(from), note.range(to)]);
    this.#view.dispatch({ effects: setMarks.of(marked) });
    // Only the editor scrolls: on a phone, the page is showing the results.
    this.#view.scrollDOM.scrollTop = this.#view.lineBlockAt(from).top - this.#view.scrollDOM.clientHeight / 2;
  }
}
