import type { ComponentChildren } from "preact";
import type { Problem } from "../engine/messages";
import { Settle } from "./Settle";
import { capitalized } from "./words";

interface Props {
  problems: readonly Problem[];
  /** Gives what a GM can do about one, such as a button that goes to its line. */
  action?: (problem: Problem) => ComponentChildren;
}

/** Mistakes and warnings, each with its fix. */
export function Problems({ problems, action }: Props) {
  return (
    <div class="problems" aria-live="polite">
      {problems.map((problem, index) => (
        <div key={index} class={`problem is-${problem.severity}`}>
          <b>{problem.severity === "error" ? "That did not work" : "Have a look"}</b>
          <p>{capitalized(problem.message).replace(/(?<![.?])$/, ".")}</p>
          {problem.fix && <p class="problem-fix">{problem.fix}</p>}
          <div class="buttons">
            <Settle problem={problem} />
            {action?.(problem)}
          </div>
        </div>
      ))}
    </div>
  );
}
