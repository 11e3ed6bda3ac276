/** What `make site` worked out ahead: the choices that there are, and the first kit. */
import type { Built } from "./pages/kit";

export interface Game {
  name: string;
  title: string;
  adventures: { name: string; title: string }[];
  /** The defaults of the settings that it has. */
  usual: { players?: string; difficulty?: string };
  /** With none chosen, its forecast would be of our own adventure, which is not tonight's. */
  forecastNeedsAdventure: boolean;
}

/** The options that change an aid, some with their values. See `Project.choices`. */
export type Choices = Record<string, string[] | undefined>;

export interface OpeningKit extends Omit<Built, "pdf"> {
  /** Where its PDF is. */
  address: string;
  pictures: string[];
  headline: string;
  choices: Choices;
}

interface Opening {
  version: string;
  games: [Game, ...Game[]];
  papers: string[];
  letterCountries: string[];
  cardSizes: string[];
  mostPlayers: number;
  mostNights: number;
  mostGroups: number;
  flags: Record<string, string>;
  /** For Make cards. See scripts/designs.py. */
  cards: Record<"designs" | "suffixes" | "languages" | "takenNames", string[]> & { sample: string };
  kits: Record<string, OpeningKit>;
}

export const opening = (await (await fetch("opening.json")).json()) as Opening;

/** The paper of the browser's region, or Letter if that is unknown. */
export function localPaper(): string {
  try {
    const { region } = new Intl.Locale(navigator.language).maximize();
    return !region || opening.letterCountries.includes(region) ? "letter" : "a4";
  } catch {
    return "letter"; // A browser on Linux may give "C", which is no language.
  }
}
