/**
 * Writes a night as a link, and reads one back. Links are stored data: what one means never changes.
 *
 * Its keys are `game`, `aid`, the flags of `build`, and `files`, which holds all else as
 * "1.CHECKSUM.DATA". DATA is base64url of raw deflate of a line of JSON, [[path, size], ...], and
 * then each file's bytes.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Files } from "../engine/messages";
import { opening } from "../opening";
import { choice, CHOICES, withChoices, withSeedWritten } from "./choices";
import { checkPaths, checkSize, innerPath } from "./folder";
import { SETTINGS } from "./settings";
import { NO_WORK, textOf, withFile, type Work } from "./work";

const MOST_CHARACTERS = 30_000;
const MOST_BYTES = 1_000_000;
const VERSION = 1;
const SWITCHES = ["large-print", "color", "fillable", "booklet"];
const TOO_LONG = "This night holds too much for a link. Save it as a zip, and send that.";
const DAMAGED = "This link is damaged, or was cut short. Ask for it again, and copy all of it.";
const NEWER = "This link is from a later release of this page. Reload while online, and try again.";

/** Returns the whole address of the work, with any extra keys. Throws if it would be too long. */
export function linkTo(night: Work, extra: Readonly<Record<string, string>> = {}): string {
  const from = withSeedWritten(night);
  const choices = Object.fromEntries(CHOICES.map((name) => [name, choice(from, name)]));
  const lines = (each: Work) => textOf(each, SETTINGS).split("\n").sort().join("\n");
  const keysSayAll = lines(from) === lines(withChoices({ ...from, files: {} }, choices));
  const files = packed((keysSayAll ? withFile(from, SETTINGS, null) : from).files);
  const keys = Object.entries({ game: from.game, aid: from.aid, ...choices, ...extra, files });
  const hash = new URLSearchParams(keys.filter(([key, value]) => value || key in extra)).toString();
  if (hash.length > MOST_CHARACTERS) throw new Error(TOO_LONG);
  return `${location.origin}${location.pathname}#${hash}`;
}

/** Returns the work in a link's hash, passing over the extra keys. Throws in plain words. */
export function fromLink(hash: string, extra: readonly string[] = ["player"]): Work {
  if (hash.length > MOST_CHARACTERS + 1) throw new Error(DAMAGED);
  const keys = new Map<string, string>();
  for (const [typed, value] of new URLSearchParams(hash.replace(/^#/, ""))) {
    const key = typed === "colour" ? "color" : typed;
    if (!["game", "aid", "files", ...CHOICES, ...extra].includes(key)) {
      throw new Error(`This link has ${quoted(key)}, which this page does not know. Check it.`);
    }
    if (keys.has(key)) throw new Error(`This link gives ${quoted(key)} twice. Take one out.`);
    keys.set(key, value || (SWITCHES.includes(key) ? "yes" : ""));
  }
  const files = keys.has("files") ? unpacked(keys.get("files") ?? "") : {};
  const game = keys.get("game") || usualGame(keys.get("adventure"));
  if (!opening.games.some(({ name }) => name === game) && !Object.keys(files).length) {
    const known = opening.games.map(({ name }) => name).join(" or ");
    throw new Error(`This link is for ${quoted(game)}, but the game here is ${known}.`);
  }
  const bare = { ...NO_WORK, game, aid: keys.get("aid") ?? "", files };
  const differing = [...keys].filter(
    ([key, value]) => CHOICES.includes(key) && value !== choice(bare, key),
  );
  return withChoices(bare, Object.fromEntries(differing));
}

const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

function usualGame(adventure?: string): string {
  const its = opening.games.find((game) => game.adventures.some(({ name }) => name === adventure));
  return (its ?? opening.games[0]).name;
}

/** FNV-1a, since deflate alone does not notice a changed letter. */
function checksum(text: string): string {
  const mix = (sum: number, byte: number) => Math.imul(sum ^ byte, 0x01000193) >>> 0;
  return strToU8(text).reduce(mix, 0x811c9dc5).toString(36);
}

function packed(files: Files): string {
  const sizes = Object.entries(files).map(([path, bytes]) => [path, bytes.length]);
  if (!sizes.length) return "";
  const parts = [strToU8(`${JSON.stringify(sizes)}\n`), ...Object.values(files)];
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  if (size > MOST_BYTES) throw new Error(TOO_LONG);
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  const base64 = btoa(strFromU8(deflateSync(whole, { level: 9 }), true));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${checksum(data)}.${data}`;
}

function unpacked(text: string): Files {
  const [version, sum, data = ""] = text.split(".");
  if (Number(version) > VERSION) throw new Error(NEWER);
  if (Number(version) !== VERSION || sum !== checksum(data)) throw new Error(DAMAGED);
  try {
    const deflated = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    return split(inflateSync(deflated, { out: new Uint8Array(MOST_BYTES) }));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

function split(whole: Uint8Array): Files {
  let at = whole.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(strFromU8(whole.subarray(0, at))) as [string, number][];
  checkSize(sizes.length, 0);
  const files = sizes.map(([path, size]) => {
    const bytes = whole.slice(at, (at += size));
    if (!innerPath(path) || bytes.length !== size) throw new RangeError(path);
    return [innerPath(path), bytes] as const;
  });
  checkPaths(files.map(([path]) => path));
  return Object.fromEntries(files);
}
