import { useId } from "preact/hooks";
import { opening } from "../../opening";
import { kit } from "../../pages/kit";
import { Select, Tick } from "../../parts/fields";
import { labelOf } from "../../parts/words";
import { choice, isOn } from "../../work/choices";
import { setting, withSetting } from "../../work/settings";
import { change, work } from "../../work/work";
import { choose, SIDES } from "../tonight/Printing";
import { setKey, textOfKey } from "./decks";

const RUN_ON = [
  ["", "Goes on to more cards"],
  ["back", "Goes on to the card’s back"],
] as const;
/** How the press names a card that is one of a run, such as "Fireball 2/3". */
const IN_A_RUN = / \d+\/\d+$/;
const LANGUAGE = new Intl.DisplayNames("en", { type: "language" });

/** Tells whether a text on the pages goes on past its first card. */
export const runsOn = () => !!kit.value.good?.built.pieces.some(({ name }) => IN_A_RUN.test(name));

/** Returns the address of a card that was printed when the site was built. */
export const designPicture = (design: string, inColor: boolean) =>
  `designs/${design}-${inColor ? "color" : "black"}.png`;

export function Designs({ deck }: { deck: string }) {
  const name = useId();
  const { designs } = opening.cards;
  const chosen = textOfKey(work.value, deck, "design").toLowerCase() || designs[0];
  return (
    <fieldset class="field cards-designs">
      <legend>Design</legend>
      <div>
        {designs.map((design) => (
          <label key={design}>
            <img src={designPicture(design, isOn(work.value, "color"))} alt="" />
            <span>
              <input
                type="radio"
                name={name}
                checked={design === chosen}
                onChange={() => setKey(deck, "design")(design)}
              />
              {labelOf(design)}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** How a deck prints. Its size and long text are its own, and the rest is the whole night's. */
export function Printing({ deck }: { deck: string }) {
  const now = work.value;
  const sides = choice(now, "duplex").replace("none", "");
  const runOn = textOfKey(now, deck, "run_on").toLowerCase().replace("cards", "");
  const language = setting(now, ["language"]);
  const usualSize = choice(now, "card-size") || "poker";
  const sizes = opening.cardSizes.filter((size) => size !== usualSize);
  return (
    <div class="cards-printing">
      <Select
        label="Card size"
        value={textOfKey(now, deck, "card_size").replace(usualSize, "")}
        options={[["", labelOf(usualSize)], ...sizes.map((size) => [size, labelOf(size)] as const)]}
        onChange={setKey(deck, "card_size")}
      />
      <Select
        label="Paper"
        value={choice(now, "paper").toLowerCase()}
        options={opening.papers.map((paper) => [paper, labelOf(paper)])}
        onChange={choose("paper")}
      />
      <Select
        label="Language"
        value={typeof language === "string" ? language : "en"}
        options={opening.cards.languages.map((code) => [code, LANGUAGE.of(code) ?? code])}
        onChange={(code) => change((from) => withSetting(from, ["language"], code))}
      />
      <div class="cards-switches">
        {Object.entries({ color: "Colour", "large-print": "Large print" }).map(([name, label]) => (
          <Tick
            key={name}
            label={label}
            value={isOn(now, name)}
            onChange={(on) => choose(name)(on ? "yes" : "")}
          />
        ))}
      </div>
      <Select
        label="Backs"
        value={sides}
        options={Object.entries(SIDES).map(([way, text]) => [way, way ? text : "None"])}
        onChange={choose("duplex")}
      />
      {sides && (runsOn() || runOn) && (
        <Select
          label="Long text"
          value={runOn}
          options={RUN_ON}
          onChange={setKey(deck, "run_on")}
        />
      )}
    </div>
  );
}
