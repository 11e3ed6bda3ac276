import { Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../engine/messages";
import type { Wanted } from "../screen";
import { extensionsFor, lineAt, showProblems } from "./codemirror";

interface Props {
  path: string;
  /** Its name for a screen reader, if not its path. */
  label?: string;
  text: string;
  /** Left out while they are being worked out, and the earlier ones stay. */
  problems?: readonly Problem[];
  /** Each new one moves the caret to its line. */
  wanted?: Omit<Wanted, "file">;
  /** Is told the caret's line whenever the caret moves. */
  onLine?: (line: number) => void;
  onChange: (text: string) => void;
}

const BYTE_ORDER_MARK = "\uFEFF";
const markOf = (text: string) => (text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "");
const unmarked = (text: string) => text.slice(markOf(text).length);

/** Makes the editor show a text by the least change, and puts the caret there. */
function replaceText(view: EditorView, text: string): void {
  const [old, next] = [view.state.doc.toString(), view.state.toText(text).toString()];
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: next.slice(from, next.length - tail) },
    selection: { anchor: next.length - tail },
    scrollIntoView: true,
    annotations: Transaction.remote.of(true),
  });
}

/** Edits one file. It keeps the file's line ends and byte order mark. */
export function Editor({ path, label, text, problems, wanted, onLine, onChange }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const typed = useRef(text);

  useLayoutEffect(() => {
    if (!host.current) return;
    const save = EditorView.updateListener.of(({ docChanged, transactions, state: { doc } }) => {
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      const lineEnd = typed.current.includes("\r\n") ? "\r\n" : "\n";
      onChange((typed.current = markOf(typed.current) + doc.sliceString(0, doc.length, lineEnd)));
    });
    const follow = EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged || selectionSet) onLine?.(state.doc.lineAt(state.selection.main.head).number);
    });
    // In a shadow root its styles are adopted, which the page's policy allows. A <style> is not.
    const root = host.current.attachShadow({ mode: "open" });
    const extensions = [extensionsFor(path, label), save, follow];
    view.current = new EditorView({ doc: unmarked(text), extensions, parent: root, root });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (view.current && text !== typed.current) replaceText(view.current, unmarked(text));
    typed.current = text;
  }, [text]);

  useLayoutEffect(() => {
    if (problems) view.current?.dispatch({ effects: showProblems.of(problems) });
  }, [text, JSON.stringify(problems)]);

  useLayoutEffect(() => {
    if (!view.current || !wanted?.line) return;
    const { from, text: line } = lineAt(view.current.state.doc, wanted.line);
    const words = wanted.words && line.includes(wanted.words) ? wanted.words : "";
    const anchor = from + (words ? line.lastIndexOf(words) : 0);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    view.current.dispatch({ selection: { anchor, head: anchor + words.length }, effects });
    view.current.focus();
  }, [wanted]);

  return <div class="editor" ref={host} />;
}
