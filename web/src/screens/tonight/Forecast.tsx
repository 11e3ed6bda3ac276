import { useEffect, useState } from "preact/hooks";
import { type Engine, secondEngine } from "../../engine/engine";
import type { Problem, Reply } from "../../engine/messages";
import { kit } from "../../pages/kit";
import { drawnAhead } from "../../pages/Pages";
import { Problems } from "../../parts/Problems";
import { work, type Work } from "../../work/work";

/** Lets the pages be drawn, and the next change be made, before a core is taken. */
const PAUSE_MS = 600;

interface Told {
  headline: string;
  warnings: Problem[];
}

interface Props {
  lacksAdventure?: boolean;
  asks?: Engine;
}

/** How the night will probably go, in one line. */
export function Forecast({ lacksAdventure, asks = secondEngine }: Props) {
  const now = work.value;
  const [known, setKnown] = useState<{ from: Work; reply: Reply<Told> }>();
  const ahead = lacksAdventure
    ? "Choose an adventure to see how its fights will go."
    : drawnAhead(now)?.headline;
  const isBuilt = kit.value.good?.from === now;
  const reply = known?.from === now ? known.reply : undefined;
  const isWanted = isBuilt && !ahead && !reply;
  useEffect(() => {
    if (!isWanted) return;
    const ask = async () => {
      const reply = await asks.ask<Told>("kit.forecast", now, { game: now.game });
      if (reply) setKnown({ from: now, reply });
    };
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [now, isWanted]);
  if (reply && !reply.ok) {
    const retry = () => <button onClick={() => setKnown(undefined)}>Try the forecast again</button>;
    const problems = reply.problems
      .filter(({ severity }) => severity === "error")
      .map((each) => {
        const { message, fix } = each.plain ?? each;
        return { ...each, plain: { message: `there is no forecast: ${message}`, fix } };
      });
    return <Problems problems={problems} action={retry} />;
  }
  const hasMistake = kit.value.tried === now && !isBuilt;
  const isNew = ({ message }: Problem) =>
    !kit.value.problems.some((each) => each.message === message);
  const warnings = reply?.value.warnings.filter(isNew) ?? [];
  return (
    <>
      <p class="forecast" role="status">
        <b>Forecast</b>
        {ahead ??
          reply?.value.headline ??
          (hasMistake ? "It waits until the mistake is mended." : "Playing the night through…")}
      </p>
      {warnings.length > 0 && <Problems problems={warnings} />}
    </>
  );
}
