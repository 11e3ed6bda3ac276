/** Reads the files out of a zip. */
import { Inflate } from "fflate";
import type { Bytes, Files } from "../engine/messages";
import { nameReader } from "./codePages";
import { exactText, kept, Refusal } from "./folder";

const DAMAGED = "That zip is damaged, or is not a zip.";
const END_MARK = 0x06054b50;
const ZIP64_MARK = 0x07064b50;
const ZIP64_FIELD = 0x0001;
const UNICODE_NAME_FIELD = 0x7075;
/** Stands for a number that is in the Zip64 field. */
const ELSEWHERE = 0xffffffff;
const ENTRY_MARK = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;
/** Small, since each byte can inflate to a thousand. */
const STEP = 4096;
/** How much is searched for the names of the other files. */
const SEARCHED = { files: 100, bytesEach: 200_000 };

/** Returns the files in a zip, or throws a Refusal that says why not. */
export function readZip(zip: Bytes, language = navigator.language): Files {
  try {
    const entries = entriesOf(zip);
    const oldNames = entries.map(({ name }) => name).filter((name) => !exactText(name));
    const read = nameReader(oldNames, oldNames.length ? writingIn(entries) : "", language);
    const files = entries
      .map((entry) => ({ ...entry, path: exactText(entry.name) ?? read(entry.name) }))
      .filter(({ path }) => !/[/\\]$/.test(path));
    return Object.fromEntries(kept(files).map((each) => [each.path, unpacked(each)]));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

interface Entry {
  name: Bytes;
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
  const huge = (at: number) => Number(view.getBigUint64(at, true));
  let end = zip.length - 22;
  while (long(end) !== END_MARK) end--;
  const end64 = end >= 20 && long(end - 20) === ZIP64_MARK && huge(end - 12);
  let at = end64 ? huge(end64 + 48) : long(end + 16);
  const entries: Entry[] = [];
  for (let left = end64 ? huge(end64 + 32) : short(end + 10); left > 0; left--) {
    if (long(at) !== ENTRY_MARK) throw new Refusal(DAMAGED);
    let name = zip.subarray(at + 46, at + 46 + short(at + 28));
    let numbers = [long(at + 24), long(at + 20), long(at + 42)];
    const fieldsEnd = at + 46 + name.length + short(at + 30);
    for (let field = at + 46 + name.length; field + 4 <= fieldsEnd; field += 4 + short(field + 2)) {
      if (short(field) === ZIP64_FIELD) {
        let taken = 0;
        numbers = numbers.map((each) =>
          each === ELSEWHERE ? huge(field + 4 + 8 * taken++) : each,
        );
      } else if (short(field) === UNICODE_NAME_FIELD && long(field + 5) === crc32(name)) {
        name = zip.subarray(field + 9, field + 4 + short(field + 2));
      }
    }
    const [size = 0, packedSize = 0, header = 0] = numbers;
    const start = header + 30 + short(header + 26) + short(header + 28);
    entries.push({
      name,
      size,
      checksum: long(at + 16),
      method: short(at + 10),
      isLocked: (short(at + 8) & 1) === 1,
      packed: zip.subarray(start, start + packedSize),
    });
    at = fieldsEnd + short(at + 32);
  }
  return entries;
}

/** Returns the text of the files that may name other files. */
function writingIn(entries: Entry[]): string {
  const text = (bytes: Bytes) => new TextDecoder().decode(bytes);
  return entries
    .filter(
      ({ name, size }) => size < SEARCHED.bytesEach && /\.(ya?ml|xml|md|csv)$/i.test(text(name)),
    )
    .slice(0, SEARCHED.files)
    .map((entry) => text(unpacked(entry)))
    .join("\n");
}

/** Inflates a file, and stops as soon as it passes the size that the limits allowed it. */
function unpacked({ size, checksum, method, isLocked, packed }: Entry): Bytes {
  if (isLocked) throw new Refusal("That zip has a password. Zip its files without one.");
  if (method !== STORED && method !== DEFLATED) {
    throw new Refusal("That zip is packed in an unusual way. Unzip it, and zip it again.");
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
