import { useState } from "preact/hooks";
import { engine } from "../../engine/engine";
import type { Problem } from "../../engine/messages";
import { useAnswer } from "../../engine/useAnswer";
import { Problems } from "../../parts/Problems";
import { work } from "../../work/work";
import { deckOf, keep, kept, type Rolled, rolledFrom } from "./dealt";
import { type Cut, Pieces } from "./Pieces";
import { nameOf } from "./playerLink";
import { ShareButton } from "./PlayerLinks";

export interface Deck {
  seed: string;
  /** What a card of it is called. */
  noun: string;
  /** The last card that is in the kit, or that was downloaded. */
  last: number;
}

/** Deals on from the last card that was printed or rolled, so that nobody comes twice. */
export function NextCard({ deck: { seed, noun, last } }: { deck: Deck }) {
  const now = work.value;
  const { game } = now;
  const [isRolling, setRolling] = useState(false);
  const [problems, setProblems] = useState<Problem[]>([]);
  const [picked, pick] = useState<Rolled["who"]>();
  const rolled = (kept().rolled ?? []).filter((each) => each.game === game).map(({ who }) => who);
  const who = picked ?? rolled.at(-1);
  const roll = async () => {
    if (isRolling) return;
    setRolling(true);
    const taken = () => rolledFrom(deckOf(now, seed));
    const after = Math.max(last, ...taken());
    const reply = await engine.ask<Pick<Rolled, "who">>("table.next_card", now, { game, after });
    setRolling(false);
    if (!reply || work.value !== now) return;
    setProblems(reply.ok ? [] : reply.problems);
    if (!reply.ok) return;
    pick(undefined);
    // Another tab may have rolled it meanwhile.
    if (taken().includes(reply.value.who.card)) return;
    keep({ rolled: [...(kept().rolled ?? []), { game, who: reply.value.who }] });
  };
  return (
    <section class="stack next-card">
      <h2>Another {noun}</h2>
      <p role="status">
        {who
          ? `${who.name ?? "This"} is card ${who.card}${who.seed === seed ? "" : ` of seed ${who.seed}`}.`
          : `Your printed cards end at card ${last}. These come after it.`}
      </p>
      <div class="buttons">
        <button class="primary" aria-disabled={isRolling} onClick={() => void roll()}>
          Roll the next {noun}
        </button>
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      {who && <Card key={`${who.seed} ${who.card}`} who={who} />}
      {who && (
        <ShareButton
          key={`link ${who.seed} ${who.card}`}
          who={who}
          shows="card"
          label="Give them to a player"
        />
      )}
      {rolled.length > 1 && (
        <>
          <h3>Rolled tonight</h3>
          <ul class="player-links">
            {rolled.map((each, at) => (
              <li key={at}>
                <button aria-pressed={each === who} onClick={() => pick(each)}>
                  {nameOf(each)}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function Card({ who }: Pick<Rolled, "who">) {
  const now = work.value;
  const asked = { game: now.game, seed: who.seed, number: who.card };
  const { value, problems } = useAnswer<Cut & Pick<Rolled, "who">>("table.card", now, asked);
  if (problems.length) return <Problems problems={problems} />;
  if (!value) return null;
  if (JSON.stringify(value.who) === JSON.stringify(who)) return <Pieces cut={value} />;
  return (
    <p>
      Your lists or rules have changed since {nameOf(who)} was rolled, so the deck no longer has
      that card.
    </p>
  );
}
