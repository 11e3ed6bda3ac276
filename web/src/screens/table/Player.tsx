import { useMemo } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { opening } from "../../opening";
import { Problems } from "../../parts/Problems";
import { labelOf } from "../../parts/words";
import { withChoices } from "../../work/choices";
import { fromLink } from "../../work/link";
import { withSetting } from "../../work/settings";
import type { Work } from "../../work/work";
import { Attack } from "./Attack";
import { type Cut, Pieces } from "./Pieces";
import type { Character } from "./playerLink";
import { Waiting } from "./Waiting";
import "./table.css";

const OWN_CARD = "own-card";

function Broken() {
  return (
    <p class="problem is-error" role="alert">
      This link is damaged or cut short. Ask your game master to send it again.
    </p>
  );
}

function opened(hash: string): { from: Work; aid: string } | undefined {
  const shows = new URLSearchParams(hash.slice(1)).get("player");
  try {
    const from = withChoices(fromLink(hash), { paper: "a4" });
    if (shows !== "card") return { from, aid: `${from.game}-sheet` };
    const entry = {
      game: from.game,
      template: `${from.game}/deck.xml`,
      compute: "cards of the party",
    };
    return { from: withSetting(from, ["aids", OWN_CARD], entry), aid: OWN_CARD };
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
        <h1>{opening.games.find(({ name }) => name === link?.from.game)?.title ?? "playaids"}</h1>
      </header>
      <main>
        <div class="table">{link ? <Theirs {...link} /> : <Broken />}</div>
      </main>
    </div>
  );
}

function Theirs({ from, aid }: { from: Work; aid: string }) {
  const { game } = from;
  const own = useAnswer<Cut & { who: Character | null }>("table.player", from, { game, aid });
  const rules = useAnswer<Cut>("table.pages", from, { aid: `${game}-reference` });
  const who = own.value?.who;
  if (own.waiting) return <Waiting />;
  if (!own.value) return <Problems problems={own.problems} />;
  if (!who) return <Broken />;
  const numbers = Object.entries(who).filter(
    ([key, each]) => key !== "card" && typeof each === "number",
  );
  return (
    <>
      <section class="stack">
        <h2>You are {who.name}</h2>
        {aid !== OWN_CARD && (
          <dl class="numbers">
            {numbers.map(([key, each]) => (
              <div key={key}>
                <dt>{labelOf(key)}</dt>
                <dd>{Number(each)}</dd>
              </div>
            ))}
          </dl>
        )}
        <Pieces cut={own.value} />
      </section>
      {typeof who.grit === "number" && <Attack from={from} usualGrit={who.grit} />}
      <section class="stack rules-cards">
        <h2>The rules</h2>
        {rules.value ? <Pieces cut={rules.value} /> : <Problems problems={rules.problems} />}
      </section>
    </>
  );
}
