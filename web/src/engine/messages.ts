/** What the page and its worker say to each other. */

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Readonly<Record<string, Bytes>>;

export type Keys = Record<string, string | number | boolean>;

/** One answer to a question. `Choice` in problems.py explains it. */
export interface Choice {
  keys: Keys;
  label: string;
  gist: string;
  paste: string;
  entries: [entry: string, times: number][];
}

export interface Problem {
  file: string | null;
  line: number | null;
  severity: "error" | "warning";
  message: string;
  fix: string;
  /** Of a question: the table that it is about, or none for a game's field, and its answers. */
  table?: string;
  choices?: Choice[];
  /** How to mend the file instead of answering. */
  edit?: string;
  /** Its words for someone who has not opened the files. */
  plain?: { message: string; fix: string };
  /** Its words for someone who is writing an adventure, and knows only its Markdown. */
  written?: { message: string; fix: string };
  /** The path of the setting at fault, with dots between its keys, and the ways to mend it. */
  setting?: string;
  mends?: Choice[];
}

export const isQuestion = ({ choices }: Problem) => Boolean(choices?.length);

/** A question for web/python/page, such as "kit.build", about a GM's folder. */
export interface Question {
  question: string;
  files: Files;
  flags: Readonly<Record<string, string>>;
  details: object;
}

export type Reply<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

/** Why there is no answer: a file did not arrive, the browser cannot run it, or we have a bug. */
export type Failure = "download" | "browser" | "crash";

/** The share of starting that is downloading. */
export const DOWNLOADED = 0.7;

/** An SVG for the page to draw. Its pixels, or null, go back through the port. */
export interface SvgToDraw {
  kind: "svg";
  file: Blob;
  port: MessagePort;
}

export type FromWorker =
  | SvgToDraw
  | { kind: "starting"; share: number }
  | { kind: "progress"; share: number }
  | { kind: "reply"; reply: Reply<object> }
  | { kind: "failed"; failure: Failure; reason: string; canGoOn?: boolean };
