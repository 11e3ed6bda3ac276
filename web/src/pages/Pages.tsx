import { useState } from "preact/hooks";
import { opening, type OpeningKit } from "../opening";
import { choice, openingWork } from "../work/choices";
import { SETTINGS } from "../work/settings";
import { aidOf, textOf, work, type Work } from "../work/work";
import { kit } from "./kit";
import { PagePicture } from "./PagePicture";
import { usePdf } from "./pdf";
import { useZoom } from "./useZoom";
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
  const [atFirst] = useState(() => drawnAhead(work.value));
  const ahead = good && !drawnAhead(good.from) ? undefined : atFirst;
  const [zoomed, zoom] = useZoom();
  const pdf = usePdf(good?.built.pdf);
  const shown = good?.built ?? ahead;
  const count = shown?.pages ?? 0;
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const different = numbers.filter((page) => !shown?.repeats.includes(page));
  const isStale = good ? good.from !== work.value : !!ahead && !drawnAhead(work.value);
  return (
    <section class="pages" aria-label="The pages" aria-busy={tried !== work.value}>
      {!count && <p class="pages-none">{tried ? "No pages yet." : "Your pages will be here."}</p>}
      <ol class={isStale ? "is-stale" : ""} data-paper={choice(work.value, "paper")}>
        {different.map((page, place) => {
          const copies = (different[place + 1] ?? count + 1) - page;
          return (
            <li key={place} class={copies > 1 ? "is-pile" : ""}>
              <button onClick={() => zoom(page)} aria-label={`Zoom in on page ${page}`}>
                <PagePicture pdf={pdf} page={page} standIn={ahead?.pictures[page - 1]} />
              </button>
              {copies > 1 ? `${page}–${page + copies - 1}: ${copies} copies` : page}
              {shown?.blanks.includes(page) &&
                ": a blank back, so that the next page starts a new sheet"}
            </li>
          );
        })}
      </ol>
      {zoomed > 0 && count > 0 && (
        <Zoom pdf={pdf} page={Math.min(zoomed, count)} count={count} ahead={ahead} turnTo={zoom} />
      )}
      <footer>
        Made in your browser: nothing of yours leaves it. Unofficial.{" "}
        <a href="licences.txt">Licences</a>
      </footer>
    </section>
  );
}
