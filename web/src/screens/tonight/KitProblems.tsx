import type { Problem } from "../../engine/messages";
import { build, kit } from "../../pages/kit";
import { Problems } from "../../parts/Problems";
import { steps, undo } from "../../work/nights";
import { work } from "../../work/work";
import { goTo, wantedLine } from "../screen";

function action({ file, line, severity }: Problem) {
  const { good } = kit.value;
  const show = () => {
    wantedLine.value = { file: file ?? "", line };
    goTo("files");
  };
  const retry = () => {
    kit.value = { good, problems: [] };
    void build(work.value);
  };
  return (
    <>
      {severity === "error" && steps.value.back > 0 && (
        <button onClick={undo}>Undo the last change</button>
      )}
      {file && file in work.value.files && <button onClick={show}>Show me where</button>}
      {!file && severity === "error" && <button onClick={retry}>Try again</button>}
    </>
  );
}

/** What is wrong with the pages, or some of it, each with a way out. */
export function KitProblems({ problems = kit.value.problems }: { problems?: Problem[] }) {
  return <Problems problems={problems} action={action} />;
}
