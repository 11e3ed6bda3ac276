/**
 * Keeps nights in the browser's IndexedDB. What is stored here must open in every later release.
 * Each file is a record of its own, so that typing a word does not write a picture again.
 */
import type { Bytes } from "../engine/messages";
import { SETTINGS } from "./settings";
import type { AtTable, Work } from "./work";

const SHAPE = 1;
const LONGEST_WAIT_MS = 10_000;

export interface Night {
  id: string;
  work: Work;
  atTable?: AtTable;
  /** When it was last opened or changed. */
  used: number;
  /** The link that it came from, for as long as it is unchanged. */
  link?: string;
  /** What this tab last read or wrote. */
  stored?: { revision: string; work: Work };
}

/** A record in "nights". Its files are in "files", under [id, path]. */
interface Row extends Pick<Night, "id" | "used" | "link" | "atTable">, Omit<Work, "files"> {
  shape: number;
  revision: string;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

const filesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);
const failure = (cause: DOMException | null) => cause ?? new Error("The storage gave up.");

function result<T>(request: IDBRequest): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(failure(request.error));
  });
}

let database: Promise<IDBDatabase> | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("playaids", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("nights", { keyPath: "id" });
    request.result.createObjectStore("files");
  };
  const opened = await Promise.race([
    result<IDBDatabase>(request),
    new Promise<never>((_, reject) => setTimeout(reject, LONGEST_WAIT_MS, failure(null))),
  ]);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = undefined;
  };
  return opened;
}

/** Does all of the steps or none of them. */
async function inStore<T>(
  mode: IDBTransactionMode,
  steps: (nights: IDBObjectStore, files: IDBObjectStore) => Promise<T>,
): Promise<T> {
  let transaction: IDBTransaction;
  try {
    transaction = (await (database ??= connect())).transaction(["nights", "files"], mode);
  } catch (error) {
    database = undefined;
    throw error;
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(failure(transaction.error));
  });
  const stepped = steps(transaction.objectStore("nights"), transaction.objectStore("files"));
  stepped.catch(() => transaction.abort()).catch(() => undefined); // It may have ended already.
  return (await Promise.all([stepped, ended]))[0];
}

function nightOf({ id, used, link, atTable, game, aid, flags }: Row, files: Work["files"]): Night {
  return { id, used, link, atTable, work: { game, aid, flags, files } };
}

/** Returns every night, with no file but its settings. */
export function listStored(): Promise<Night[]> {
  return inStore("readonly", async (nights, files) => {
    const rows = (await result<Row[]>(nights.getAll())).filter(({ shape }) => shape === SHAPE);
    const outline = async (row: Row) => {
      const settings = await result<Bytes | undefined>(files.get([row.id, SETTINGS]));
      return nightOf(row, settings ? { [SETTINGS]: settings } : {});
    };
    return Promise.all(rows.map(outline));
  });
}

export function readStored(id: string): Promise<Night | undefined> {
  return inStore("readonly", async (nights, files) => {
    const [row, keys, contents] = await Promise.all([
      result<Row | undefined>(nights.get(id)),
      result<[string, string][]>(files.getAllKeys(filesOf(id))),
      result<Bytes[]>(files.getAll(filesOf(id))),
    ]);
    if (row?.shape !== SHAPE) return undefined;
    const byPath = keys.map(([, path], at) => [path, contents[at] as Bytes] as const);
    const night = nightOf(row, Object.fromEntries(byPath));
    return { ...night, stored: { revision: row.revision, work: night.work } };
  });
}

/** Saves a night. If another tab has changed it meanwhile, it is saved beside that, with a new id. */
export function writeStored(night: Night): Promise<Pick<Night, "id" | "stored">> {
  const { work, used, link, atTable, stored } = night;
  return inStore("readwrite", async (nights, files) => {
    const found = await result<Row | undefined>(nights.get(night.id));
    const known = found?.revision === stored?.revision ? stored : undefined;
    if (found && !known && work === stored?.work) return { id: night.id, stored };
    const id = found && !known ? newId() : night.id;
    const revision = known?.work === work ? known.revision : newId();
    const { files: now, ...rest } = work;
    const before = known?.work.files ?? {};
    for (const path of Object.keys(before)) if (!Object.hasOwn(now, path)) files.delete([id, path]);
    for (const [path, bytes] of Object.entries(now)) {
      // A copy, since a view would be stored with all of the buffer behind it.
      if (before[path] !== bytes) files.put(bytes.slice(), [id, path]);
    }
    nights.put({ ...rest, shape: SHAPE, id, revision, used, link, atTable } satisfies Row);
    return { id, stored: { revision, work } };
  });
}

export async function deleteStored(id: string): Promise<void> {
  await inStore("readwrite", (nights, files) =>
    Promise.all([result(nights.delete(id)), result(files.delete(filesOf(id)))]),
  );
}
