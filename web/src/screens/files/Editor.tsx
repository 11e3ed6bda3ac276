import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../engine/messages";
import { extensionsFor, lineAt, showProblems } from "./codemirror";

interface Props {
  path: string;
  text: string;
  /** Left out while they are being worked out, and the earlier ones stay. */
  problems?: readonly Problem[];
  /** Each new one moves the caret to its line. */
  wanted?: { line: number | null };
  onChange: (text: string) => void;
}

const BYTE_ORDER_MARK = "\uFEFF";

/** Edits one file. It keeps the file's line ends and byte order mark. */
export function Editor({ path, text, problems, wanted, onChange }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const typed = useRef<string>(null);

  useLayoutEffect(() => {
    if (!host.current || text === typed.current) return;
    const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    const save = EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
      if (docChanged) onChange((typed.current = mark + doc.sliceString(0, doc.length, lineEnd)));
    });
    // In a shadow root its styles are adopted, which the page's policy allows. A <style> is not.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const extensions = [extensionsFor(path), save];
    view.current?.destroy();
    view.current = new EditorView({ doc: text.slice(mark.length), extensions, parent: root, root });
    typed.current = text;
  }, [text]);
  useLayoutEffect(() => () => view.current?.destroy(), []);

  useLayoutEffect(() => {
    if (problems) view.current?.dispatch({ effects: showProblems.of(problems) });
  }, [text, JSON.stringify(problems)]);

  useLayoutEffect(() => {
    if (!view.current || !wanted?.line) return;
    const { from } = lineAt(view.current.state.doc, wanted.line);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    view.current.dispatch({ selection: { anchor: from }, effects });
    view.current.focus();
  }, [wanted]);

  return <div class="editor" ref={host} />;
}
