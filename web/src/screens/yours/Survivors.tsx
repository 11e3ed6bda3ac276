import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../engine/engine";
import type { Problem } from "../../engine/messages";
import { Select, Tick } from "../../parts/fields";
import { Problems } from "../../parts/Problems";
import { labelOf } from "../../parts/words";
import { type Path, setting, withSetting } from "../../work/settings";
import { change, work, type Work } from "../../work/work";
import { type Character, withoutBlanks } from "../table/playerLink";
import { asText, type Field, type Form, inside, isMapping, isYes } from "./form";
import { Entry, Fold, InTheFiles } from "./parts";
import { at, type Placed, under } from "./placing";

/** Returns the characters in the settings, unless they are something other than a list. */
function listIn(from: Work, path: Path): unknown[] | undefined {
  const typed = setting(from, path) ?? [];
  return Array.isArray(typed) && typed.every(isMapping) ? typed : undefined;
}

function withAnother(from: Work, path: Path, survivor: object): Work {
  const count = listIn(from, path)?.length;
  if (count === undefined) return from;
  return count
    ? withSetting(from, [...path, String(count)], survivor)
    : withSetting(from, path, [survivor]);
}

/** Returns the keys that hold several fields, such as gear. */
const groupsOf = (fields: Field[]) => new Set(fields.flatMap(({ path }) => path.slice(0, -1)));

/** Sets a survivor's field. A group goes with the last of its fields, as half of one is a mistake. */
function withDetail(from: Work, own: Path, fields: Field[], path: Path, value: unknown): Work {
  const next = withSetting(from, [...own, ...path], value);
  const [group = ""] = path;
  const survivor = setting(next, own);
  const isFilled = fields.some((each) => each.path[0] === group && inside(survivor, each.path));
  return path.length > 1 && !isFilled ? withSetting(next, [...own, group], undefined) : next;
}

/** The characters who come back from another night, each of whom gets a filled sheet. */
export function Survivors({ form, problems }: { form: Form; problems: Placed[] }) {
  const path = [form.game, "characters"];
  const survivors = listIn(work.value, path);
  const section = useRef<HTMLElement>(null);
  const [added, setAdded] = useState(0);
  useEffect(() => {
    const last = [...(section.current?.querySelectorAll("details") ?? [])].at(-1);
    if (!added || !last) return;
    last.open = true;
    last.querySelector("input")?.focus();
  }, [added]);
  const add = (survivor: object) => {
    change((from) => withAnother(from, path, survivor));
    setAdded((count) => count + 1);
  };
  const remove = (own: Path) => {
    change((from) => withSetting(from, survivors?.length === 1 ? path : own, undefined));
    section.current?.querySelector<HTMLElement>(".add")?.focus();
  };
  const [first] = form.character;
  if (!first) return null;
  return (
    <section ref={section}>
      <h3>Survivors</h3>
      <p class="lead">Each gets a sheet that is already filled in.</p>
      {survivors?.map((survivor, index) => {
        const own = [...path, String(index)];
        const name = asText(inside(survivor, first.path)) || `Survivor ${index + 1}`;
        return (
          <div key={`${index} of ${survivors.length}`} role="group" aria-label={name}>
            <Fold title={name} problems={under(problems, own)}>
              <div class="survivor">
                {form.character.map((field) => (
                  <Detail
                    key={field.path.join()}
                    field={field}
                    typed={inside(survivor, field.path)}
                    problems={at(problems, [...own, ...field.path])}
                    set={(value) => {
                      // The first key stays when it is empty, or a blank survivor would vanish.
                      const kept = value ?? (field === first ? "" : undefined);
                      change((from) => withDetail(from, own, form.character, field.path, kept));
                    }}
                  />
                ))}
              </div>
              <div>
                <Problems problems={at(problems, own)} />
                <div class="buttons">
                  {[...groupsOf(form.character)]
                    .filter((group) => inside(survivor, [group]))
                    .map((group) => (
                      <button
                        key={group}
                        onClick={() =>
                          change((from) => withSetting(from, [...own, group], undefined))
                        }
                      >
                        Clear their {labelOf(group).toLowerCase()}
                      </button>
                    ))}
                  <button onClick={() => remove(own)}>Remove {name}</button>
                </div>
              </div>
            </Fold>
          </div>
        );
      })}
      {survivors ? (
        <div class="stack adding">
          {form.hasDeck && <FromCard game={form.game} add={add} />}
          <button class="add" onClick={() => add({ [first.path.join()]: "" })}>
            Add a survivor by hand
          </button>
        </div>
      ) : (
        <InTheFiles>
          Your survivors are in a file, or written in a way that only your files can change.
        </InTheFiles>
      )}
      {!survivors && <Problems problems={under(problems, path)} />}
    </section>
  );
}

interface DetailProps {
  field: Field;
  typed: unknown;
  problems: Placed[];
  set: (value: string | string[] | undefined) => void;
}

function Detail({ field: { label, kind, choices, hint }, typed, problems, set }: DetailProps) {
  const value = asText(typed, "\n");
  const setText = (text: string) =>
    set(!text ? undefined : kind === "lines" ? text.split("\n") : text);
  if (kind !== "switch" && !choices) {
    const about = kind === "lines" ? `${hint ?? ""} One on each line.` : hint;
    return <Entry {...{ label, kind, value, problems }} hint={about} onChange={setText} />;
  }
  const options = ["", ...(choices ?? [])].map((each) => [each, labelOf(each || "none")] as const);
  return (
    <div>
      {choices ? (
        <Select label={label} value={value} options={options} onChange={setText} />
      ) : (
        <Tick label={label} value={isYes(value)} onChange={(isOn) => set(isOn ? "yes" : "no")} />
      )}
      <Problems problems={problems} />
    </div>
  );
}

function FromCard({ game, add }: { game: string; add: (survivor: object) => void }) {
  const [number, setNumber] = useState("1");
  const [isWaiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<Problem[]>([]);
  const refuse = (message: string, fix: string) =>
    setRefusal([{ file: "", line: null, severity: "error", message, fix }]);
  const deal = async () => {
    if (isWaiting) return;
    if (!/^\s*[1-9]\d{0,3}\s*$/.test(number))
      return refuse("that is not a card’s number", "It is printed at the foot of the card.");
    setRefusal([]);
    setWaiting(true);
    const from = work.value;
    const reply = await engine.ask<{ character: Character }>("yours.card", from, { game, number });
    setWaiting(false);
    if (reply && !reply.ok)
      return refuse("the card could not be dealt", "Mend the other mistakes first.");
    if (!reply || work.value !== from)
      return refuse("the night changed while the card was dealt", "Press the button again.");
    const { character } = reply.value;
    const isTheirs = (survivor: unknown) =>
      Number(inside(survivor, ["card"])) === character.card &&
      (inside(survivor, ["seed"]) || character.seed) === character.seed;
    if (listIn(from, [game, "characters"])?.some(isTheirs))
      return refuse(`card ${character.card} is already a survivor`, "Give another card’s number.");
    add(withoutBlanks(character));
  };
  return (
    <div>
      <Entry
        label="From a card of tonight’s deck, by its number"
        kind="number"
        class="from-card"
        value={number}
        problems={[]}
        onChange={setNumber}
      >
        <button aria-disabled={isWaiting} onClick={() => void deal()}>
          {isWaiting ? "Dealing…" : "Add from this card"}
        </button>
      </Entry>
      <Problems problems={refusal} />
    </div>
  );
}
