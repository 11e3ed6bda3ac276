/** What a night and its adventures are called. */
import { parseDocument } from "yaml";
import { opening } from "../opening";
import { labelOf } from "../parts/words";
import { choice } from "./choices";
import { textOf, type Work } from "./work";

const ADVENTURE = /(^|\/)adventure\.yaml$/;
const GAME = /(^|\/)game\.yaml$/;
const LONGEST_FILE_NAME = 60;

/** Returns a key at the top of a YAML file, if it is text. */
function keyIn(from: Work, path: string, key: string): string {
  const value = parseDocument(textOf(from, path), { schema: "failsafe" }).get(key);
  return typeof value === "string" ? value.trim() : "";
}

/** Returns an adventure's setting as `adventuresOf` spells it. */
export function chosenAdventure(from: Work): string {
  const typed = choice(from, "adventure");
  const parts = typed.replace(ADVENTURE, "").split(/[/\\]/);
  return typed && (parts.filter((part) => part && part !== ".").join("/") || ".");
}

/** Returns the titles of the game's adventures, the GM's own first, by what chooses each. */
export function adventuresOf(from: Work): Map<string, string> {
  const chosen = chosenAdventure(from);
  const own = Object.keys(from.files)
    .filter((path) => ADVENTURE.test(path))
    .sort()
    .flatMap((path) => {
      const folder = path.replace(ADVENTURE, "") || ".";
      const game = keyIn(from, path, "game").toLowerCase() || from.game;
      const title = keyIn(from, path, "title") || (folder === "." ? "" : labelOf(folder));
      const isListed = game === from.game || folder === chosen;
      return isListed ? [[folder, title || "Your own adventure"] as const] : [];
    });
  const ours = opening.games.find(({ name }) => name === from.game)?.adventures ?? [];
  const titles = new Map(own);
  for (const { name, title } of ours) if (!titles.has(name)) titles.set(name, title);
  if (chosen && !titles.has(chosen)) titles.set(chosen, "One that is missing");
  return titles;
}

/** Tells whether a game comes with the page, or else is in the night's files. */
export const isOurs = (game: string) => opening.games.some(({ name }) => name === game);

/** Returns the title of one of our games, or of one in the night's files. */
export function gameTitle(from: Work, game = from.game): string {
  const ours = opening.games.find(({ name }) => name === game);
  if (ours) return ours.title;
  const file = Object.keys(from.files).find(
    (path) => GAME.test(path) && keyIn(from, path, "name").toLowerCase() === game,
  );
  return (file && keyIn(from, file, "title")) || labelOf(game);
}

/** Returns what a night may be called, the most particular first: title, adventure and game. */
export function namesOf(from: Work): string[] {
  const game = gameTitle(from);
  const adventure = adventuresOf(from).get(chosenAdventure(from)) ?? "";
  return [choice(from, "title"), adventure, game].filter(Boolean);
}

/** Returns the night's name in the letters that any computer takes for a file's. */
export function fileNameOf(from: Work): string {
  const words = namesOf(from).map((name) =>
    name.replaceAll(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu),
  );
  const name = words.find(Boolean)?.join("-").toLowerCase() ?? "night";
  return [...name].slice(0, LONGEST_FILE_NAME).join("");
}
