import { useMemo, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { kit } from "../../pages/kit";
import { Segments, TextField } from "../../parts/fields";
import { counted } from "../../parts/words";
import { exactText } from "../../work/folder";
import { change, withFile, work } from "../../work/work";
import { Choose } from "../files/Choose";
import { Editor } from "../files/Editor";
import { attempt } from "../files/opened";
import { addChosen, asChosen } from "./adding";
import { savedCells } from "./correcting";
import { type Deck, fileOf, setKey, textOfKey, titleOf, withoutDeck } from "./decks";
import { Grid } from "./Grid";
import { Icons, useFoundIcons } from "./Icons";
import { Designs, Printing, runsOn } from "./Look";
import { Mistakes } from "./Mistakes";

const VIEWS = [
  ["cells", "In place"],
  ["text", "As text"],
] as const;

/** Returns what Python last read of a deck, and its cells if they are those of its file now. */
function useDeck(name: string) {
  const now = work.value;
  const { value: deck, of, waiting, problems } = useAnswer<Deck>("cards.read", now, { aid: name });
  const path = fileOf(now, name);
  const bytes = now.files[path];
  const isRead = !!bytes && of?.[path] === bytes;
  const known = useRef(new WeakMap<object, Deck["cells"]>()).current;
  if (deck && isRead && of === now.files) known.set(bytes, deck.cells);
  const cells = bytes && (savedCells.get(bytes) ?? (isRead ? deck?.cells : known.get(bytes)));
  const isOnlyText = problems.length > 0 || deck?.cells.headings.length === 0;
  return { deck, cells, path, bytes, isOnlyText, isFresh: of === now.files, waiting };
}

/** One deck: how it looks, its cells and its icons. */
export function Desk({ name }: { name: string }) {
  const now = work.value;
  const { deck, cells, path, bytes, isOnlyText, isFresh, waiting } = useDeck(name);
  const isSeeking = useFoundIcons(isFresh ? deck : undefined);
  const [view, setView] = useState("cells");
  const [wanted, want] = useState<{ line: number | null }>({ line: null });
  const text = useMemo(() => bytes && exactText(bytes), [bytes]);
  const hasText = text !== undefined;
  const hasGrid = !!deck && !!cells?.headings.length;
  const isText = hasText && (view === "text" || (!hasGrid && isOnlyText));
  const isTried = kit.value.tried?.files[path] === bytes;
  const problems = kit.value.problems.filter(({ file }) => file === path);
  const show = (line: number) => (setView("text"), want({ line }));
  return (
    <div class="stack">
      <Mistakes
        {...{ name, deck }}
        isSeeking={isSeeking || waiting}
        show={hasText ? show : undefined}
      />
      <div class="cards-look">
        <Designs deck={name} />
        <Printing deck={name} />
      </div>
      <section
        class="stack cards-sheet"
        aria-labelledby="cards-cells"
        hidden={isOnlyText && !hasText && !hasGrid}
      >
        <header>
          <h3 id="cards-cells">Cells</h3>
          <small role="status" class={isFresh ? "" : "is-old"}>
            {deck && (isFresh || waiting)
              ? `${counted(deck.count, "card")} from ${counted(deck.rows, "row")}`
              : waiting && "Reading them…"}
            {deck && isFresh && runsOn() && ", and more for long text"}
          </small>
          {hasText && (hasGrid || view === "text") && (
            <Segments label="Correct them" value={view} options={VIEWS} onChange={setView} />
          )}
        </header>
        {isText ? (
          <div class="open-file">
            <Editor
              label="The cells as text"
              {...{ path, text, wanted }}
              problems={isTried ? problems.map((each) => ({ ...each, ...each.plain })) : undefined}
              onChange={(typed) => (setView("text"), change((from) => withFile(from, path, typed)))}
            />
          </div>
        ) : (
          hasGrid && <Grid {...{ deck, cells, isFresh }} />
        )}
        {isFresh && !!deck?.skipped.length && (
          <small>
            Not made into cards:{" "}
            {deck.skipped
              .slice(0, 5)
              .map(({ text }) => `“${text}”`)
              .join(", ")}
            {deck.skipped.length > 5 && ` and ${deck.skipped.length - 5} more`}.
          </small>
        )}
      </section>
      {deck && <Icons deck={deck} />}
      <div class="cards-foot">
        <TextField
          label="Name of the deck"
          value={textOfKey(now, name, "title") || (deck?.title ?? titleOf(now, name))}
          onChange={(title) => setKey(name, "title")(title.trim() && title)}
        />
        <Choose
          label="Add pictures"
          kind="files"
          onChoose={(files) => void attempt(() => addChosen(asChosen(files), name))}
        />
        <button onClick={() => change((from) => withoutDeck(from, name))}>Delete this deck</button>
      </div>
    </div>
  );
}
