import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { strFromU8 } from "fflate";
import { readZip } from "../src/work/unzip";
import { PYTHON } from "./support";

const WRITE_ZIP = `
import io, struct, sys, zipfile, zlib
name, code_page, settings, how = sys.argv[1:]
if how == "zip64":
    zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0
old = name.encode(code_page)
entry = zipfile.ZipInfo("@" * len(old))
if how == "both names":
    entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(old)) + name.encode()
out = io.BytesIO()
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("playaids.yaml", settings)
    archive.writestr(entry, "Ada")
data = out.getvalue().replace(b"@" * len(old), old)
sys.stdout.buffer.write(data[:-14] + b"\\xff" * 12 + data[-2:] if how == "zip64" else data)
`;

function opened(name: string, codePage: string, language: string, settings = "", how = "") {
  const zip = execFileSync(PYTHON, ["-c", WRITE_ZIP, name, codePage, settings, how]);
  const { "playaids.yaml": read, ...others } = readZip(Uint8Array.from(zip), language);
  expect(strFromU8(read)).toBe(settings);
  return Object.entries(others).map(([path, bytes]) => `${path}: ${strFromU8(bytes)}`);
}

for (const [name, codePage, language] of [
  ["Größe.txt", "cp437", "C"],
  ["Ærø/SÃO JOÃO.txt", "cp850", "da"],
  ["Żółć.txt", "cp852", "pl-PL"],
  ["ışığı.txt", "cp857", "tr"],
  ["vārdi.txt", "cp775", "lv"],
  ["ονόματα.txt", "cp737", "el"],
  ["имена.txt", "cp866", "ru"],
  ["名前の表.txt", "cp932", "ja"],
  ["이름.txt", "cp949", "ko-KR"],
  ["名單.txt", "cp950", "zh-TW"],
  ["名单.txt", "cp936", "zh-CN"],
  ["ชื่อ.txt", "cp874", "th"],
]) {
  test(`a name in ${codePage} is known by the language, or by a file that names it`, () => {
    expect(opened(name, codePage, language)).toEqual([`${name}: Ada`]);
    expect(opened(name, codePage, "bg", `names: ${name}`)).toEqual([`${name}: Ada`]);
  });
}

test("a name that is also given in Unicode is read from that", () => {
  expect(opened("שמות.txt", "cp862", "en", "", "both names")).toEqual(["שמות.txt: Ada"]);
});

test("a small Zip64 file opens", () => {
  expect(opened("names.txt", "ascii", "en", "seed: 7", "zip64")).toEqual(["names.txt: Ada"]);
});
