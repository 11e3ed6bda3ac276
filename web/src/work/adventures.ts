/** Chooses tonight's adventure. */
import { TONIGHTS_ADVENTURE, choice, withChoices } from "./choices";
import { gameNamedIn, writtenAdventure } from "./names";
import { withSetting } from "./settings";
import { NO_GAMES_AID, type Work } from "./work";

/** Returns the game whose pages are on screen, or "" for an adventure that has none. */
export const gameOf = ({ game, aid }: Work) => (aid === NO_GAMES_AID ? "" : game);

/** Leaves tonight's adventure with the game on screen, for next time. One for none is unchosen. */
export const leavingGame = (from: Work) =>
  withChoices(from, { adventure: gameOf(from) && choice(from, "adventure") });

/** Returns the work with the pages of this game on screen, or with "", of an adventure for none. */
function showingGame(from: Work, game: string): Work {
  if (!game) return { ...from, aid: NO_GAMES_AID };
  if (game === from.game) return from.aid === NO_GAMES_AID ? { ...from, aid: "" } : from;
  const next = { ...from, game, aid: "" };
  return withChoices(next, { players: choice(from, "players") || choice(next, "players") });
}

/** Returns the work with this adventure, or none. One in Markdown brings its own game with it. */
export function withAdventure(from: Work, named: string, game?: string): Work {
  const path = writtenAdventure(from, named);
  if (!path) return withChoices(showingGame(from, from.game), { adventure: named });
  const next = withChoices(showingGame(from, game ?? gameNamedIn(from, path)), { adventure: "" });
  return withSetting(next, TONIGHTS_ADVENTURE, named);
}
