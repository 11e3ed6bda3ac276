import { useEffect, useState } from "preact/hooks";
import type { Work } from "../work/work";
import { engine } from "./engine";
import type { Problem } from "./messages";

export interface Answer<T> {
  /** The last good one, which stays while there is a mistake. */
  value?: T;
  problems: Problem[];
  waiting: boolean;
}

/** Asks a question again whenever the work or the details change. With null, it asks nothing. */
export function useAnswer<T>(
  question: string,
  work: Pick<Work, "files" | "flags">,
  details: object | null = {},
): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ problems: [], waiting: details !== null });
  useEffect(() => {
    let isCurrent = true;
    if (details === null) return setAnswer({ problems: [], waiting: false });
    setAnswer((last) => ({ ...last, waiting: true }));
    void engine.ask<T>(question, work, details).then((reply) => {
      if (!reply || !isCurrent) return;
      if (reply.ok) setAnswer({ value: reply.value, problems: [], waiting: false });
      else setAnswer(({ value }) => ({ value, problems: reply.problems, waiting: false }));
    });
    return () => void (isCurrent = false);
  }, [question, work.files, JSON.stringify([work.flags, details])]);
  return answer;
}
