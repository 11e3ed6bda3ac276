import { useState } from "preact/hooks";
import { copyText } from "../../parts/clipboard";
import { linkTo } from "../../work/link";
import { work, type Work } from "../../work/work";

const WARNING = "Whoever opens it sees the whole night, secrets too.";

/** Copies the link to tonight. What it says goes at the next change, as the link is then old. */
export function Share() {
  const now = work.value;
  const [last, say] = useState<{ from: Work; text: string; link?: string }>();
  const said = last?.from === now ? last : undefined;
  const copy = async () => {
    try {
      const link = linkTo(now);
      const done = (await copyText(link)) ? "Copied." : "Copy this link.";
      say({ from: now, text: `${done} ${WARNING}`, link });
    } catch (error) {
      say({ from: now, text: (error as Error).message });
    }
  };
  return (
    <div class="share">
      <button onClick={() => void copy()}>Copy tonight’s link</button>
      <p role="status">{said?.text}</p>
      {said?.link && (
        <input
          type="text"
          readOnly
          aria-label="Tonight’s link"
          value={said.link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
