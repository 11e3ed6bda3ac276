import type { Problem } from "../../engine/messages";
import { build, kit } from "../../pages/kit";
import { hasControl, wayBack } from "../../parts/Beside";
import { Problems } from "../../parts/Problems";
import { writtenAdventure } from "../../work/names";
import { work } from "../../work/work";
import { goTo, wantedLine } from "../screen";

function action(problem: Problem) {
  const { file, line, severity, setting } = problem;
  const { good } = kit.value;
  const show = () => {
    wantedLine.value = { file: file ?? "", line };
    const isInADeck = /^aids\.[^.]+\.(cards|columns|icons)\b/.test(setting ?? "");
    goTo(file === writtenAdventure(work.value) ? "write" : isInADeck ? "cards" : "files");
  };
  const retry = () => {
    kit.value = { good, problems: [] };
    void build(work.value);
  };
  return (
    <>
      {wayBack(problem)}
      {file && file in work.value.files && <button onClick={show}>Show me where</button>}
      {!file && !setting && severity === "error" && <button onClick={retry}>Try again</button>}
    </>
  );
}

/** What is wrong with the pages, or some of it, each with a way out. */
export function KitProblems({ problems = kit.value.problems }: { problems?: Problem[] }) {
  return <Problems problems={problems.filter((each) => !hasControl(each))} action={action} />;
}
