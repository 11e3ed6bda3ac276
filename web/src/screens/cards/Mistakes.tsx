import type { Problem } from "../../engine/messages";
import { build, kit } from "../../pages/kit";
import { wayBack } from "../../parts/Beside";
import { Problems } from "../../parts/Problems";
import { counted } from "../../parts/words";
import { change, work } from "../../work/work";
import { Choose } from "../files/Choose";
import { attempt } from "../files/opened";
import { goTo, wantedLine } from "../screen";
import { addChosen, asChosen } from "./adding";
import {
  type Deck,
  decksOf,
  fileOf,
  setKey,
  titleOf,
  wantedDeck,
  withKey,
  withPart,
} from "./decks";

const MOST_SHOWN = 4;
const LACKS_A_PICTURE = /cannot read .*\.(png|jpe?g|webp|svg): No such file/i;
const LACKS_AN_ICON = /^there is no icon /;

interface Props {
  name: string;
  deck?: Deck;
  /** Icons that the deck lacks may yet be found. */
  isSeeking: boolean;
  /** Shows a line of the sheet's text, if it has text. */
  show?: (line: number) => void;
}

/** What is wrong with the pages, each with a way out. */
export function Mistakes({ name, deck, isSeeking, show }: Props) {
  const now = work.value;
  const all = kit.value.problems.filter(
    ({ message }) => !(isSeeking && LACKS_AN_ICON.test(message)),
  );
  const pictures = deck?.columns.find(({ part }) => part === "picture");
  const wayOut = (problem: Problem) => {
    const { file, line, message, setting = "", severity } = problem;
    const isAt = (each: string) =>
      setting.startsWith(`aids.${each}.`) || file === fileOf(now, each);
    const whose = [name, ...decksOf(now)].find(isAt);
    if (whose && whose !== name) {
      return <button onClick={() => (wantedDeck.value = whose)}>Open {titleOf(now, whose)}</button>;
    }
    if (LACKS_A_PICTURE.test(message)) {
      const add = (files: File[]) => void attempt(() => addChosen(asChosen(files), name));
      return (
        <>
          <Choose label="Add pictures" kind="files" onChoose={add} />
          {deck && pictures && (
            <button onClick={() => change((from) => withPart(from, deck, pictures, "hide"))}>
              Print with no pictures
            </button>
          )}
        </>
      );
    }
    if (setting.startsWith(`aids.${name}.columns`)) {
      return <button onClick={() => setKey(name, "columns")("")}>Choose the parts afresh</button>;
    }
    if (setting.startsWith(`aids.${name}.icons.`)) {
      const path = ["icons", setting.slice(`aids.${name}.icons.`.length)];
      return (
        <button onClick={() => change((from) => withKey(from, name, path, ""))}>
          Forget that icon
        </button>
      );
    }
    if (file === fileOf(now, name) && line && show) {
      return <button onClick={() => show(line)}>Go to line {line}</button>;
    }
    if (!whose && !setting && file && file in now.files) {
      const open = () => ((wantedLine.value = { file, line }), goTo("files"));
      return <button onClick={open}>Show me where</button>;
    }
    const retry = <button onClick={() => void build(work.value)}>Try again</button>;
    return severity === "error" && (file || setting ? wayBack(problem) : retry);
  };
  return (
    <>
      <Problems problems={all.slice(0, MOST_SHOWN)} action={wayOut} />
      {all.length > MOST_SHOWN && <p>And {counted(all.length - MOST_SHOWN, "more", "more")}.</p>}
    </>
  );
}
