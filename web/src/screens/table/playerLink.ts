/** A player's link. It is built up from nothing, so that no secret can be left in by mistake. */
import { engine } from "../../engine/engine";
import { choice, withChoices } from "../../work/choices";
import { linkTo } from "../../work/link";
import { isOurs } from "../../work/names";
import { setting, withSetting } from "../../work/settings";
import { NO_WORK, textOf, withFile, type Work } from "../../work/work";
import { thumbnail } from "./thumbnail";

export interface Character {
  name?: string;
  card?: number;
  seed?: string;
  picture?: string;
  grit?: number;
  [key: string]: unknown;
}
/** A player with a blank sheet gets the rules, and how to make a character. */
export type Shows = "card" | "sheet" | "blank";

export interface PlayerLink {
  link: string;
  /** What the GM should know before sending it. */
  note?: string;
}

const NOT_CLEARED = "Close any note or secret in your files, and try again.";
const TOO_MUCH =
  "Your own word list or lettering is too much for a link. Hand out the printed pages instead.";
const TOO_MANY_RULES =
  "This game’s rules cards are too much for a link. Hand out the printed pages instead.";
const NO_ODDS = "Those stay with you, so their phone shows the rule without its odds.";
const UNSHOWN = "Their phone could not show this. Hand out the printed pages instead.";
const NO_PICTURE =
  "Their picture could not go in the link, so their phone shows one of our drawings.";
/** A picture gets the first of these heights, in pixels, that a link has room for. */
const PICTURE_HEIGHTS = [240, 120];

/** Returns a character as the settings take it, where a field with no value is left out. */
export function withoutBlanks(who: Character): Character {
  const kept = (_: string, each: unknown) => (each === null || each === "" ? undefined : each);
  return JSON.parse(JSON.stringify(who, kept)) as Character;
}

export const nameOf = ({ name, card }: Character) => name ?? (card ? `Card ${card}` : "Unnamed");

const OWN_AID = "players-own";

/** Names the aid that shows a link's character. A game in the link has nobody else on its own. */
export const ownAid = ({ game }: Work, shows: string) =>
  isOurs(game) ? OWN_AID : `${game}-${shows === "card" ? "deck" : "sheet"}`;

