/** A GM's work as a zip of the folder that `playaids build` reads. */
import { Inflate, zipSync } from "fflate";
import type { Bytes, Files } from "../engine/messages";
import { download } from "../parts/download";
import { exactText, kept, Refusal } from "./folder";
import { SETTINGS } from "./settings";
import { aidOf, withFile, type Work } from "./work";

const COMMAND = /^# To print what the web page showed: playaids build (.*)\r?\n?/m;
const DAMAGED = "That zip is damaged, or is not a zip.";
const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;
/** Small, since each byte can inflate to a thousand. */
const STEP = 4096;
/** The upper half of code page 437, in which Windows writes names. */
const OLD_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";

const quoted = (word: string) =>
  /^[\w.,/=-]+$/.test(word) ? word : `'${word.replaceAll(/['\p{C}\p{Zl}\p{Zp}]/gu, "?")}'`;

const settingsText = (files: Files) => exactText(files[SETTINGS] ?? new Uint8Array());

/** Returns the files, with a comment that gives the choices which the settings cannot hold. */
function withCommand(from: Work): Files {
  const flags = Object.entries(from.flags).flatMap(([name, value]) =>
    name === "fillable"
      ? /^(yes|true|on)$/i.test(value)
        ? ["--fillable"]
        : []
      : `--${name}=${value}`,
  );
  const words = [aidOf(from), ...flags].map(quoted).join(" ");
  const line = `# To print what the web page showed: playaids build ${words}\n`;
  const text = settingsText(from.files);
  if (text === undefined) return withFile(from, "command.txt", line).files;
  return withFile(from, SETTINGS, text.replace(COMMAND, "").replace(/(?<=[^\n])$/, "\n") + line)
    .files;
}

/** Returns the aid and flags that a saved zip's comment names, and the files without it. */
export function withoutCommand(files: Files): Omit<Work, "game"> {
  const text = settingsText(files) ?? "";
  const words = COMMAND.exec(text)?.[1]?.match(/'[^']*'|\S+/g);
  if (!words) return { aid: "", flags: {}, files };
  const [aid = "", ...rest] = words.map((word) => word.replaceAll("'", ""));
  const flags = rest.flatMap((word) => {
    const [, name, value = "yes"] = /^--(from|groups|fillable)(?:=(.*))?$/.exec(word) ?? [];
    return name ? [[name, value] as const] : [];
  });
  const settings = new TextEncoder().encode(text.replace(COMMAND, ""));
  return { aid, flags: Object.fromEntries(flags), files: { ...files, [SETTINGS]: settings } };
}

/** Downloads the work. */
export function saveZip(from: Work): void {
  download(`${from.game || "playaids"}-files.zip`, zipSync(withCommand(from)), "application/zip");
}

/** Returns the files in a zip, or throws a Refusal that says why not. */
export function readZip(zip: Bytes): Files {
  try {
    return Object.fromEntries(kept(entriesOf(zip)).map((each) => [each.path, unpacked(each)]));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

interface Entry {
  path: string;
  size: number;
  checksum: number;
  method: number;
  isLocked: boolean;
  packed: Bytes;
}

/** Reads the zip's index here, since fflate neither gives nor checks its checksums. */
function entriesOf(zip: Bytes): Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = zip.length - 22;
  while (long(end) !== END_MARK) end--;
  const entries: Entry[] = [];
  for (let at = long(end + 16), left = short(end + 10); left > 0; left--) {
    if (long(at) !== ENTRY_MARK) throw new Refusal(DAMAGED);
    const name = zip.subarray(at + 46, at + 46 + short(at + 28));
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    entries.push({
      path: exactText(name) ?? Array.from(name, oldLetter).join(""),
      size: long(at + 24),
      checksum: long(at + 16),
      method: short(at + 10),
      isLocked: (short(at + 8) & 1) === 1,
      packed: zip.subarray(start, start + long(at + 20)),
    });
    at += 46 + name.length + short(at + 30) + short(at + 32);
  }
  return entries.filter(({ path }) => !/[/\\]$/.test(path));
}

const oldLetter = (code: number) =>
  code < 128 ? String.fromCharCode(code) : (OLD_LETTERS.at(code - 128) ?? "_");

/** Inflates a file, and stops as soon as it passes the size that the limits allowed it. */
function unpacked({ size, checksum, method, isLocked, packed }: Entry): Bytes {
  if (isLocked) throw new Refusal("That zip has a password. Unzip it, and open the folder.");
  if (method !== STORED && method !== DEFLATED) {
    throw new Refusal("That zip is packed in an unusual way. Unzip it, and open the folder.");
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (chunk: Uint8Array) => {
    if (filled + chunk.length > size) throw new Refusal("That zip is bigger than it says it is.");
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  if (method === STORED) take(packed);
  else {
    const inflater = new Inflate(take);
    for (let at = 0; at < packed.length; at += STEP) {
      inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  }
  if (filled !== size || crc32(bytes) !== checksum) throw new Refusal(DAMAGED);
  return bytes;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

const crc32 = (bytes: Bytes) =>
  ~bytes.reduce((crc, byte) => (CRC_TABLE[(crc ^ byte) & 255] ?? 0) ^ (crc >>> 8), -1) >>> 0;
