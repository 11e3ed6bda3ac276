/** Lets a control show the problems of its own setting, which the top of the screen then omits. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Problem } from "../engine/messages";
import { kit } from "../pages/kit";
import { steps, undo } from "../work/nights";
import { Problems } from "./Problems";

/** The settings whose controls are on screen. */
const shown = signal<readonly string[]>([]);

export const hasControl = ({ setting = "" }: Problem) => shown.value.includes(setting);

export const wayBack = ({ severity }: Problem) =>
  severity === "error" &&
  steps.value.back > 0 && <button onClick={undo}>Undo the last change</button>;

export function Beside({ setting }: { setting: string }) {
  useLayoutEffect(() => {
    shown.value = [...shown.peek(), setting];
    return () => void (shown.value = shown.peek().filter((each) => each !== setting));
  }, [setting]);
  const problems = kit.value.problems.filter((each) => each.setting === setting);
  return problems.length ? (
    <div class="beside" role="alert">
      <Problems problems={problems} action={wayBack} />
    </div>
  ) : null;
}