/** Adds the aid that shows a link's character: their card, or their sheet in a narrow layout. */
export function withOwnAid(theirs: Work, shows: string): Work {
  const { game } = theirs;
  if (!isOurs(game)) return theirs;
  const [template, compute] =
    shows === "card" ? ["deck", "cards of the party"] : ["phone", "sheet"];
  return withSetting(theirs, ["aids", OWN_AID], {
    game,
    template: `${game}/${template}.xml`,
    compute,
  });
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Asks Python, which alone knows what counts as hidden, for each text as players may see it. */
async function shown(from: Work, texts: string[]): Promise<Map<string, string> | undefined> {
  const reply = await engine.ask<{ texts: string[] }>("table.shown", from, { texts });
  if (!reply?.ok) return undefined;
  return new Map(texts.map((text, at) => [text, reply.value.texts[at] ?? ""]));
}

/** Returns the rules that every player's link holds, with no secret in them. */
async function houseRules(from: Work): Promise<Work> {
  const { game } = from;
  const paths = [
    ["house_rules", game],
    [game, "stunts"],
    [game, "words"],
  ];
  const named = textsIn(setting(from, [game, "words"])).map((name) => name.replace(/^\.\//, ""));
  const wordLists = Object.entries(from.files).filter(([path]) => named.includes(path));
  const cleared = await shown(from, [
    ...paths.flatMap((path) => textsIn(setting(from, path))),
    ...wordLists.map(([path]) => textOf(from, path)),
  ]);
  if (!cleared) throw new Error(NOT_CLEARED);

  let theirs: Work = { ...NO_WORK, game };
  for (const [path, bytes] of wordLists) {
    const typed = textOf(from, path);
    const text = cleared.get(typed) ?? "";
    // Its bytes are kept if they can be, as they may not be UTF-8.
    theirs = withFile(theirs, path, text === typed ? bytes : text);
  }
  theirs = withChoices(theirs, { seed: choice(from, "seed"), color: choice(from, "color") });
  const clear = (_: string, each: unknown) => (typeof each === "string" ? cleared.get(each) : each);
  for (const path of paths) {
    const typed = setting(from, path);
    if (typed) theirs = withSetting(theirs, path, JSON.parse(JSON.stringify(typed, clear)));
  }
  return theirs;
}

/** Returns the GM's own game, cut down to this character and the rules cards. */
async function ownGame(from: Work, who: Character): Promise<{ theirs: Work; note?: string }> {
  const { game } = from;
  type Cut = { files: Record<string, string>; notes: string[] };
  const reply = await engine.ask<Cut>("table.own_game", from, { game, who });
  if (!reply?.ok) throw new Error(NOT_CLEARED);
  const { files, notes } = reply.value;
  let theirs: Work = { ...NO_WORK, game };
  for (const [path, text] of Object.entries(files)) theirs = withFile(theirs, path, text);
  theirs = withChoices(theirs, { color: choice(from, "color"), from: String(who.card ?? "") });
  return { theirs, note: notes.length ? `${notes.join(" ")} ${NO_ODDS}` : undefined };
}

/** Adds those letters of the GM's fonts that the link uses. A whole font would not fit. */
async function withLetters(from: Work, theirs: Work): Promise<Work> {
  const text = Object.keys(theirs.files)
    .map((path) => textOf(theirs, path))
    .join("");
  const reply = await engine.ask<{ fonts: number[][] }>("table.letters", from, { text });
  const fonts = (reply?.ok ? reply.value.fonts : []).map(
    (bytes, at) => [`letters-${at}.ttf`, Uint8Array.from(bytes)] as const,
  );
  const files = { ...theirs.files, ...Object.fromEntries(fonts) };
  return withSetting(
    { ...theirs, files },
    ["fonts"],
    fonts.map(([path]) => path),
  );
}

/** Makes a player's link, and tries it as their phone will. Throws, in plain words, if it fails. */
export async function playerLink(
  from: Work,
  character: Character,
  shows: Shows,
): Promise<PlayerLink> {
  const { game } = from;
  const { picture, ...who } = character;
  const seated = (each: Work, player: Character) =>
    withSetting(each, [game, "characters"], [withoutBlanks(player)]);
  const aid = ownAid(from, shows);
  const works = async (each: Work) =>
    (await engine.ask("table.try_link", withOwnAid(each, shows), { game, aid }))?.ok;
  const linkIfRoom = (each: Work) => {
    try {
      return linkTo(each, { player: shows });
    } catch {
      return undefined;
    }
  };
  const tried = async (each: Work) => {
    if (await works(each)) return each;
    const lettered = await withLetters(from, each);
    if (!(await works(lettered))) throw new Error(UNSHOWN);
    return lettered;
  };
  if (!isOurs(game)) {
    const { theirs, note } = await ownGame(from, character);
    const link = linkIfRoom(await tried(theirs));
    if (!link) throw new Error(TOO_MANY_RULES);
    return { link, note };
  }
  let theirs = await houseRules(from);
  // A card names its seed, which may no longer be the night's.
  if (shows === "card" && who.seed) theirs = withChoices(theirs, { seed: who.seed });
  if (shows !== "blank") theirs = seated(theirs, who);
  theirs = await tried(theirs);
  const link = linkIfRoom(theirs);
  if (!link) throw new Error(TOO_MUCH);
  if (!picture) return { link };
  for (const height of PICTURE_HEIGHTS) {
    const small = await thumbnail(from.files[picture], height);
    const pictured =
      small && withFile(seated(theirs, { ...who, picture: "picture.jpg" }), "picture.jpg", small);
    const withPicture = pictured && linkIfRoom(pictured);
    if (withPicture) return { link: withPicture };
  }
  return { link, note: NO_PICTURE };
}
