import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { Select, Stepper, Tick } from "../../parts/fields";
import { Problems } from "../../parts/Problems";
import type { Work } from "../../work/work";

interface Scored {
  tiles: string;
  values: number[];
  is_word: boolean;
  damage: number;
  working: [step: string, total: string][];
  notes: string[];
}

const JUDGES = [
  ["", "Ask the word list"],
  ["yes", "The GM says it is"],
  ["no", "The GM says it is not"],
] as const;
const UNTOUCHED = { tiles: "", tools: 0, diagonal: false, miss: false, word: "" };

interface Props {
  from: Work;
  /** The least and the most GRIT. */
  grits: [number, number];
  grit?: number;
  setGrit: (grit: number) => void;
}

const tilesIn = (typed: string) => [...typed.replaceAll(/\s/g, "")].length;

/** Scores a pigeon's line of tiles as it is typed. */
export function Attack({ from, grits: [least, most], grit: wanted, setGrit }: Props) {
  const grit = Math.max(least, Math.min(most, wanted ?? least));
  const [line, setLine] = useState(UNTOUCHED);
  const set =
    <T,>(key: keyof typeof line) =>
    (value: T) =>
      setLine({ ...line, [key]: value });
  // A tool goes with the tile that covered it, and a ruling with its word.
  const lay = (tiles: string) =>
    setLine({ ...line, tiles, tools: Math.min(line.tools, tilesIn(tiles)), word: "" });
  const laid = tilesIn(line.tiles);
  const { value, problems, waiting } = useAnswer<Scored>(
    "table.attack",
    from,
    laid ? { ...line, grit, word: line.word || undefined } : null,
  );
  const scored = laid && !problems.length ? value : undefined;
  return (
    <section class="stack attack">
      <h2>Score an attack</h2>
      <div class="field">
        <label for="tiles">Tiles, outward from the pigeon</label>
        <div class="attack-line">
          <input
            id="tiles"
            value={line.tiles}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            aria-describedby="tiles-hint"
            onInput={(event) => lay(event.currentTarget.value)}
          />
          <button onClick={() => setLine(UNTOUCHED)}>Clear</button>
        </div>
        <small id="tiles-hint">Type ? for a blank.</small>
      </div>
      <div class="attack-result" role="status" aria-busy={waiting}>
        {scored ? (
          <>
            <b>{scored.damage} damage</b>
            <span>
              {scored.tiles} {scored.is_word ? "is a word" : "is not a word"}.
            </span>
          </>
        ) : (
          <span>{waiting ? "Getting the tiles out…" : "The damage will show here."}</span>
        )}
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      <div class="pair">
        <Stepper label="GRIT" value={grit} min={least} max={most} onChange={setGrit} />
        <Stepper
          label="Tools covered"
          value={line.tools}
          min={0}
          max={laid}
          onChange={set("tools")}
        />
      </div>
      <div>
        <Tick label="The line is diagonal" value={line.diagonal} onChange={set("diagonal")} />
        <Tick label="The last tile misses the enemy" value={line.miss} onChange={set("miss")} />
      </div>
      <Select label="Is it a word?" value={line.word} options={JUDGES} onChange={set("word")} />
      {scored && (
        <div class={waiting ? "is-stale" : ""}>
          <table class="working">
            <caption>The working</caption>
            <tbody>
              {scored.working.map(([step, total], index) => (
                <tr key={index}>
                  <th scope="row">{step.replace(/^x /, "× ")}</th>
                  <td>{total}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {scored.notes.map((note) => (
            <small key={note}>{note}</small>
          ))}
        </div>
      )}
    </section>
  );
}
