/** Which controls Tonight shows: those that the package says would change the PDF. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { engine, secondEngine } from "../../engine/engine";
import { type Choices, opening } from "../../opening";
import { kit } from "../../pages/kit";
import { drawnAhead } from "../../pages/Pages";
import { choice } from "../../work/choices";
import { aidOf, work, type Work } from "../../work/work";

/** Lets the pages be drawn, and the next change be made, before a core is taken. */
const PAUSE_MS = 500;

/** The latest answer. It has no choices if a mistake kept them from being found. */
const latest = signal<{ from: Work; choices?: Choices } | undefined>(undefined);
let lastGood: Choices | undefined;

export interface Offered {
  has: (name: string) => boolean;
  /** Keeps those of a control's values that are worth offering. */
  among: (name: string, values: readonly string[]) => string[];
  /** The answer is for an earlier state of the work. */
  isWaiting: boolean;
  /** It is for another aid, too. */
  isStale: boolean;
}

/** Asks again after each build. Until the answer comes, the one before stands. */
export function useOffered(): Offered {
  const now = work.value;
  const ahead = drawnAhead(now)?.choices;
  const told = latest.value;
  const isWaiting = !ahead && told?.from !== now;
  const isNewAid = !told || aidOf(told.from) !== aidOf(now);
  const isWanted = isWaiting && kit.value.tried === now;
  useEffect(() => {
    if (!isWanted) return;
    // A new aid's controls are urgent. Otherwise the pages' engine is kept free for the next change.
    const isUrgent = isNewAid && !!now.aid;
    const ask = async () => {
      const asked = isUrgent ? engine : secondEngine;
      const reply = await asked.ask<Choices>("kit.choices", now, { aid: aidOf(now) });
      if (!reply || now !== work.value) return;
      if (reply.ok) lastGood = reply.value;
      latest.value = { from: now, choices: reply.ok ? reply.value : undefined };
    };
    const timer = setTimeout(() => void ask(), isUrgent ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [now, isWanted]);

  const ofAKit = Object.values(opening.kits)[0]?.choices ?? {};
  const choices = ahead ?? (isNewAid && !now.aid ? ofAKit : (lastGood ?? ofAKit));
  const listed = (name: string) => choices[name.replace("-", "_")];
  // Any choice that was made may be the mistake, and must be there to take back.
  const isSuspect = (name: string) => !ahead && !!told && !told.choices && !!choice(now, name);
  return {
    has: (name) => !!listed(name) || isSuspect(name),
    among: (name, values) =>
      values.filter((each) => !each || listed(name)?.includes(each) || each === choice(now, name)),
    isWaiting,
    isStale: isWaiting && isNewAid && !!now.aid,
  };
}
