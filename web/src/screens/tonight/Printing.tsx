import { opening } from "../../opening";
import { kit } from "../../pages/kit";
import { drawnAhead } from "../../pages/Pages";
import { Select, Stepper, TextField, Tick } from "../../parts/fields";
import { labelOf } from "../../parts/words";
import { choice, isOn, pathOf, withChoices, withSeed } from "../../work/choices";
import { aidOf, change, NO_GAMES_AID, work } from "../../work/work";
import type { Offered } from "./offered";

export const SIDES: Record<string, string> = {
  "": "One side",
  "long-edge": "Two sides, like a book",
  "short-edge": "Two sides, like a notepad",
  fold: "One side, with backs to fold",
};
const BACK_ORDERS: [string, string][] = [
  ["", "My printer prints both sides"],
  ["same", "I put the stack in again, turned over"],
  ["reverse", "I put the stack in again, the same way up"],
];
const SWITCHES = { "large-print": "Large print", color: "Colour", fillable: "Sheets to type into" };

export const choose = (name: string) => (value: string) =>
  change((from) => withChoices(from, { [name]: value }));

/** Which part of the kit to print, and how. */
export function Printing({ offered }: { offered: Offered }) {
  const { has, among } = offered;
  const now = work.value;
  const all = (kit.value.good?.built ?? drawnAhead(now))?.aids ?? [];
  const aids = all.filter(({ game }) => !game || game === now.game);
  return (
    <details>
      <summary>Printing choices</summary>
      <div class="stack">
        <div>
          <Select
            label="What to print"
            value={aidOf(now)}
            options={aids.map(({ name, title }) => [
              name,
              name === NO_GAMES_AID ? "Your adventure, for no game" : title,
            ])}
            onChange={(aid) =>
              change((from) => ({ ...from, aid: aid === `${from.game}-kit` ? "" : aid }))
            }
          />
          <small>{aids.find(({ name }) => name === aidOf(now))?.summary}</small>
        </div>
        <fieldset class="stack" disabled={offered.isStale}>
          {has("booklet") && (
            <div>
              <Tick
                label="As a booklet, to fold and staple"
                value={isOn(now, "booklet")}
                onChange={(on) => choose("booklet")(on ? "yes" : "")}
              />
              <small>{isOn(now, "booklet") && kit.value.good?.built.folding.join(" ")}</small>
            </div>
          )}
          {has("duplex") && (
            <Select
              label="Sides"
              setting="printer.duplex"
              value={choice(now, "duplex").replace("none", "")}
              options={among("duplex", Object.keys(SIDES)).map((way) => [way, SIDES[way] ?? way])}
              onChange={choose("duplex")}
            />
          )}
          {has("back-order") && (
            <div>
              <Select
                label="Printing the backs"
                setting="printer.back_order"
                value={choice(now, "back-order").replace("paired", "")}
                options={BACK_ORDERS}
                onChange={choose("back-order")}
              />
              <small>
                If it prints one side, try “A printer test” to see which way a sheet goes in again.
              </small>
            </div>
          )}
          <div class="pair">
            {has("groups") && (
              <Stepper
                label="Tables"
                value={Number(choice(now, "groups") || 1)}
                min={1}
                max={opening.mostGroups}
                onChange={(count) => choose("groups")(count > 1 ? String(count) : "")}
              />
            )}
            {has("card-size") && (
              <Select
                label="Card size"
                setting="printer.card_size"
                value={choice(now, "card-size")}
                options={among("card-size", ["", ...opening.cardSizes]).map((size) => [
                  size,
                  size ? labelOf(size) : "Usual",
                ])}
                onChange={choose("card-size")}
              />
            )}
          </div>
          <div>
            {Object.entries(SWITCHES)
              .filter(([name]) => has(name))
              .map(([name, text]) => (
                <Tick
                  key={name}
                  label={text}
                  setting={pathOf(now.game, name)?.join(".")}
                  value={isOn(now, name)}
                  onChange={(on) => choose(name)(on ? "yes" : "")}
                />
              ))}
          </div>
          {has("seed") && (
            <TextField
              label="Seed"
              setting="seed"
              hint="It is on every card. The same seed deals the same cards."
              value={choice(now, "seed")}
              onChange={(seed) => change((from) => withSeed(from, seed))}
            />
          )}
        </fieldset>
      </div>
    </details>
  );
}
