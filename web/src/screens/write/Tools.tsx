import { useState } from "preact/hooks";
import { labelOf } from "../../parts/words";
import { Choose } from "../files/Choose";
import { attempt, jobs } from "../files/opened";
import { addPicture, caretLine, edit, type Outline } from "./editing";
import { Paint } from "./Paint";
import { Pins } from "./Pins";

const KINDS = ["scene", "monster", "item", "table", "handout"];

/** The buttons that write for the GM. */
export function Tools({ outline, isFresh }: { outline?: Outline; isFresh: boolean }) {
  const [map, setMap] = useState<"closed" | "wanted" | "open">("closed");
  // A map is drawn from the text as it now is, so it waits for the outline of that.
  if (map === "wanted" && isFresh && !jobs.value) setMap("open");
  const Map = outline?.maps === "pins" ? Pins : Paint;
  const add = (kind: string) => void edit("add", () => ({ kind, line: caretLine.value }));
  return (
    <div class="write-tools">
      <div class="write-add" role="group" aria-label="Add to the adventure">
        {KINDS.map((kind) => (
          <button key={kind} onClick={() => add(kind)}>
            {labelOf(kind)}
          </button>
        ))}
        <Choose
          label="Picture"
          kind="picture"
          onChoose={([file]) => file && void attempt(() => addPicture("add_picture", file))}
        />
      </div>
      {outline?.maps && (
        <button onClick={() => setMap("wanted")}>
          {outline.maps === "pins" ? "Pin scenes on a map" : "Paint a map"}
        </button>
      )}
      {outline?.maps && map === "open" && (
        <Map outline={outline} onClose={() => setMap("closed")} />
      )}
    </div>
  );
}
