/** Keeps the pages on screen built from the work. */
import { effect, signal, untracked } from "@preact/signals";
import { engine } from "../engine/engine";
import type { Bytes, Problem } from "../engine/messages";
import { amend } from "../work/nights";
import { aidOf, nightId, type Subject, UNKNOWN_AID, work, type Work } from "../work/work";

/** Something to cut out. Its box is left, top, right and bottom in mm, and pages count from 1. */
export interface Piece {
  name: string;
  kind: string;
  page: number;
  box: [number, number, number, number];
}

export interface Built {
  pdf: Bytes;
  file: string;
  pages: number;
  sheets: number;
  duplex: string;
  /** How many pages to print before the stack is put in again, if it is. */
  fronts: number;
  pieces: Piece[];
  /** The pages that are copies of the page before. */
  repeats: number[];
  /** The backs that are left empty. */
  blanks: number[];
  /** How to fold it, if it is a booklet. */
  folding: string[];
  seed: string;
  warnings: Problem[];
  aids: { name: string; title: string; game: string | null; summary: string }[];
}

interface Kit {
  /** The last good pages and the work that made them, which stay while there is a mistake. */
  good?: { built: Built; from: Work };
  /** What is wrong with the latest work that was tried, warnings too. */
  problems: Problem[];
  tried?: Work;
}

export const kit = signal<Kit>({ problems: [] });
/** How much of the running build is done, from 0 to 1. */
export const buildShare = signal(0);

/** The aid that a screen shows in place of the work's own, which stays as Tonight has it. */
const standIn = signal("");
/** While it does, the GM is writing, and a build waits for a pause in the typing. */
const WRITERS_PAUSE_MS = 400;

/** Builds the work. A build that a later one replaces before it starts is dropped. */
export async function build(from: Work): Promise<void> {
  const night = nightId.value;
  const advance = (share: number) => (buildShare.value = share);
  const aid = standIn.value || aidOf(from);
  const reply = await engine.ask<Built>("kit.build", from, { aid }, advance);
  if (!reply) return;
  buildShare.value = 0;
  if (night !== nightId.value || (standIn.value && aid !== standIn.value)) return;
  kit.value = reply.ok
    ? { good: { built: reply.value, from }, problems: reply.value.warnings, tried: from }
    : { good: kit.value.good, problems: reply.problems, tried: from };
  if (from.aid === UNKNOWN_AID && from === work.value) await followAid(from);
}

/** Shows another aid, or with "" the work's own. The pages on screen go stale until it is built. */
export function showInstead(aid: string): void {
  if (aid === standIn.value) return;
  standIn.value = aid;
  amend({ ...work.value });
}

/** Moves on to an aid that the work has, if it lacks the one on screen. */
export async function followAid(tried: Work): Promise<void> {
  const reply = await engine.ask<Subject>("files.subject", tried, { aid: aidOf(tried) });
  const next = { ...tried, ...(reply?.ok && reply.value) };
  if (work.value === tried && aidOf(next) !== aidOf(tried)) amend(next);
}

/** Builds again whenever the work changes, and clears the last night's. Returns the way to stop. */
export function keepBuilding(): () => void {
  let night = nightId.peek();
  return effect(() => {
    const from = work.value;
    if (night !== nightId.value) kit.value = { problems: [] };
    night = nightId.value;
    if (!standIn.peek()) return untracked(() => void build(from));
    const timer = setTimeout(() => void build(from), WRITERS_PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
