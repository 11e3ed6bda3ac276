import type { Problem } from "../../engine/messages";
import { build, kit } from "../../pages/kit";
import { Problems } from "../../parts/Problems";
import { openId } from "../../work/nights";
import { work } from "../../work/work";
import { goTo, wantedLine } from "../screen";

function action({ file, line, severity }: Problem) {
  const { good } = kit.value;
  // Going back to another night's work would write it over this one.
  const undo = good?.night === openId() && severity === "error" && good.from !== work.value;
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
      {undo && <button onClick={() => (work.value = good.from)}>Go back to what worked</button>}
      {file && file in work.value.files && <button onClick={show}>Show me where</button>}
      {!file && severity === "error" && <button onClick={retry}>Try again</button>}
    </>
  );
}

/** What is wrong with the pages, or some of it, each with a way out. */
export function KitProblems({ problems = kit.value.problems }: { problems?: Problem[] }) {
  return <Problems problems={problems} action={action} />;
}
