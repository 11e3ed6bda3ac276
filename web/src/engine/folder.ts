/** Keeps our files and a GM's where Python can read them. */
import { strFromU8, unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Files } from "./messages";

const FOLDER = "/folder";
const APP = "/app";

/** Writes files under a folder, making the folders that they need. */
function writeFiles({ FS }: PyodideAPI, folder: string, files: Record<string, Uint8Array>): void {
  for (const [name, bytes] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
  }
}

/**
 * Writes our package. Its waiting.json names the zip of each file that no first kit needs.
 * Such a file is listed in its folder, but is empty until one from its zip is opened.
 */
export function writeApp(
  python: PyodideAPI,
  files: Record<string, Uint8Array>,
  fetchNow: (zip: string) => string,
): void {
  const { FS } = python;
  const listed = strFromU8(files["waiting.json"] ?? new Uint8Array());
  const waiting = new Map(Object.entries(JSON.parse(listed) as Record<string, string>));
  const empty = [...waiting.keys()].map((name) => [name, new Uint8Array()] as const);
  writeFiles(python, APP, { ...files, ...Object.fromEntries(empty) });
  const open = FS.open.bind(FS);
  FS.open = (path, ...rest) => {
    const isOurs = typeof path === "string" && path.startsWith(`${APP}/`);
    const zip = isOurs && waiting.get(FS.analyzePath(path).path?.slice(APP.length + 1));
    if (zip) {
      const bytes = FS.readFile(fetchNow(zip));
      writeFiles(python, APP, unzipSync(bytes, { filter: ({ name }) => waiting.delete(name) }));
    }
    return open(path, ...rest);
  };
}

/**
 * Makes Python's working folder hold these files and no others.
 * A file that has not changed keeps its time, so a font in it is not read again.
 */
export function layOut(python: PyodideAPI, files: Files): void {
  const { FS } = python;
  const missing = new Map(Object.entries(files));
  const namesIn = (path: string) => FS.readdir(path).filter((name) => !/^\.\.?$/.test(name));
  const prune = (folder: string) => {
    for (const path of namesIn(folder).map((name) => `${folder}/${name}`)) {
      const name = path.slice(FOLDER.length + 1);
      if (FS.isDir(FS.stat(path).mode)) {
        prune(path);
        if (!namesIn(path).length) FS.rmdir(path);
      } else if (isSame(FS.readFile(path), missing.get(name))) missing.delete(name);
      else FS.unlink(path);
    }
  };
  FS.mkdirTree(FOLDER);
  FS.chdir(FOLDER);
  prune(FOLDER);
  writeFiles(python, FOLDER, Object.fromEntries(missing));
}

function isSame(one: Uint8Array, other?: Uint8Array): boolean {
  if (one.length !== other?.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
