import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { Problems } from "../../parts/Problems";
import { choice } from "../../work/choices";
import { work } from "../../work/work";
import { type Character, ShareButton } from "./PlayerLinks";
import { type Cut, Pieces } from "./Pieces";

/** Counts the cards rolled from one deck. A phone may reload the page between two deaths. */
function useCount(deck: string): [number, (count: number) => void] {
  const key = `rolled ${deck}`;
  const [count, setCount] = useState(() => {
    try {
      return Number(localStorage.getItem(key)) || 0;
    } catch {
      return 0;
    }
  });
  const keep = (next: number) => {
    setCount(next);
    try {
      localStorage.setItem(key, String(next));
    } catch {
      // Without storage, the count lasts until the page is closed.
    }
  };
  return [count, keep];
}

/** Deals on from where the printed cards stop, so that nobody comes twice. */
export function NextCard({ last }: { last: number }) {
  const now = work.value;
  const [place, setPlace] = useCount(`${now.game} ${choice(now, "seed")} ${last}`);
  const asked = place ? { game: now.game, last, place } : null;
  const { value, problems, waiting } = useAnswer<Cut & { who: Character }>(
    "table.next_card",
    now,
    asked,
  );
  const noun = now.game === "peasants" ? "peasant" : "character";
  return (
    <section class="stack next-card">
      <h2>Another {noun}</h2>
      <p role="status">
        {value
          ? `${value.who.name ?? "This"} is card ${value.who.card}.`
          : `Your printed cards end at card ${last}. These come after it.`}
      </p>
      <div class="buttons">
        <button class="primary" onClick={() => setPlace(place + 1)}>
          Roll the next {noun}
        </button>
        {place > 0 && <button onClick={() => setPlace(place - 1)}>Back</button>}
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      {value && (
        <div class={waiting ? "stack is-stale" : "stack"}>
          <Pieces cut={value} />
          {noun === "peasant" && (
            <ShareButton who={value.who} shows="card" label="Give them to a player" />
          )}
        </div>
      )}
    </section>
  );
}
