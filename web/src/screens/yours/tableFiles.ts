/** Keeps a GM's table as a file in the folder, and names it in the settings. */
import type { Bytes } from "../../engine/messages";
import { setting, withSetting } from "../../work/settings";
import { textOf, withFile, type Work } from "../../work/work";
import { isMapping } from "./form";

export interface Source {
  file: string;
  /** It adds to the game's table, and does not replace it. */
  adds: boolean;
  /** The keys beside `file`, such as `column`. */
  options: Record<string, unknown>;
  /** The keys beside `add`. */
  others: Record<string, unknown>;
}

/** Reads a table's setting. Returns nothing unless it names just one file. */
export function sourceOf(typed: unknown): Source | undefined {
  if (typeof typed === "string" && typed)
    return { file: typed, adds: false, options: {}, others: {} };
  if (!isMapping(typed)) return undefined;
  const { add, file, ...rest } = typed;
  if (add === undefined)
    return typeof file === "string" ? { file, adds: false, options: rest, others: {} } : undefined;
  const added = file === undefined ? sourceOf(add) : undefined;
  return added && { ...added, adds: true, others: rest };
}

function settingOf({ file, adds, options, others }: Source): object {
  if (!adds) return { file, ...options, ...others };
  return { add: Object.keys(options).length ? { file, ...options } : file, ...others };
}

const pathOf = (from: Work, table: string) => [from.game, "tables", table];
const sourceIn = (from: Work, table: string) => sourceOf(setting(from, pathOf(from, table)));

/** Returns the work without the GM's table. Its file stays if anything else may name it. */
export function withoutTable(from: Work, table: string): Work {
  const file = sourceIn(from, table)?.file;
  const next = withSetting(from, pathOf(from, table), undefined);
  if (!file?.startsWith(`tables/${table}`)) return next;
  const names = (path: string) => /\.ya?ml$/i.test(path) && textOf(next, path).includes(file);
  return Object.keys(next.files).some(names) ? next : withFile(next, file, null);
}

/**
 * Returns the work with a table saved. It never overwrites a file that has another use.
 * The keys that said how to read the old table go with it.
 */
export function withTable(
  from: Work,
  table: string,
  { suffix, content, adds }: { suffix: string; content: string | Bytes; adds: boolean },
): Work {
  const others = Object.entries(withoutTable(from, table).files).map(([path]) => path);
  let file = `tables/${table}${suffix}`;
  for (let count = 2; others.includes(file); count++) file = `tables/${table}-${count}${suffix}`;
  const old = sourceIn(from, table);
  const cleared = old && !others.includes(old.file) ? withFile(from, old.file, null) : from;
  const source = { options: {}, others: {}, file, adds };
  return withSetting(withFile(cleared, file, content), pathOf(from, table), settingOf(source));
}

export function withAdding(from: Work, table: string, adds: boolean): Work {
  const source = sourceIn(from, table);
  return source ? withSetting(from, pathOf(from, table), settingOf({ ...source, adds })) : from;
}
