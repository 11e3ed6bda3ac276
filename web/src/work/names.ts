/** What a night and its adventures are called. */
import { parseDocument } from "yaml";
import { opening } from "../opening";
import { labelOf } from "../parts/words";
import { choice } from "./choices";
import { textOf, type Work } from "./work";

const ADVENTURE = /(^|\/)adventure\.(yaml|md)$/;
/** A note that was opened as an adventure keeps its name, in a folder that is named after it. */
const NOTE = /^adventures\/([^/]+?)(-\d+)?\/\1\.md$/;
const MARKDOWN = /\.md$/i;
const FRONT_MATTER = /^---\s*\n(.*?)\n---/s;
const GAME = /(^|\/)game\.yaml$/;
const LONGEST_FILE_NAME = 60;

/** Returns a key at the top of a YAML file or of a note's front matter, if it is text. */
function keyIn(from: Work, path: string, key: string): string {
  const text = textOf(from, path);
  const yaml = MARKDOWN.test(path) ? (FRONT_MATTER.exec(text)?.[1] ?? "") : text;
  const value = parseDocument(yaml, { schema: "failsafe" }).get(key);
  return typeof value === "string" ? value.trim() : "";
}

/** Returns an adventure's setting as `adventuresOf` spells it. */
export function chosenAdventure(from: Work): string {
  const typed = choice(from, "adventure");
  const parts = typed.replace(ADVENTURE, "").split(/[/\\]/);
  return typed && (parts.filter((part) => part && part !== ".").join("/") || ".");
}

/** Returns the path of an adventure's Markdown, if it has one among the night's files. */
export function writtenAdventure(from: Work, named = chosenAdventure(from)): string | undefined {
  const stem = named === "." ? "adventure" : `${named}/adventure`;
  const paths = `${stem}.yaml` in from.files ? [] : [named, `${stem}.md`];
  return paths.find((path) => MARKDOWN.test(path) && path in from.files);
}

/** Returns the game that an adventure's file names, or "". */
export const gameNamedIn = (from: Work, path: string) => keyIn(from, path, "game").toLowerCase();

/** Returns a label for an adventure, which a list needs before Python has read it. */
function titleOf(from: Work, path: string): string {
  const heading = MARKDOWN.test(path) && /^# +(.*?)[#\s]*$/m.exec(textOf(from, path))?.[1];
  const name = path.replace(ADVENTURE, "").replace(/.*\//, "").replace(MARKDOWN, "");
  return keyIn(from, path, "title") || heading || labelOf(name) || "Your own adventure";
}

/** Returns the titles of the GM's own adventures, by what chooses each. */
export function ownAdventures(
  from: Work,
  isWanted: (path: string) => boolean,
): Map<string, string> {
  const written = writtenAdventure(from);
  const paths = Object.keys(from.files).filter(
    (path) => (ADVENTURE.test(path) || NOTE.test(path) || path === written) && isWanted(path),
  );
  return new Map(paths.sort().map((path) => [chooserOf(path), titleOf(from, path)]));
}

const chooserOf = (path: string) => path.replace(ADVENTURE, "") || ".";

/** Returns the titles of the game's adventures, the GM's own first, by what chooses each. */
export function adventuresOf(from: Work): Map<string, string> {
  const chosen = chosenAdventure(from);
  const titles = ownAdventures(
    from,
    (path) => chooserOf(path) === chosen || ["", from.game].includes(gameNamedIn(from, path)),
  );
  const ours = opening.games.find(({ name }) => name === from.game)?.adventures ?? [];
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
