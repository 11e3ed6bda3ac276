import type { ComponentChildren } from "preact";
import { Download } from "../pages/Download";
import { Pages } from "../pages/Pages";

/** Controls beside the pages that they change, or above them on a phone. */
export function Workbench({ wide, children }: { wide?: boolean; children: ComponentChildren }) {
  return (
    <div class={wide ? "workbench is-wide" : "workbench"}>
      <div class="controls">{children}</div>
      <Pages />
      <Download />
    </div>
  );
}
