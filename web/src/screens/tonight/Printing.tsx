import { opening } from "../../opening";
import { kit } from "../../pages/kit";
import { drawnAhead } from "../../pages/Pages";
import { Select, Stepper, TextField, Tick } from "../../parts/fields";
import { labelOf } from "../../parts/words";
import { choice, isOn, withChoices } from "../../work/choices";
import { aidOf, change, work } from "../../work/work";

const SIDES = [
  ["", "One side"],
  ["long-edge", "Two sides, like a book"],
  ["short-edge", "Two sides, like a notepad"],
  ["fold", "One side, with backs to fold"],
] as const;
const SWITCHES = { "large-print": "Large print", color: "Colour", fillable: "Sheets to type into" };

export const choose = (name: string) => (value: string) =>
  change((from) => withChoices(from, { [name]: value }));

/** Which part of the kit to print, and how. */
export function Printing() {
  const now = work.value;
  const all = (kit.value.good?.built ?? drawnAhead(now))?.aids ?? [];
  const aids = all.filter(({ game }) => !game || game === now.game);
  const label = (name: string) =>
    name === `${now.game}-kit` ? "The whole kit" : labelOf(name.replace(`${now.game}-`, ""));
  return (
    <details>
      <summary>Printing choices</summary>
      <div class="stack">
        <div>
          <Select
            label="What to print"
            value={aidOf(now)}
            options={aids.map(({ name }) => [name, label(name)])}
            onChange={(aid) =>
              change((from) => ({ ...from, aid: aid === `${from.game}-kit` ? "" : aid }))
            }
          />
          <small>{aids.find(({ name }) => name === aidOf(now))?.summary}</small>
        </div>
        {now.aid && (
          <div>
            <Tick
              label="As a booklet, to fold and staple"
              value={isOn(now, "booklet")}
              onChange={(on) => choose("booklet")(on ? "yes" : "")}
            />
            <small>{kit.value.good?.built.folding.join(" ")}</small>
          </div>
        )}
        <Select
          label="Sides"
          value={choice(now, "duplex").replace("none", "")}
          options={SIDES}
          onChange={choose("duplex")}
        />
        <div class="pair">
          <Stepper
            label="Tables"
            value={Number(choice(now, "groups") || 1)}
            min={1}
            max={opening.mostGroups}
            onChange={(count) => choose("groups")(count > 1 ? String(count) : "")}
          />
          <Select
            label="Card size"
            value={choice(now, "card-size")}
            options={[
              ["", "Usual"],
              ...opening.cardSizes.map((size) => [size, labelOf(size)] as const),
            ]}
            onChange={choose("card-size")}
          />
        </div>
        <div>
          {Object.entries(SWITCHES).map(([name, text]) => (
            <Tick
              key={name}
              label={text}
              value={isOn(now, name)}
              onChange={(on) => choose(name)(on ? "yes" : "")}
            />
          ))}
        </div>
        <TextField
          label="Seed"
          hint="It is on every card. The same seed deals the same cards."
          value={choice(now, "seed")}
          onChange={choose("seed")}
        />
      </div>
    </details>
  );
}
