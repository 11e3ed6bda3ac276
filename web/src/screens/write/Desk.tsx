import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/engine";
import type { Problem } from "../../engine/messages";
import { useAnswer } from "../../engine/useAnswer";
import { build, kit, showInstead } from "../../pages/kit";
import { wayBack } from "../../parts/Beside";
import { Segments, Select } from "../../parts/fields";
import { Problems } from "../../parts/Problems";
import { gameOf, withAdventure } from "../../work/adventures";
import { exactText } from "../../work/folder";
import { chosenAdventure, isOurs } from "../../work/names";
import { amend } from "../../work/nights";
import { change, NO_GAMES_AID, withFile, work } from "../../work/work";
import { Editor } from "../files/Editor";
import { FileList } from "../files/FileList";
import { NotEditable, OpenFile } from "../files/OpenFile";
import { type Wanted, wantedLine } from "../screen";
import { Forecast } from "../tonight/Forecast";
import { caretLine, edit, type Outline, pen } from "./editing";
import { forWriters } from "./problems";
import { Tools } from "./Tools";

const PAGES = [
  ["adventure", "The adventure"],
  ["kit", "The whole kit"],
] as const;

/** Returns the outline of the text, and keeps the night on the game that the text names. */
function useOutline(path: string): { outline?: Outline; isFresh: boolean } {
  const { value, of } = useAnswer<Outline>("write.outline", work.value, { path }, pen);
  const isFresh = of === work.value.files;
  useEffect(() => {
    const [now, game] = [work.value, value?.game];
    if (!isFresh || typeof game !== "string" || game === gameOf(now)) return;
    amend(withAdventure(now, chosenAdventure(now), game));
  }, [value, isFresh]);
  return { outline: value, isFresh };
}

interface Props {
  path: string;
  wanted: Wanted;
  hasFiles: boolean;
}

/** The adventure's text, with its buttons above and what comes of it below. */
export function Desk({ path, wanted, hasFiles }: Props) {
  const now = work.value;
  const { outline, isFresh } = useOutline(path);
  const [pages, setPages] = useState("adventure");
  const game = gameOf(now);
  const aid = game ? `${game}-${pages}` : NO_GAMES_AID;
  useLayoutEffect(() => showInstead(aid), [aid]);
  useLayoutEffect(() => () => ((caretLine.value = null), showInstead("")), []);

  const shown = wanted.file in now.files ? wanted.file : path;
  const bytes = now.files[shown] ?? new Uint8Array();
  const text = useMemo(() => exactText(bytes), [bytes]);
  const show = (file: string, line: number | null = null) => (wantedLine.value = { file, line });
  const problems = forWriters(kit.value.problems);
  const isTried = kit.value.tried?.files[shown] === bytes;
  const editing = {
    path: shown,
    problems: isTried ? problems.filter(({ file }) => file === shown) : undefined,
    wanted,
  };
  const setGame = (name: string) =>
    void edit(
      "with_game",
      () => ({ game: name }),
      (edited) => withAdventure(edited, chosenAdventure(edited), name),
    );
  const wayOut = (problem: Problem) => {
    const { file, line, severity } = problem;
    if (file && file in now.files) {
      const place = file === path ? "" : ` ${line ? "of " : ""}${file.replace(/.*\//, "")}`;
      const label = `Go to${line ? ` line ${line}` : place ? "" : " the text"}${place}`;
      return <button onClick={() => show(file, line ?? 1)}>{label}</button>;
    }
    const retry = <button onClick={() => void build(work.value)}>Try again</button>;
    return severity === "error" && (file ? wayBack(problem) : retry);
  };
  const games = outline?.games.map(({ name, title }) => [name, title] as const) ?? [];
  return (
    <>
      {shown === path && <Tools outline={outline} isFresh={isFresh} />}
      <div class={hasFiles ? "files-desk" : "files-desk is-alone"}>
        {hasFiles && <FileList shown={shown} problems={problems} show={show} />}
        {shown !== path ? (
          <OpenFile key={shown} bytes={bytes} show={show} {...editing} />
        ) : (
          <div class="open-file is-prose">
            {text === undefined ? (
              <NotEditable path={path} bytes={bytes} />
            ) : (
              <Editor
                label="The adventure"
                text={text}
                onLine={(line) => (caretLine.value = line)}
                onChange={(typed) => change((from) => withFile(from, path, typed))}
                {...editing}
              />
            )}
          </div>
        )}
      </div>
      <Problems problems={problems} action={wayOut} />
      <div class="write-results">
        <p class={isFresh ? "found" : "found is-old"} role="status">
          <b>Found</b>
          {outline ? outline.found || "Nothing, until the mistake is mended." : "Reading it…"}
        </p>
        {isOurs(game) && <Forecast asks={engine} />}
      </div>
      <div class="pair write-choices">
        {outline && (
          <Select
            label="Game"
            value={game}
            options={[...games, ["", "Any other, or none"]]}
            onChange={setGame}
          />
        )}
        {game && <Segments label="Pages" value={pages} options={PAGES} onChange={setPages} />}
      </div>
    </>
  );
}
