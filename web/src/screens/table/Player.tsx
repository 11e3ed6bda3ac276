import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { Problems } from "../../parts/Problems";
import { fromLink } from "../../work/link";
import { gameTitle } from "../../work/names";
import type { Work } from "../../work/work";
import { Attack } from "./Attack";
import { type Cut, Pieces } from "./Pieces";
import { type Character, ownAid, withOwnAid } from "./playerLink";
import { Waiting } from "./Waiting";
import "./table.css";

interface Own extends Cut {
  who: Character | null;
  attack: { grit?: [number, number] };
}

function Broken() {
  return (
    <p class="problem is-error" role="alert">
      This link is damaged or cut short. Ask your game master to send it again.
    </p>
  );
}

function opened(hash: string): { from: Work; shows: string } | undefined {
  const shows = new URLSearchParams(hash.slice(1)).get("player") ?? "";
  try {
    return { from: withOwnAid(fromLink(hash), shows), shows };
  } catch {
    return undefined;
  }
}

/** What a player's link shows. It neither reads nor keeps a GM's work. */
export default function Player() {
  const link = useMemo(() => opened(location.hash), []);
  return (
    <div class="app player" data-game={link?.from.game}>
      <header class="masthead">
        <h1>{link ? gameTitle(link.from) : "playaids"}</h1>
      </header>
      <main>
        <div class="table">{link ? <Theirs {...link} /> : <Broken />}</div>
      </main>
    </div>
  );
}

function Theirs({ from, shows }: { from: Work; shows: string }) {
  const { game } = from;
  const own = useAnswer<Own>("table.player", from, { game, aid: ownAid(from, shows) });
  const rules = useAnswer<Cut>("table.rules", from, { game });
  const [grit, setGrit] = useState<number>();
  if (own.waiting) return <Waiting />;
  if (!own.value) return <Problems problems={own.problems} />;
  const { who, attack } = own.value;
  if (!who && shows !== "blank") return <Broken />;
  return (
    <>
      <section class="stack">
        <h2>
          {who?.name ? `You are ${who.name}` : who ? "Your character" : "Make your character"}
        </h2>
        <Pieces cut={own.value} />
      </section>
      {attack.grit && (
        <Attack from={from} grits={attack.grit} grit={grit ?? who?.grit} setGrit={setGrit} />
      )}
      {rules.value?.pieces.length !== 0 && (
        <section class="stack rules-cards">
          <h2>The rules</h2>
          {rules.value ? <Pieces cut={rules.value} /> : <Problems problems={rules.problems} />}
        </section>
      )}
    </>
  );
}
