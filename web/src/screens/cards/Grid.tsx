import { useLayoutEffect, useRef } from "preact/hooks";
import { labelOf } from "../../parts/words";
import { change, work, type Work } from "../../work/work";
import { withCells, withNumbered, withRetitled } from "./correcting";
import { type Cells, type Column, type Deck, keyOf, mappingOf, withPart } from "./decks";
import { usePart } from "./Pager";

const PARTS: Record<string, string> = {
  stats: "Stat",
  flavor: "Flavour text",
  back: "On the back",
  color: "Colour",
  copies: "How many",
  hide: "Leave out",
};
/** In characters: a column with a longer cell is drawn wide. */
const SHORT_CELL = 30;

/** Returns the part that the settings give a column, which shows until Python has read them. */
function askedPart(from: Work, deck: Deck, { key }: Column): string | undefined {
  const asked = Object.entries(mappingOf(keyOf(from, deck.name, "columns")));
  return asked.find(([, named]) => [named].flat().includes(String(key)))?.[0];
}

interface Props {
  deck: Deck;
  cells: Cells;
  /** Whether `deck` is of the work as it now is. */
  isFresh: boolean;
}

/** The sheet's cells, to correct, under a menu for each column's part. */
export function Grid({ deck, cells, isFresh }: Props) {
  const { headings, rows } = cells;
  const { shown, from, pager, show } = usePart(rows, "rows");
  const table = useRef<HTMLTableElement>(null);
  const isAdding = useRef(false);
  useLayoutEffect(() => {
    if (isAdding.current)
      table.current?.querySelector<HTMLElement>("tr:last-child textarea")?.focus();
    isAdding.current = false;
  }, [rows.length]);
  const titleAt = (deck.columns.find(({ part }) => part === "title")?.number ?? 0) - 1;
  const save = (next: Partial<Cells>, also = (now: Work) => now) =>
    change((now) => also(withCells(now, deck, { ...cells, ...next })));
  const retitle = (row: string[], title: string) => (now: Work) =>
    rows.filter((each) => each[titleAt] === row[titleAt]).length > 1
      ? now
      : withRetitled(now, deck, row[titleAt] ?? "", title);
  const correct = (number: number, row: string[], at: number, text: string) =>
    save(
      { rows: rows.with(number, row.with(at, text)) },
      at === titleAt ? retitle(row, text) : undefined,
    );
  const rename = (at: number, text: string) =>
    save({ headings: headings.with(at, text) }, (now) =>
      withNumbered(now, deck, headings[at] ?? "", at + 1),
    );
  const addRow = () => {
    isAdding.current = true;
    save({ rows: [...rows, headings.map(() => "")] });
    show(rows.length);
  };
  const nameOf = (at: number) => headings[at] || `column ${at + 1}`;
  const menu = (at: number) => {
    const column = deck.columns.find(({ number }) => number === at + 1);
    const part = column && ((!isFresh && askedPart(work.value, deck, column)) || column.part);
    return (
      <select
        aria-label={`Part of ${nameOf(at)}`}
        disabled={!column}
        value={part ?? ""}
        onChange={({ currentTarget: { value } }) =>
          column && change((now) => withPart(now, deck, column, value))
        }
      >
        {(column ? deck.parts : [""]).map((each) => (
          <option key={each} value={each}>
            {PARTS[each] ?? (labelOf(each) || "Empty")}
          </option>
        ))}
      </select>
    );
  };
  const classes = headings.map((_, at) =>
    [
      rows.some((row) => (row[at]?.length ?? 0) > SHORT_CELL) && "is-long",
      deck.columns.some(({ number, part }) => number === at + 1 && part === "hide") && "is-out",
    ]
      .filter(Boolean)
      .join(" "),
  );
  return (
    <>
      <div class="cards-grid">
        <table ref={table} aria-label="The cells">
          <thead>
            <tr>
              {headings.map((heading, at) => (
                <th key={at} class={classes[at]} aria-label={nameOf(at)}>
                  {menu(at)}
                  <span class="unseen">{nameOf(at)}</span>
                  <input
                    aria-label={`Heading of column ${at + 1}`}
                    placeholder="No heading"
                    value={heading}
                    onInput={({ currentTarget }) => rename(at, currentTarget.value)}
                  />
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => (
              <tr key={from + place}>
                {row.map((cell, at) => (
                  <td key={at} class={classes[at]}>
                    <div data-text={cell}>
                      <textarea
                        aria-label={`${nameOf(at)}, row ${from + place + 1}`}
                        rows={1}
                        value={cell}
                        onInput={({ currentTarget }) =>
                          correct(from + place, row, at, currentTarget.value)
                        }
                      />
                    </div>
                  </td>
                ))}
                <td>
                  <button
                    aria-label={`Delete row ${from + place + 1}`}
                    onClick={() =>
                      save({ rows: rows.toSpliced(from + place, 1) }, retitle(row, ""))
                    }
                  >
                    ×
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="buttons cards-tools">
        <button onClick={addRow}>Add a row</button>
        <button
          onClick={() =>
            save({ headings: [...headings, ""], rows: rows.map((row) => [...row, ""]) })
          }
        >
          Add a column
        </button>
        {pager}
      </div>
    </>
  );
}
