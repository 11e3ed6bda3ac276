import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../engine/engine";
import { isQuestion, type Problem } from "../../engine/messages";
import { build, followAid, kit } from "../../pages/kit";
import { Select } from "../../parts/fields";
import { Problems } from "../../parts/Problems";
import { counted } from "../../parts/words";
import { Workbench } from "../../parts/Workbench";
import { gameOf, leavingGame } from "../../work/adventures";
import { aidOf, change, work, type Work } from "../../work/work";
import { saveZip } from "../../work/zip";
import { wantedLine } from "../screen";
import { FileList, upload } from "./FileList";
import { type Chosen, jobs, mainFile, openFolder, openZip } from "./opened";
import { OpenFile } from "./OpenFile";
import { Start } from "./Start";
import { useDrops } from "./useDrops";
import "./files.css";

/** What "Check everything" found in this work. It has no problems until it ends. */
interface Checked {
  from: Work;
  problems?: Problem[];
}

/** Opens a dropped folder or zip, and adds other files to the work. */
function drop(dropped: Chosen[], isFolder: boolean): Promise<void> {
  const [first, other] = dropped;
  if (isFolder) return openFolder(dropped);
  if (first && !other && /\.zip$/i.test(first.path)) return openZip(first.file);
  return upload(dropped.map(({ file }) => file));
}

/** Moves the preview on when its aid is gone, as it is once a game has been renamed. */
function useLivingAid(): void {
  const { tried, good } = kit.value;
  useEffect(() => {
    if (!tried || tried === good?.from || tried !== work.value || jobs.value) return;
    void followAid(tried);
  }, [tried]);
}

function Preview() {
  const aids = kit.value.good?.built.aids ?? [];
  const choose = (name: string) =>
    change((now) => {
      const game = aids.find((aid) => aid.name === name)?.game ?? now.game;
      const isLeft = game !== now.game && gameOf(now);
      return {
        ...(isLeft ? leavingGame(now) : now),
        game,
        aid: name === `${game}-kit` ? "" : name,
      };
    });
  const options = aids.map(({ name }) => [name, name] as const);
  return <Select label="Preview" value={aidOf(work.value)} options={options} onChange={choose} />;
}

function goToProblem({ file, line, severity }: Problem) {
  const place = `${file ?? ""}${line ? `, line ${line}` : ""}`;
  if (!file) {
    return (
      severity === "error" && <button onClick={() => void build(work.value)}>Try again</button>
    );
  }
  if (!(file in work.value.files)) return <small>In {place}</small>;
  return <button onClick={() => (wantedLine.value = { file, line })}>Go to {place}</button>;
}

function verdict({ from, problems }: Checked): string {
  if (!problems) return "Checking everything…";
  const found = problems.length ? counted(problems.length, "problem") : "nothing wrong";
  return `The check found ${found}${from.files === work.value.files ? "" : ", before your latest change"}.`;
}

/** A GM's own files, beside the pages that they make. */
export default function Files() {
  const now = work.value;
  const [wanted, want] = useState({ file: "", line: null as number | null });
  const [isStarting, setStarting] = useState(Object.keys(now.files).length < 2);
  const [checked, setChecked] = useState<Checked>();
  const toggle = useRef<HTMLButtonElement>(null);
  useDrops(drop);
  useLivingAid();
  useLayoutEffect(() => {
    if (!wantedLine.value) return;
    // What had the focus has gone with the screen that it was on.
    if (isStarting || document.activeElement === document.body) toggle.current?.focus();
    want(wantedLine.value);
    setStarting(false);
    wantedLine.value = undefined;
  }, [wantedLine.value]);

  const check = async () => {
    setChecked({ from: now });
    const reply = await engine.ask<{ problems: Problem[] }>("files.check", now);
    if (reply) setChecked({ from: now, problems: (reply.ok ? reply.value : reply).problems });
  };
  const path = wanted.file in now.files ? wanted.file : mainFile(now.files);
  const bytes = now.files[path];
  const show = (file: string, line: number | null = null) => want({ file, line });
  // What the check found in a file holds until that file changes. An answer goes in another file.
  const stillThere = checked?.problems?.filter((problem) => {
    const file = isQuestion(problem) ? null : problem.file;
    return file && file in now.files
      ? checked.from.files[file] === now.files[file]
      : checked.from === now;
  });
  const all = [...kit.value.problems, ...(stillThere ?? [])];
  const problems = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const isTried = kit.value.tried?.files[path] === bytes;
  return (
    <Workbench wide>
      <div class="files">
        <h2 class="unseen">Your own files</h2>
        <div class="files-tools buttons">
          <button ref={toggle} onClick={() => (setStarting(!isStarting), show(path))}>
            {isStarting ? "Edit tonight’s files" : "Start or open…"}
          </button>
          <button onClick={() => saveZip(now)}>Save as a zip</button>
          {!isStarting && <button onClick={() => void check()}>Check everything</button>}
          {!isStarting && <Preview />}
        </div>
        <p class="files-status" role="status">
          {jobs.value ? "Opening…" : checked && !isStarting && verdict(checked)}
        </p>
        {isStarting ? (
          <Start />
        ) : (
          <div class="files-desk">
            <FileList shown={path} problems={problems} show={show} />
            {bytes && (
              <OpenFile
                key={path}
                path={path}
                bytes={bytes}
                problems={isTried ? problems.filter(({ file }) => file === path) : undefined}
                wanted={wanted}
                show={show}
              />
            )}
          </div>
        )}
        <Problems problems={problems} action={goToProblem} />
      </div>
    </Workbench>
  );
}
