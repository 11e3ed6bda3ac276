/** Sets up CodeMirror: colours, keys, and each problem under its line. */
import { defaultKeymap } from "@codemirror/commands";
import { xml } from "@codemirror/lang-xml";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Problem } from "../../engine/messages";
import { capitalized } from "../../parts/words";

const MONOSPACE = "ui-monospace, Menlo, Consolas, monospace";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft-ink)", fontStyle: "italic" },
  { tag: [tags.tagName, tags.definition(tags.propertyName)], color: "#0b4a9e" },
  { tag: tags.attributeName, color: "#1f5f4a" },
  { tag: tags.heading, color: "var(--spot)", fontWeight: "700" },
  { tag: tags.quote, fontStyle: "italic" },
  { tag: tags.monospace, fontFamily: MONOSPACE },
]);

/** Sets off a note's headings, quotations and grids. What they mean is for Python to say. */
const MARKDOWN = StreamLanguage.define({
  startState: () => ({ isFenced: false }),
  token(line, state) {
    const isFence = line.match(/```|~~~/);
    if (isFence) state.isFenced = !state.isFenced;
    const kind = line.match(/#{1,6} /) ? "heading" : line.match(">") ? "quote" : null;
    line.skipToEnd();
    return isFence || state.isFenced ? "monospace" : kind;
  },
});

function languageOf(path: string): Extension {
  if (/\.ya?ml$/i.test(path)) return yaml();
  if (/\.(xml|svg)$/i.test(path)) return xml({ autoCloseTags: false });
  const prose = { spellcheck: "true", autocapitalize: "sentences" };
  return /\.md$/i.test(path) ? [MARKDOWN, EditorView.contentAttributes.of(prose)] : [];
}

const LOOK = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: `var(--code-font, ${MONOSPACE})`,
    lineHeight: "1.5",
  },
  ".cm-gutters": { background: "var(--paper)", color: "var(--soft-ink)" },
  ".is-error": { "--tone": "var(--wrong)", background: "#fdeae6" },
  ".is-warning": { "--tone": "var(--doubt)", background: "#fff5d6" },
  ".note": {
    padding: "0.2rem 0.5rem",
    borderLeft: "4px solid var(--tone)",
    color: "var(--tone)",
    font: "0.92rem/1.3 Text, sans-serif",
  },
});

class Note extends WidgetType {
  constructor(private readonly problem: Problem) {
    super();
  }

  toDOM(): HTMLElement {
    const { severity, message, fix } = this.problem;
    const note = document.createElement("div");
    note.className = `note is-${severity}`;
    note.textContent = `${capitalized(message).replace(/(?<![.?])$/, ".")} ${fix}`;
    return note;
  }
}

export const lineAt = (text: Text, line: number) =>
  text.line(Math.max(1, Math.min(line, text.lines)));

export const showProblems = StateEffect.define<readonly Problem[]>();

function marksOf(problems: readonly Problem[], text: Text) {
  const marks = problems.flatMap((problem) => {
    if (!problem.line) return [];
    const { from, to } = lineAt(text, problem.line);
    return [
      Decoration.line({ class: `is-${problem.severity}` }).range(from),
      Decoration.widget({ widget: new Note(problem), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(marks, true);
}

const MARKS = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const shown = effects.find((effect) => effect.is(showProblems));
    return shown ? marksOf(shown.value, newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to type over coloured text, Chrome writes a style attribute, which the policy refuses. */
const TYPING_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

/** Returns the editor's parts for a file. Tab moves on and Ctrl+Z undoes, as they do elsewhere. */
export function extensionsFor(path: string, label = `Text of ${path}`): Extension {
  return [
    lineNumbers(),
    keymap.of(defaultKeymap),
    languageOf(path),
    syntaxHighlighting(COLOURS),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    TYPING_OVER,
    LOOK,
    MARKS,
  ];
}
