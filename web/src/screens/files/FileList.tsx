import { useState } from "preact/hooks";
import type { Problem } from "../../engine/messages";
import { checkSize, innerPath, sizeOf } from "../../work/folder";
import { change, withFile, work } from "../../work/work";
import { wantedLine } from "../screen";
import { Choose } from "./Choose";
import { freePath, NameDialog } from "./NameDialog";
import { attempt, bytesOf, onThisNight } from "./opened";
import { TemplateDialog } from "./TemplateDialog";

/** Adds files to the work: all of them, or none. */
export async function upload(files: readonly File[]): Promise<void> {
  const taken = files.map(({ name }) => innerPath(name)).filter((path) => path in work.value.files);
  const question = `Replace ${taken.join(", ")}? Undo brings back what was there.`;
  if (taken.length && !confirm(question)) return;
  checkSize(
    files.length,
    files.reduce((sum, { size }) => sum + size, 0),
  );
  const read = await onThisNight(
    Promise.all(files.map(async (file) => [file.name, await bytesOf(file)] as const)),
  );
  let [next, file] = [work.value, ""];
  for (const [name, bytes] of read) {
    file = freePath(
      name,
      Object.keys(next.files).filter((path) => !taken.includes(path)),
    );
    next = withFile(next, file, bytes);
  }
  checkSize(Object.keys(next.files).length, sizeOf(next.files));
  work.value = next;
  wantedLine.value = { file, line: null };
}

const foldersLast = (a: string, b: string) =>
  Number(a.includes("/")) - Number(b.includes("/")) || a.localeCompare(b);

interface Props {
  shown: string;
  problems: readonly Problem[];
  show: (path: string, line?: number) => void;
}

/** The work's files, and the ways to add one. */
export function FileList({ shown, problems, show }: Props) {
  const [asking, ask] = useState<"name" | "template">();
  const close = () => ask(undefined);
  const add = (path: string) => {
    change((now) => withFile(now, path, ""));
    show(path, 1);
  };
  return (
    <div class="file-list">
      <ul aria-label="Files">
        {Object.keys(work.value.files)
          .sort(foldersLast)
          .map((path) => (
            <li key={path}>
              <button aria-current={path === shown} onClick={() => show(path)}>
                <span>
                  {path.split(/(?<=\/)/).map((part, index) => (
                    <span key={index}>{part}</span>
                  ))}
                </span>
                {problems.some(({ file }) => file === path) && (
                  <b role="img" aria-label="has a problem">
                    !
                  </b>
                )}
              </button>
            </li>
          ))}
      </ul>
      <div class="buttons">
        <button onClick={() => ask("name")}>New file</button>
        <Choose label="Upload" kind="files" onChoose={(all) => void attempt(() => upload(all))} />
        <button onClick={() => ask("template")}>Copy a template</button>
      </div>
      {asking === "name" && <NameDialog action="Add" onName={add} onClose={close} />}
      {asking === "template" && <TemplateDialog onClose={close} />}
    </div>
  );
}
