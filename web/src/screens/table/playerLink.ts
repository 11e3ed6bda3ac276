/** A player's link. It is built up from nothing, so that no secret can be left in by mistake. */
import { engine } from "../../engine/engine";
import { choice, withChoices } from "../../work/choices";
import { linkTo } from "../../work/link";
import { setting, withSetting } from "../../work/settings";
import { NO_WORK, textOf, withFile, type Work } from "../../work/work";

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
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Asks Python, which alone knows what counts as hidden, for each text as players may see it. */
async function shown(from: Work, texts: string[]): Promise<Map<string, string> | undefined> {
  const reply = await engine.ask<{ texts: string[] }>("table.shown", from, { texts });
  if (!reply?.ok) return undefined;
  return new Map(texts.map((text, at) => [text, reply.value.texts[at] ?? ""]));
}

/** Returns the link, or nothing if its texts could not be cleared of secrets. */
export async function playerLink(from: Work, who: Character, shows: Shows) {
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
  if (!cleared) return undefined;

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
  return linkTo(withSetting(theirs, [game, "characters"], [withoutBlanks(who)]), { player: shows });
}
