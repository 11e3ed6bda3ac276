/** What web/python/page/yours.py says of a game, and the GM's settings as a form shows them. */
import type { Path } from "../../work/settings";

export interface Field {
  path: Path;
  label: string;
  kind: "text" | "number" | "switch" | "lines";
  choices?: string[] | null;
  hint?: string;
}

export interface Rule extends Field {
  range: string;
  published: string;
  /** What it comes to when another house rule changes it, such as one that removes a letter. */
  implied: string | null;
}

export interface Note {
  says: string;
  otherwise: string;
  /** It is our ruling, and not in the game's text. */
  isOurs: boolean;
  rules: Rule[];
}

export interface Topic {
  label: string;
  isGrid: boolean;
  notes: Note[];
}

export interface Reading {
  file: string;
  entries: number;
  inAll: number;
  columns: string[];
  weights: string;
  guesses: string[];
  skipped: { line: number; text: string; reason: string }[];
  first: string[];
}

export interface Table {
  name: string;
  label: string;
  reading: Reading | null;
}

export interface Form {
  game: string;
  topics: Topic[];
  tables: Table[];
  files: { suffixes: string[]; mostMb: number };
  character: Field[];
  hasDeck: boolean;
}

export const rulesOf = (topic: Topic) => topic.notes.flatMap((note) => note.rules);

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const folded = (key: string) => key.toLowerCase().replaceAll(/[ _-]/g, "");

/** Looks inside a setting that was already read, which spares parsing the file for each field. */
export function inside(setting: unknown, path: Path): unknown {
  const step = (above: unknown, key: string) =>
    isMapping(above)
      ? Object.entries(above).find(([each]) => folded(each) === folded(key))?.[1]
      : undefined;
  return path.reduce(step, setting);
}

/** Returns a setting as a field shows it. */
export const asText = (value: unknown, between = ", ") =>
  Array.isArray(value) ? value.join(between) : typeof value === "string" ? value : "";

export const isYes = (text: string) => /^(yes|true|on)$/i.test(text);
