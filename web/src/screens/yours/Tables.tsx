import { useRef, useState } from "preact/hooks";
import type { Bytes } from "../../engine/messages";
import { Segments } from "../../parts/fields";
import { notify } from "../../parts/notices";
import { capitalized, counted } from "../../parts/words";
import { exactText } from "../../work/folder";
import { setting } from "../../work/settings";
import { change, work } from "../../work/work";
import { KitProblems } from "../tonight/KitProblems";
import { type Form, inside, type Reading, type Table } from "./form";
import { Entry, Fold, InTheFiles } from "./parts";
import { hasMistake, type Placed, under } from "./placing";
import { sourceOf, withAdding, withoutTable, withTable } from "./tableFiles";

const PASTED = ".txt";
const MOST_SKIPPED = 12;
const WAYS = [
  ["replace", "Deal only mine"],
  ["add", "Mix mine in"],
] as const;

/** The game's tables, each of which takes a paste or a file. */
export function Tables({ form, problems }: { form: Form; problems: Placed[] }) {
  const path = [form.game, "tables"];
  const typed = setting(work.value, path);
  return (
    <section>
      <h3>Names and other lists</h3>
      <p class="lead">The cards are dealt from these.</p>
      {form.tables.map((table) => (
        <OneTable
          key={table.name}
          table={table}
          typed={inside(typed, [table.name])}
          files={form.files}
          problems={under(problems, [...path, table.name])}
        />
      ))}
    </section>
  );
}

interface Props {
  table: Table;
  typed: unknown;
  files: Form["files"];
  problems: Placed[];
}

function OneTable({ table: { name, label, reading }, typed, files, problems }: Props) {
  const { suffixes, mostMb } = files;
  const chooser = useRef<HTMLInputElement>(null);
  const [willAdd, setWillAdd] = useState<boolean>();
  /** A file that was dropped before the GM said how to use it. */
  const [held, setHeld] = useState<File>();
  const source = sourceOf(typed);
  const adds = source?.adds ?? willAdd;
  const bytes = source?.file.endsWith(PASTED) && work.value.files[source.file];
  const text = !source ? "" : bytes ? exactText(bytes) : undefined;
  const isRead = typed && reading && (!source || source.file.endsWith(reading.file));
  const read = isRead && !hasMistake(problems) ? reading : undefined;

  const save = (suffix: string, content: string | Bytes, isAdded = adds ?? false) => {
    setWillAdd(isAdded);
    change((from) =>
      content === ""
        ? withoutTable(from, name)
        : withTable(from, name, { suffix, content, adds: isAdded }),
    );
  };
  const take = (file?: File, isAdded = adds) => {
    if (!file) return;
    const suffix = suffixes.find((each) => file.name.toLowerCase().endsWith(each));
    if (!suffix)
      return notify(`${file.name} is not a list. Save it as one of ${suffixes.join(", ")}.`);
    if (file.size > mostMb * 2 ** 20)
      return notify(`${file.name} is over ${mostMb} MB. Save just the list, and try again.`);
    setHeld(isAdded === undefined ? file : undefined);
    if (isAdded === undefined) return;
    file.arrayBuffer().then(
      (bytes) => save(suffix, new Uint8Array(bytes), isAdded),
      () => notify(`${file.name} could not be read. Choose it again.`),
    );
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  };
  const chooseWay = (way: string) => {
    setWillAdd(way === "add");
    change((from) => withAdding(from, name, way === "add"));
    take(held, way === "add");
  };
  const fold = { title: label, state: read && `${read.entries} of yours`, problems };
  const outcome = (
    <div>
      <KitProblems problems={problems} />
      <div role="status">{read && <HowRead reading={read} problems={problems} />}</div>
    </div>
  );
  if (typed && !source) {
    return (
      <Fold {...fold}>
        <InTheFiles>This list is written in a way that only your files can change.</InTheFiles>
        {outcome}
      </Fold>
    );
  }
  return (
    <div role="group" aria-label={label} onDragOver={onDrag} onDrop={onDrag}>
      <Fold {...fold} isAsking={!!held}>
        <div>
          <Segments
            label={held ? `How should ${held.name} be used?` : "How should yours be used?"}
            value={adds === undefined ? "" : adds ? "add" : "replace"}
            options={WAYS}
            onChange={chooseWay}
          />
          <small>Mixed in with the usual list, a few of yours will seldom come up.</small>
        </div>
        {adds === undefined ? null : text === undefined ? (
          <p class="table-file">From the file that you gave.</p>
        ) : (
          <Entry
            label={`Your ${label.toLowerCase()}`}
            kind="lines"
            class="paste"
            value={text}
            hint="One on each line. Or paste from a spreadsheet, or drop a file here."
            problems={[]}
            onChange={(pasted) => save(PASTED, pasted)}
          />
        )}
        <div class="buttons" hidden={adds === undefined}>
          <button onClick={() => chooser.current?.click()}>Choose a file</button>
          {source && <button onClick={() => save(PASTED, "")}>Remove yours</button>}
          <input
            ref={chooser}
            type="file"
            accept={suffixes.join()}
            hidden
            onChange={({ currentTarget }) => {
              take(currentTarget.files?.[0]);
              currentTarget.value = "";
            }}
          />
        </div>
        {outcome}
      </Fold>
    </div>
  );
}

function HowRead({ reading, problems }: { reading: Reading; problems: Placed[] }) {
  const { entries, inAll, columns, weights, skipped, first } = reading;
  const column = columns.map((each) => `“${each}”`).join(" and ");
  const share = (entries / inAll).toLocaleString("en", {
    style: "percent",
    maximumSignificantDigits: 2,
  });
  const isWarned = (guess: string) => problems.some(({ message }) => message.includes(guess));
  return (
    <div class="how-read">
      <p>
        <b>Read {counted(entries, "entry", "entries")}</b>
        {column && ` from column ${column}`}
        {inAll > entries && `, making ${inAll.toLocaleString("en")} with the rest`}.{" "}
        {weights ? `Weights ${weights}.` : "No weights."}{" "}
        {inAll > entries ? `Yours are ${share} of the list.` : "Only these are dealt."}
      </p>
      <ul class="entries">
        {first.map((entry) => (
          <li key={entry}>{entry}</li>
        ))}
        {entries > first.length && <li>…</li>}
      </ul>
      {reading.guesses
        .filter((guess) => !isWarned(guess))
        .map((guess) => (
          <small key={guess}>A guess: {capitalized(guess)}.</small>
        ))}
      {skipped.slice(0, MOST_SKIPPED).map(({ line, text, reason }, index) => (
        <small key={index}>
          Skipped line {line} ({reason}): “{text}”
        </small>
      ))}
      {skipped.length > MOST_SKIPPED && (
        <small>Skipped {counted(skipped.length - MOST_SKIPPED, "more line")}.</small>
      )}
    </div>
  );
}
