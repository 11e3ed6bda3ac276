import { engine } from "../engine/engine";
import type { Choice, Problem } from "../engine/messages";
import { kit } from "../pages/kit";
import { withAnswer, yamlTexts } from "../work/answers";
import { withSetting } from "../work/settings";
import { change, work, type Work } from "../work/work";
import { notify } from "./notices";

/** Returns each YAML file's text. Python reads those that are not UTF-8, if it is sure how. */
async function textsOf(from: Work): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const [path, exact] of yamlTexts(from)) {
    if (exact !== undefined) texts.set(path, exact);
    else {
      const reply = await engine.ask<{ texts: { text: string }[] }>("files.texts", from, { path });
      const [only, other] = reply?.ok ? reply.value.texts : [];
      if (only && !other) texts.set(path, only.text);
    }
  }
  return texts;
}

async function take(problem: Problem, choice: Choice): Promise<void> {
  const from = work.value;
  const answered = withAnswer(from, await textsOf(from), problem, choice);
  if (from !== work.value) return;
  if (answered) work.value = answered;
  else notify(`The page cannot make that change. In Your own files, write: ${choice.paste}`);
}

function Dealt({ entries }: Pick<Choice, "entries">) {
  const isEven = entries.every(([, times]) => times === 1);
  return (
    <span class="answer-entries">
      {entries.map(([entry, times], index) => (
        <span key={index}>
          {entry}
          {!isEven && <b> ×{times.toLocaleString("en")}</b>}{" "}
        </span>
      ))}
    </span>
  );
}

/** A button for each answer to a question, which says what would then be dealt. */
export function Answers({ problem }: { problem: Problem }) {
  // Until the latest work has been tried, this may be a question about an earlier list.
  const isStale = kit.value.tried !== work.value;
  return (
    <div class="answers" role="group" aria-label="Answers">
      {problem.choices?.map((choice, index) => (
        <button key={index} disabled={isStale} onClick={() => void take(problem, choice)}>
          {choice.gist || choice.label}{" "}
          {choice.entries.length > 0 && <Dealt entries={choice.entries} />}
        </button>
      ))}
    </div>
  );
}

const mended = (from: Work, { keys }: Choice) =>
  Object.entries(keys).reduce(
    (now, [path, value]) => withSetting(now, path.split("."), value === "" ? undefined : value),
    from,
  );

/** A button for each way to mend a mistake, which says what will happen. */
export function Mends({ problem }: { problem: Problem }) {
  const { tried } = kit.value;
  // A player's page builds no kit, and has no settings of its own to mend.
  if (!tried) return null;
  return (
    <>
      {problem.mends?.map((mend) => (
        <button
          key={mend.label}
          class="mend"
          disabled={tried !== work.value}
          onClick={() => change((from) => mended(from, mend))}
        >
          {mend.label}
        </button>
      ))}
    </>
  );
}
