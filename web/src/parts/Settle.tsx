import type { Problem, TableKeys } from "../engine/messages";
import { withTableKeys } from "../work/tableKeys";
import { work } from "../work/work";
import { capitalized } from "./words";

function inWords([key, value]: [string, TableKeys[string]]): string {
  const named = typeof value === "number" ? `column ${value}` : `“${value}”`;
  if (key === "column") return `read ${named}`;
  if (key === "lines") return `read lines ${value}`;
  if (key === "header") return `the first row is ${value ? "a heading" : "an entry"}`;
  if (key === "weights") return value ? `${named} says how often` : "every entry comes alike";
  return key === "as_typed" ? "keep each line as typed" : `${key}: ${value}`;
}

/** A button for each way to settle a guess about a table. */
export function Settle({ problem }: { problem: Problem }) {
  return problem.choices?.map((keys) => {
    const settled = withTableKeys(work.value, problem, keys);
    const label = capitalized(Object.entries(keys).map(inWords).join(", and "));
    return (
      settled && (
        <button key={label} onClick={() => (work.value = settled)}>
          {label}
        </button>
      )
    );
  });
}
