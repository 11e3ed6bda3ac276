import { useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { TextField } from "../../parts/fields";
import { checkPaths, checkSize, innerPath, isClutter, Refusal } from "../../work/folder";
import { work } from "../../work/work";

/** Returns a path for a file beside these others, or refuses one that a saved zip would lose. */
export function freePath(typed: string, others: readonly string[]): string {
  const path = innerPath(typed.trim());
  if (!path) throw new Refusal("A file needs a name.");
  if (isClutter(path) || /^output(\/|$)/.test(path) || path === "__proto__") {
    throw new Refusal(`The name “${path}” is kept for the computer’s own use.`);
  }
  checkSize(others.length + 1, 0);
  // Most computers would take names that differ only in letter case for one file.
  checkPaths([...others, path].map((each) => each.toLowerCase()));
  return path;
}

interface Props {
  action: string;
  /** The file's name so far. */
  path?: string;
  onName: (path: string) => void;
  onClose: () => void;
}

/** Asks for a file's name. */
export function NameDialog({ action, path = "", onName, onClose }: Props) {
  const [typed, setTyped] = useState(path);
  const [refusal, setRefusal] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      const others = Object.keys(work.value.files).filter((each) => each !== path);
      onName(freePath(typed, others));
      onClose();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <Dialog title={`${action} a file`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label="Name"
          value={typed}
          hint="A slash puts it in a folder, as in tables/names.txt."
          onChange={setTyped}
        />
        {refusal && (
          <p class="problem is-error" role="alert">
            {refusal}
          </p>
        )}
        <button class="primary">{action}</button>
      </form>
    </Dialog>
  );
}
