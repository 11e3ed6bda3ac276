import { useEffect } from "preact/hooks";
import { changedPaths } from "../../work/history";
import { redo, steps, undo } from "../../work/nights";
import { SETTINGS } from "../../work/settings";
import { TEXT_FIELDS } from "../../work/typing";
import { work } from "../../work/work";
import { hasEditor, screen, wantedLine } from "../screen";

/** Takes a step and, beside an editor, shows the file that it changed. */
function step(move: () => void): void {
  const before = work.value;
  move();
  const paths = changedPaths(before, work.value).filter((path) => path in work.value.files);
  const isInFiles = screen.value === "files";
  const file = paths.find((path) => path !== SETTINGS) ?? (isInFiles ? paths[0] : undefined);
  if (file && hasEditor()) wantedLine.value = { file, line: null };
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On a keyboard with no Latin letters, the key's place stands for its letter.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
  if (document.activeElement?.matches(TEXT_FIELDS) || document.querySelector("dialog[open]"))
    return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? redo : undo);
}

/** Steps through the open night's history, by button or by key. */
export function Undo() {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const { back, forward } = steps.value;
  return (
    <div class="undo">
      <button aria-disabled={!back} aria-keyshortcuts="Control+Z" onClick={() => step(undo)}>
        Undo
      </button>
      <button
        aria-disabled={!forward}
        aria-keyshortcuts="Control+Shift+Z"
        onClick={() => step(redo)}
      >
        Redo
      </button>
    </div>
  );
}
