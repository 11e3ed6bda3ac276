/**
 * Keeps nights in the browser's IndexedDB, in the shape that migrations.ts gives.
 * Each version of a file is a record of its own, so that typing a word does not write a picture again.
 */
import type { Bytes } from "../engine/messages";
import { type History, statesOf } from "./history";
import { migrated, type Row, SHAPE, type State } from "./migrations";
import type { AtTable, Work } from "./work";

const LONGEST_WAIT_MS = 10_000;
/** It starts the key of bytes that never change. No path starts with it. */
const FIXED = "/";

export interface Night extends History {
  readonly id: string;
  readonly atTable: AtTable;
  /** When it was last opened or changed. */
  readonly used: number;
  /** The link that it came from, for as long as it is unchanged. */
  readonly link?: string;
  /** When it was deleted. It can still be brought back. */
  readonly deleted?: number;
}

/** A night as this tab last read or wrote it. */
export interface Stored {
  night: Night;
  revision: string;
  keys: ReadonlyMap<Bytes, string>;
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

async function keysOf(files: IDBObjectStore, id: string): Promise<string[]> {
  return (await result<[string, string][]>(files.getAllKeys(filesOf(id)))).map(([, key]) => key);
}

function nightOf(row: Row, contents: ReadonlyMap<string, Bytes>): Night {
  const { id, used, link, deleted, atTable, at } = row;
  const states = row.states.map((state): Work => {
    const files = Object.entries(state.files).flatMap(([path, key]) => {
      const bytes = contents.get(key);
      return bytes ? [[path, bytes] as const] : [];
    });
    return { ...state, files: Object.fromEntries(files) };
  });
  const [past, work, future] = [states.slice(0, at), states[at] as Work, states.slice(at + 1)];
  return { id, used, link, deleted, atTable, past, work, future };
}

/** Reads these files of a night, but for those that are at hand. */
async function contentsOf(files: IDBObjectStore, id: string, keys: string[], known?: Stored) {
  const atHand = new Map([...(known?.keys ?? [])].map(([bytes, key]) => [key, bytes]));
  const read = async (key: string) => {
    const bytes = key.startsWith(FIXED) ? atHand.get(key) : undefined;
    return [key, bytes ?? (await result<Bytes>(files.get([id, key])))] as const;
  };
  return new Map(await Promise.all(keys.map(read)));
}

/** Returns every night, with no history, and only the YAML files, which are what name it. */
export function listStored(): Promise<Night[]> {
  return inStore("readonly", async (nights, files) => {
    const outline = async (stored: Row) => {
      const row = migrated(stored, await keysOf(files, stored.id));
      const state = row?.states[row.at];
      if (!row || !state) return [];
      const keys = Object.entries(state.files).flatMap(([path, key]) =>
        /\.ya?ml$/i.test(path) ? key : [],
      );
      return nightOf({ ...row, states: [state], at: 0 }, await contentsOf(files, row.id, keys));
    };
    return (await Promise.all((await result<Row[]>(nights.getAll())).map(outline))).flat();
  });
}

export function readStored(id: string, known?: Stored): Promise<Stored | undefined> {
  return inStore("readonly", async (nights, files) => {
    const stored = await result<Row | undefined>(nights.get(id));
    if (known && stored?.revision === known.revision) return known;
    const all = await keysOf(files, id);
    const row = stored && migrated(stored, all);
    if (!row) return undefined;
    const contents = await contentsOf(files, id, all, known);
    const keys = new Map([...contents].map(([key, bytes]) => [bytes, key]));
    return { night: nightOf(row, contents), revision: row.revision, keys };
  });
}

/** Tells whether a night is as it was stored, but for when it was used. */
export const isAsStored = (night: Night, stored?: Stored) =>
  (["past", "work", "atTable", "deleted"] as const).every(
    (part) => night[part] === stored?.night[part],
  );

/** Saves a night. If another tab has changed it since `known`, it saves and returns nothing. */
export function writeStored(night: Night, known?: Stored): Promise<Stored | undefined> {
  const { id, used, link, deleted, atTable } = night;
  return inStore("readwrite", async (nights, files) => {
    const found = await result<Row | undefined>(nights.get(id));
    if (found && found.revision !== known?.revision) return undefined;
    const before = found && known ? known.keys : new Map<Bytes, string>();
    const keys = new Map<Bytes, string>();
    const keyOf = (bytes: Bytes) => {
      let key = keys.get(bytes) ?? before.get(bytes);
      // A copy, since a view would be stored with all of the buffer behind it.
      if (!key) files.put(bytes.slice(), [id, (key = FIXED + newId())]);
      keys.set(bytes, key);
      return key;
    };
    const states = statesOf(night).map(({ game, aid, flags, files: all }): State => {
      const keyed = Object.entries(all).map(([path, bytes]) => [path, keyOf(bytes)] as const);
      return { game, aid, flags, files: Object.fromEntries(keyed) };
    });
    for (const [bytes, key] of before) if (!keys.has(bytes)) files.delete([id, key]);
    const isSame = found?.shape === SHAPE && isAsStored(night, known);
    const [revision, at] = [isSame ? found.revision : newId(), night.past.length];
    const row: Row = { shape: SHAPE, id, revision, used, link, deleted, atTable, states, at };
    nights.put(row);
    return { night, revision, keys };
  });
}

export async function deleteStored(id: string): Promise<void> {
  await inStore("readwrite", (nights, files) =>
    Promise.all([result(nights.delete(id)), result(files.delete(filesOf(id)))]),
  );
}
