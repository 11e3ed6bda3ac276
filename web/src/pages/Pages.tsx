import { useState } from "preact/hooks";
import { opening, type OpeningKit } from "../opening";
import { choice, openingWork } from "../work/choices";
import { SETTINGS } from "../work/settings";
import { aidOf, textOf, work, type Work } from "../work/work";
import { kit } from "./kit";
import { PagePicture } from "./PagePicture";
import { usePdf } from "./pdf";
import { Zoom } from "./Zoom";
import "./pages.css";

/** Returns the kit that was drawn ahead, if that is what this work prints. */
export function drawnAhead(from: Work): OpeningKit | undefined {
  const key = (each: Work) => JSON.stringify([aidOf(each), each.flags, textOf(each, SETTINGS)]);
  return key(from) === key(openingWork()) ? opening.kits[choice(from, "paper")] : undefined;
}

/** Every page of the last good build. Each opens large. */
export function Pages() {
  const { good, tried } = kit.value;
  const [ahead] = useState(() => drawnAhead(work.value));
  const [zoomed, zoom] = useState(0);
  const pdf = usePdf(good?.built.pdf);
  const count = good?.built.pages ?? ahead?.pages ?? 0;
  const isStale = good ? good.from !== work.value : !!ahead && !drawnAhead(work.value);
  return (
    <section class="pages" aria-label="The pages" aria-busy={tried !== work.value}>
      {!count && <p class="pages-none">{tried ? "No pages yet." : "Your pages will be here."}</p>}
      <ol class={isStale ? "is-stale" : ""} data-paper={choice(work.value, "paper")}>
        {Array.from({ length: count }, (_, index) => (
          <li key={index}>
            <button onClick={() => zoom(index + 1)} aria-label={`Zoom in on page ${index + 1}`}>
              <PagePicture pdf={pdf} page={index + 1} standIn={ahead?.pictures[index]} />
            </button>
            <span aria-hidden="true">{index + 1}</span>
          </li>
        ))}
      </ol>
      {zoomed > 0 && (
        <Zoom pdf={pdf} page={Math.min(zoomed, count)} count={count} ahead={ahead} turnTo={zoom} />
      )}
    </section>
  );
}
