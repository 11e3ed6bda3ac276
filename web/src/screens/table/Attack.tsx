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

/** Scores a pigeon's line of tiles as it is typed. */
export function Attack({ from, usualGrit }: { from: Work; usualGrit?: number }) {
  const [grit, setGrit] = useState(usualGrit);
  const [line, setLine] = useState(UNTOUCHED);
  const set =
    <T,>(key: keyof typeof line) =>
    (value: T) =>
      setLine({ ...line, [key]: value });
  const laid = [...line.tiles.replaceAll(/\s/g, "")].length;
  const tools = Math.min(line.tools, laid);
  const { value, problems, waiting } = useAnswer<{ grits: [number, number]; scored?: Scored }>(
    "table.attack",
    from,
    { ...line, grit, tools, word: line.word || undefined },
  );
  const [least, most] = value?.grits ?? [grit ?? NaN, grit ?? NaN];
  const scored = laid && !problems.length ? value?.scored : undefined;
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
            onInput={(event) => setLine({ ...line, tiles: event.currentTarget.value, word: "" })}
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
        <Stepper
          label="GRIT"
          value={grit ?? least}
          min={least}
          max={most}
          onChange={(to) => setGrit(to || undefined)}
        />
        <Stepper label="Tools covered" value={tools} min={0} max={laid} onChange={set("tools")} />
      </div>
      <div>
        <Tick label="The line is diagonal" value={line.diagonal} onChange={set("diagonal")} />
        <Tick label="The last tile misses the enemy" value={line.miss} onChange={set("miss")} />
      </div>
      <Select label="Is it a word?" value={line.word} options={JUDGES} onChange={set("word")} />
      {scored && (
        <div>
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
