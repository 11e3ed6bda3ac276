import { useAnswer } from "../../engine/useAnswer";
import { Problems } from "../../parts/Problems";
import { work } from "../../work/work";
import { Attack } from "./Attack";
import { NextCard } from "./NextCard";
import { type Character, PlayerLinks } from "./PlayerLinks";
import { Waiting } from "./Waiting";
import "./table.css";

interface Party {
  sheets: Character[];
  cards: Character[];
  /** The last card that was printed, in a game that has cards. */
  last?: number | null;
}

/** What a GM reaches for during play. */
export default function Table() {
  const now = work.value;
  const {
    value: party,
    problems,
    waiting,
  } = useAnswer<Party>("table.party", now, { game: now.game });
  const hasLinks = now.game === "peasants" || now.game === "pigeons";
  return (
    <div class="table">
      {problems.length > 0 && <Problems problems={problems} />}
      {now.game === "pigeons" && <Attack from={now} />}
      {typeof party?.last === "number" && <NextCard last={party.last} />}
      {waiting && !party && <Waiting />}
      {party && hasLinks && <PlayerLinks sheets={party.sheets} cards={party.cards} />}
      {party?.last === null && <p>This game has no characters to roll.</p>}
    </div>
  );
}
