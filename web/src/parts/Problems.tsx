import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isQuestion, type Problem } from "../engine/messages";
import { hasEditor, screen } from "../screens/screen";
import { Answers, Mends } from "./Answers";
import { capitalized } from "./words";

interface Props {
  problems: readonly Problem[];
  /** Gives what a GM can do about one, such as a button that goes to its line. */
  action?: (problem: Problem) => ComponentChildren;
}

const TITLES = { error: "That did not work", warning: "Have a look", question: "A question" };
const kindOf = (problem: Problem) => (isQuestion(problem) ? "question" : problem.severity);

/** Unfolds whatever hides an element, and scrolls no further than shows it. */
function reveal(element: Element): void {
  for (let above: Element | null = element; above; above = above.parentElement) {
    if (above instanceof HTMLDetailsElement) above.open = true;
  }
  element.scrollIntoView({ block: "nearest" });
}

/**
 * Mistakes and warnings, each with its fix, and questions, each with its answers.
 * Only among the files do they speak of keys and paths. A new mistake comes into view, unless an
 * editor shows it at its line.
 */
export function Problems({ problems, action }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const isInFiles = screen.value === "files";
  const isAtItsLine = hasEditor();
  const mistake = problems.find(({ severity }) => severity === "error")?.message;
  useEffect(() => {
    const first = list.current?.querySelector(".problem:not(.is-warning)");
    if (first && !isAtItsLine) reveal(first);
  }, [mistake, isAtItsLine]);
  return (
    <div ref={list} class="problems" aria-live="polite">
      {problems.map((problem, index) => {
        // A question's fix lists the lines to type, which its buttons type for the GM.
        const exact = isQuestion(problem) ? { ...problem, fix: problem.edit } : problem;
        const { message, fix } = (!isInFiles && problem.plain) || exact;
        return (
          <div key={index} class={`problem is-${kindOf(problem)}`}>
            <b>
              {TITLES[kindOf(problem)]}
              {isQuestion(problem) &&
                problem.table &&
                ` about “${isInFiles ? problem.table : problem.table.replaceAll("_", " ")}”`}
            </b>
            <p>{capitalized(message).replace(/(?<![.?])$/, ".")}</p>
            {isQuestion(problem) && <Answers problem={problem} />}
            {fix && (
              <p class="problem-fix">
                {isQuestion(problem) && `Or mend the ${isInFiles ? "file" : "list"}. `}
                {fix}
              </p>
            )}
            <div class="buttons">
              <Mends problem={problem} />
              {action?.(problem)}
            </div>
          </div>
        );
      })}
    </div>
  );
}
