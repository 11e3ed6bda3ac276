/** A player's link. It is built up from nothing, so that no secret can be left in by mistake. */
import { choice, withChoices } from "../../work/choices";
import { linkTo } from "../../work/link";
import { setting, withSetting } from "../../work/settings";
import { NO_WORK, type Work } from "../../work/work";

export interface Character {
  name?: string;
  card?: number;
  [key: string]: unknown;
}
export type Shows = "card" | "sheet";

function withoutBlanks(value: unknown): unknown {
  const kept = (_: string, each: unknown) => (each === null || each === "" ? undefined : each);
  return JSON.parse(JSON.stringify(value, kept));
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.replace(/^\.\//, "")];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

export function playerLink(from: Work, who: Character, shows: Shows): string {
  const { game } = from;
  const wordLists = textsIn(setting(from, [game, "words"]));
  const files = Object.entries(from.files).filter(([path]) => wordLists.includes(path));
  let theirs: Work = { ...NO_WORK, game, files: Object.fromEntries(files) };
  theirs = withChoices(theirs, { seed: choice(from, "seed"), color: choice(from, "color") });
  for (const path of [
    ["house_rules", game],
    [game, "stunts"],
    [game, "words"],
  ]) {
    theirs = withSetting(theirs, path, setting(from, path));
  }
  return linkTo(withSetting(theirs, [game, "characters"], [withoutBlanks(who)]), { player: shows });
}
