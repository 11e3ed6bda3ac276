import { useEffect, useState } from "preact/hooks";
import type { Work } from "../work/work";
import { engine } from "./engine";
import type { Problem } from "./messages";

export interface Answer<T> {
  /** The last good one, which stays while there is a mistake. */
  value?: T;
  problems: Problem[];
  waiting: boolean;
  /** The files that the value is of, while it is the latest answer. */
  of?: Work["files"];
}

/** Asks a question again whenever the work or the details change. With null, it asks nothing. */
export function useAnswer<T>(
  question: string,
  work: Pick<Work, "files" | "flags">,
  details: object | null = {},
  asks = engine,
): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ problems: [], waiting: details !== null });
  useEffect(() => {
    let isCurrent = true;
    if (details === null) return setAnswer({ problems: [], waiting: false });
    setAnswer((last) => ({ ...last, waiting: true }));
    void asks.ask<T>(question, work, details).then((reply) => {
      if (!reply || !isCurrent) return;
      if (reply.ok) setAnswer({ value: reply.value, problems: [], waiting: false, of: work.files });
      else setAnswer(({ value }) => ({ value, problems: reply.problems, waiting: false }));
    });
    return () => void (isCurrent = false);
  }, [question, work.files, JSON.stringify([work.flags, details])]);
  return answer;
}
