/** The flags of `build` as a GM's choices, each kept where the command line would find it. */
import { localPaper, opening } from "../opening";
import { canChange, type Path, setting, withSetting } from "./settings";
import { NO_WORK, type Work } from "./work";

const GENERAL = ["title", "seed", "paper", "skip", "kit", "night"];
const OF_A_GAME = ["players", "difficulty", "count", "adventure"];
const PRINTER = [
  "duplex",
  "back-offset",
  "back-order",
  "bleed",
  "card-size",
  "large-print",
  "color",
  "booklet",
];
const WITH_NO_KEY = ["from", "groups", "fillable"];
export const CHOICES = [...OF_A_GAME, ...GENERAL, ...PRINTER, ...WITH_NO_KEY];

/** Names an adventure whose own text says which game it is for, if any. */
export const TONIGHTS_ADVENTURE = ["adventure"];

/** Returns a choice's key in the settings, if it has one. */
export function pathOf(game: string, name: string): Path | undefined {
  if (GENERAL.includes(name)) return [name];
  if (OF_A_GAME.includes(name)) return [game, name];
  return PRINTER.includes(name) ? ["printer", name.replace("-", "_")] : undefined;
}

/** Returns a choice as it would be typed after its flag. It is empty if it is not set. */
export function choice(from: Work, name: string): string {
  const path = pathOf(from.game, name);
  const forAnyGame = name === "adventure" ? setting(from, TONIGHTS_ADVENTURE) : undefined;
  const value = from.flags[name] ?? forAnyGame ?? (path && setting(from, path));
  return Array.isArray(value) ? value.join(",") : typeof value === "string" ? value : "";
}

export const isOn = (from: Work, name: string) => /^(yes|true|on)$/i.test(choice(from, name));

/** Returns the work with these choices made. An empty one is unset. */
export function withChoices(from: Work, choices: Readonly<Record<string, string>>): Work {
  return Object.entries(choices).reduce((now, [name, value]) => {
    const path = pathOf(now.game, name);
    const typed = name === "back-offset" ? value.split(",") : value;
    const others = Object.entries(now.flags).filter(([flag]) => flag !== name);
    if (path) {
      const flags = Object.fromEntries(others);
      const next = withSetting({ ...now, flags }, path, value ? typed : undefined);
      return name === "adventure" ? withSetting(next, TONIGHTS_ADVENTURE, undefined) : next;
    }
    return { ...now, flags: Object.fromEntries(value ? [...others, [name, value]] : others) };
  }, from);
}

/** Returns a seed that is easy to retype. */
export const freshSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

/**
 * Returns the work with a seed: its settings', or else the one that it had before.
 * That one waits as a flag, so that it does not come back under the caret of a GM who is typing.
 */
export function seeded(from: Work, before = NO_WORK): Work {
  if (!canChange(from)) return from;
  const { seed, ...others } = from.flags;
  const typed = setting(from, ["seed"]) ?? "";
  if (typeof typed !== "string" || typed.trim()) return seed ? { ...from, flags: others } : from;
  if (seed) return from;
  return { ...from, flags: { ...others, seed: choice(before, "seed") || freshSeed() } };
}

/** Returns the work with its seed in its settings. */
export const withSeedWritten = (from: Work) =>
  from.flags.seed && canChange(from) ? withChoices(from, { seed: from.flags.seed }) : from;

/** Returns the work with this seed. Another one brings back the cards that were left out. */
export const withSeed = (from: Work, seed: string) =>
  withChoices(from, seed && seed !== choice(from, "seed") ? { seed, skip: "" } : { seed });

/** Gives the work a seed and a paper, so that it prints the same here and on the command line. */
export function settled(from: Work): Work {
  const needed = Object.entries({ seed: freshSeed(), paper: localPaper() });
  return withChoices(from, Object.fromEntries(needed.filter(([name]) => !choice(from, name))));
}

/** Returns the night that a first visit shows. */
export function openingWork(): Work {
  return settled(withChoices({ ...NO_WORK, game: opening.games[0].name }, opening.flags));
}
