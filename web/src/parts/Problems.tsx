import type { ComponentChildren } from "preact";
import { isQuestion, type Problem } from "../engine/messages";
import { Answers } from "./Answers";
import { capitalized } from "./words";

interface Props {
  problems: readonly Problem[];
  /** Gives what a GM can do about one, such as a button that goes to its line. */
  action?: (problem: Problem) => ComponentChildren;
}

const TITLES = { error: "That did not work", warning: "Have a look", question: "A question" };
const kindOf = (problem: Problem) => (isQuestion(problem) ? "question" : problem.severity);

/** Mistakes and warnings, each with its fix, and questions, each with its answers. */
export function Problems({ problems, action }: Props) {
  return (
    <div class="problems" aria-live="polite">
      {problems.map((problem, index) => (
        <div key={index} class={`problem is-${kindOf(problem)}`}>
          <b>
            {TITLES[kindOf(problem)]}
            {isQuestion(problem) && problem.table && ` about “${problem.table}”`}
          </b>
          <p>{capitalized(problem.message).replace(/(?<![.?])$/, ".")}</p>
          {/* A question's fix lists the lines to type, which its buttons type for the GM. */}
          {isQuestion(problem) ? (
            <Answers problem={problem} />
          ) : (
            problem.fix && <p class="problem-fix">{problem.fix}</p>
          )}
          <div class="buttons">{action?.(problem)}</div>
        </div>
      ))}
    </div>
  );
}
