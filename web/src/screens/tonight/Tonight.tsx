import { opening } from "../../opening";
import { kit } from "../../pages/kit";
import { Segments, Select, Stepper } from "../../parts/fields";
import { Offline } from "../../parts/Offline";
import { Workbench } from "../../parts/Workbench";
import { labelOf } from "../../parts/words";
import { gameOf, leavingGame, withAdventure } from "../../work/adventures";
import { choice, withChoices } from "../../work/choices";
import { adventuresOf, chosenAdventure, gameTitle } from "../../work/names";
import { canChange } from "../../work/settings";
import { aidOf, change, NO_GAMES_AID, work, type Work } from "../../work/work";
import { Dealt } from "./Dealt";
import { Forecast } from "./Forecast";
import { KitProblems } from "./KitProblems";
import { Make } from "./Make";
import { useOffered } from "./offered";
import { choose, Printing } from "./Printing";
import { Share } from "./Share";
import "./tonight.css";

const DIFFICULTIES = ["easy", "normal", "hard"];
const KITS = new Map([
  ["full", "A copy of everything for everyone."],
  ["lean", "The least paper: players share."],
  ["returning", "New cards, and whatever was written on last time."],
]);

/** Moves the same players to another game, with its adventure if they were playing one. */
function withGame(before: Work, name: string): Work {
  const from = leavingGame(before);
  const next = { ...from, game: name, aid: "" };
  const game = opening.games.find((each) => each.name === name);
  const aids = kit.value.good?.built.aids.filter((each) => each.game === name) ?? [];
  const hasKit = !!game || aids.some((each) => each.name === aidOf(next));
  const aid = hasKit ? "" : (aids[0]?.name ?? "");
  const ours = choice(from, "adventure") && game?.adventures[0]?.name;
  const adventure = choice(next, "adventure") || (ours ?? "");
  return withChoices({ ...next, aid }, { players: choice(from, "players"), adventure });
}

/** The first screen: it asks only what `make pdfs` asks. */
export default function Tonight() {
  const now = work.value;
  const game = opening.games.find((each) => each.name === now.game);
  const titles = new Map(opening.games.map((each) => [each.name, each.title]));
  for (const name of [now.game, ...(kit.value.good?.built.aids.map((aid) => aid.game) ?? [])]) {
    if (name && !titles.has(name)) titles.set(name, gameTitle(now, name));
  }
  const adventure = chosenAdventure(now);
  const adventures = adventuresOf(now);
  const offered = useOffered();
  const { has } = offered;
  const papers = offered.among("paper", opening.papers);
  const size = choice(now, "kit").toLowerCase() || "full";
  const usual = game?.usual ?? { players: opening.games[0].usual.players };
  // The package tries only our adventures, and the GM's own is bound to differ.
  const hasOwn = adventures.size > (game?.adventures.length ?? 0);
  const asksAdventure = has("adventure") || hasOwn;
  const isForNoGame = kit.value.good?.built.aids.some(({ name }) => name === NO_GAMES_AID);
  // The forecast must not rest on a control that is hidden.
  const hasForecast = asksAdventure && has("players") && (!usual.difficulty || has("difficulty"));
  return (
    <Workbench>
      <h2 class="unseen">Tonight</h2>
      <KitProblems />
      <fieldset class="stack" disabled={!canChange(now)} data-waiting={offered.isWaiting}>
        <div class="games">
          <Segments
            label="Game"
            value={gameOf(now)}
            options={[...titles]}
            onChange={(name) => change((from) => withGame(from, name))}
          />
        </div>
        {(game ? asksAdventure : hasOwn) && (
          <Select
            label="Adventure"
            value={adventure}
            options={[
              ...adventures,
              ["", game ? "None: I have my own plans" : "The game’s own, if any"],
            ]}
            onChange={(named) => change((from) => withAdventure(from, named))}
          />
        )}
        <Make />
        <div class="pair">
          {has("players") && (
            <Stepper
              label="Players"
              value={Number(choice(now, "players") || usual.players)}
              min={1}
              max={opening.mostPlayers}
              onChange={(count) => choose("players")(String(count))}
            />
          )}
          <Select
            label="Paper"
            setting="paper"
            value={choice(now, "paper").toLowerCase()}
            options={papers.map((paper) => [paper, labelOf(paper)])}
            onChange={choose("paper")}
          />
        </div>
        {usual.difficulty && has("difficulty") && (
          <Segments
            label="Difficulty"
            value={choice(now, "difficulty").toLowerCase() || usual.difficulty}
            options={DIFFICULTIES.map((level) => [level, labelOf(level)])}
            onChange={choose("difficulty")}
          />
        )}
        {has("kit") && (
          <div>
            <Segments
              label="Kit"
              value={size}
              options={[...KITS.keys()].map((name) => [name, labelOf(name)])}
              onChange={choose("kit")}
            />
            <small>{KITS.get(size)}</small>
          </div>
        )}
        {has("night") && (
          <div>
            <Stepper
              label="Night"
              value={Number(choice(now, "night") || (size === "returning" ? 2 : 1))}
              min={1}
              max={opening.mostNights}
              onChange={(night) =>
                // A first card would win over the night.
                change((from) => withChoices(from, { night: String(night), from: "" }))
              }
            />
            <small>Add one each week, and no card is dealt twice.</small>
          </div>
        )}
        {game && hasForecast && !isForNoGame && (
          <Forecast lacksAdventure={game.forecastNeedsAdventure && !adventure} />
        )}
        <div>
          <Dealt />
          <Printing offered={offered} />
        </div>
      </fieldset>
      <Share />
      <Offline />
    </Workbench>
  );
}
