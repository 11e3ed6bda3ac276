import { Fragment } from "preact";
import { useId } from "preact/hooks";
import { Problems } from "../../parts/Problems";
import { labelOf } from "../../parts/words";
import { setting, withSetting } from "../../work/settings";
import { change, work } from "../../work/work";
import { asText, type Form, inside, isYes, type Note, type Rule, rulesOf } from "./form";
import { Entry, Fold } from "./parts";
import { at, type Placed } from "./placing";

/** A rule as the GM has it. */
interface Played extends Rule {
  value: string;
  isChanged: boolean;
  problems: Placed[];
  set: (text: string) => void;
}

/** Every value of the game's rules, by rules file, under the sentence that explains it. */
export function HouseRules({ form, problems }: { form: Form; problems: Placed[] }) {
  const root = ["house_rules", form.game];
  const house = setting(work.value, root);
  const played = (rule: Rule): Played => {
    const path = [...root, ...rule.path];
    const value = asText(inside(house, rule.path)) || (rule.implied ?? rule.published);
    const isChanged =
      rule.kind === "switch" ? isYes(value) !== isYes(rule.published) : value !== rule.published;
    const set = (text: string) => {
      const isUsual = !text.trim() || (text === rule.published && rule.implied === null);
      change((from) => withSetting(from, path, isUsual ? undefined : text));
    };
    return { ...rule, value, isChanged, set, problems: at(problems, path) };
  };
  return (
    <section>
      <h3>House rules</h3>
      <p class="lead">Every page follows a change, and marks it.</p>
      {form.topics.map((topic) => {
        const rules = rulesOf(topic).map(played);
        const changed = rules.filter((rule) => rule.isChanged);
        return (
          <Fold
            key={topic.label}
            title={topic.label}
            state={changed.length ? `${changed.length} changed` : ""}
            problems={rules.flatMap((rule) => rule.problems)}
          >
            {topic.isGrid ? (
              <Grid notes={topic.notes} rules={rules} />
            ) : (
              topic.notes.map((note, index) => (
                <div key={index} class="explained">
                  {!note.otherwise && note.says && <p class="says">{note.says}</p>}
                  {note.rules.map(played).map((rule) => {
                    const Control = rule.kind === "switch" ? Switch : Value;
                    return <Control key={rule.path.join()} rule={rule} note={note} />;
                  })}
                </div>
              ))
            )}
          </Fold>
        );
      })}
    </section>
  );
}

const standing = (note: Note) => (note.isOurs ? "Our ruling" : "Published");

function Reset({ rule }: { rule: Played }) {
  const reset = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    // The button is about to go, and must not take the focus with it.
    const field = currentTarget.closest(".field");
    rule.set(rule.published);
    field?.querySelector<HTMLElement>("input:not(:checked)")?.focus();
  };
  return rule.isChanged ? (
    <button class="reset" aria-label={`Reset ${rule.label}`} onClick={reset}>
      Reset
    </button>
  ) : null;
}

function Value({ rule, note }: { rule: Played; note: Note }) {
  const { label, kind, value, problems, published, range } = rule;
  const isShort = kind === "number" || (!!range && !published.includes(","));
  return (
    <Entry
      {...{ label, kind, value, problems }}
      class={`rule ${isShort ? "is-short" : ""} ${rule.isChanged ? "is-changed" : ""}`}
      hint={`${standing(note)}: ${published}.${range && ` Allowed: ${range}.`}`}
      onChange={rule.set}
    >
      <Reset rule={rule} />
    </Entry>
  );
}

function Switch({ rule, note }: { rule: Played; note: Note }) {
  const name = useId();
  const ways = { yes: note.says || "Yes", no: note.otherwise || "No" };
  return (
    <fieldset class={`field switch ${rule.isChanged ? "is-changed" : ""}`}>
      <legend>{rule.label}</legend>
      {Object.entries(ways).map(([way, words]) => (
        <label key={way} class="tick">
          <input
            type="radio"
            name={name}
            checked={isYes(way) === isYes(rule.value)}
            onChange={() => rule.set(way)}
          />
          <span>
            {words} {way === rule.published && <small>{standing(note)}</small>}
          </span>
        </label>
      ))}
      <Reset rule={rule} />
      <Problems problems={rule.problems} />
    </fieldset>
  );
}

/** Many records of the same few numbers, such as letter tiles. */
function Grid({ notes, rules }: { notes: Note[]; rules: Played[] }) {
  const rowOf = (rule: Rule) => labelOf(rule.path.at(-2) ?? "");
  const columnOf = (rule: Rule) => rule.path.at(-1) ?? "";
  const rows = [...new Set(rules.map(rowOf))];
  const columns = [...new Map(rules.map((rule) => [columnOf(rule), rule.range]))];
  const changed = rules.filter((rule) => rule.isChanged);
  const cell = (row: string, column: string) => {
    const rule = rules.find((each) => rowOf(each) === row && columnOf(each) === column);
    return (
      rule && (
        <Entry
          key={column}
          label={`${row}: ${column}`}
          kind={rule.kind}
          value={rule.value}
          problems={rule.problems}
          class={rule.isChanged ? "is-changed" : ""}
          onChange={rule.set}
          isBare
        />
      )
    );
  };
  return (
    <>
      <div>
        {notes.map((note) => (
          <p key={note.says} class="says">
            {note.isOurs && `${standing(note)}: `}
            {note.says}
          </p>
        ))}
        <small>Each has its {columns.map((each) => each.join(", ")).join(", then its ")}.</small>
      </div>
      <div class="grid">
        {rows.map((row) => {
          const problems = rules.flatMap((rule) => (rowOf(rule) === row ? rule.problems : []));
          return (
            <Fragment key={row}>
              <div class="record">
                <b aria-hidden="true">{row}</b>
                {columns.map(([column]) => cell(row, column))}
              </div>
              {problems.length > 0 && <Problems problems={problems} />}
            </Fragment>
          );
        })}
      </div>
      {changed.length > 0 && (
        <div class="buttons">
          {changed.map((rule) => (
            <button key={rule.path.join()} class="reset" onClick={() => rule.set(rule.published)}>
              Reset {rowOf(rule)}’s {columnOf(rule)} {rule.published && `to ${rule.published}`}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
