import { useAnswer } from "../../engine/useAnswer";
import { Problems } from "../../parts/Problems";
import { nightId, work } from "../../work/work";
import { Attack } from "./Attack";
import { keep, kept } from "./dealt";
import { type Deck, NextCard } from "./NextCard";
import type { Character } from "./playerLink";
import { PlayerLinks } from "./PlayerLinks";
import { Waiting } from "./Waiting";
import "./table.css";

interface Party {
  sheets: Character[];
  cards: Character[];
  blanks: number;
  deck: Deck | null;
  attack: { grit?: [number, number] };
}

/** What a GM reaches for during play. Nothing on it outlasts its night or its game. */
export default function Table() {
  return <OneTable key={`${nightId.value} ${work.value.game}`} />;
}

function OneTable() {
  const now = work.value;
  const { printed, grit } = kept();
  const asked = { game: now.game, printed: printed ?? {} };
  const { value, problems, waiting } = useAnswer<Party>("table.party", now, asked);
  const party = waiting || problems.length ? undefined : value;
  // The scorer stays while the party is asked for again, so as to keep what is typed in it.
  const grits = problems.length ? undefined : value?.attack.grit;
  const hasLinks = party && party.sheets.length + party.cards.length + party.blanks > 0;
  return (
    <div class="table">
      {problems.length > 0 && <Problems problems={problems} />}
      {grits && <Attack from={now} {...{ grits, grit }} setGrit={(to) => keep({ grit: to })} />}
      {party?.deck && <NextCard deck={party.deck} />}
      {waiting && <Waiting />}
      {hasLinks && <PlayerLinks {...party} />}
      {party && !party.deck && !grits && <p>This game has no characters to roll.</p>}
    </div>
  );
}
