import { useEffect, useState } from "preact/hooks";
import { secondEngine } from "../../engine/engine";
import { kit } from "../../pages/kit";
import { drawnAhead } from "../../pages/Pages";
import { work, type Work } from "../../work/work";

/** Lets the pages be drawn, and the next change be made, before a core is taken. */
const PAUSE_MS = 600;

/** How the night will probably go, in one line. */
export function Forecast() {
  const now = work.value;
  const [known, setKnown] = useState<{ from: Work; line: string }>();
  const ahead = drawnAhead(now)?.headline;
  const isBuilt = kit.value.good?.from === now;
  useEffect(() => {
    if (ahead || !isBuilt) return;
    const ask = async () => {
      const reply = await secondEngine.ask<{ headline: string }>("kit.forecast", now, {
        game: now.game,
      });
      if (reply)
        setKnown({ from: now, line: reply.ok ? reply.value.headline : "None for this night." });
    };
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [now, isBuilt]);
  const line = ahead ?? (known?.from === now ? known.line : undefined);
  const hasMistake = kit.value.tried === now && !isBuilt;
  return (
    <p class="forecast" role="status">
      <b>Forecast</b>
      {line ??
        (hasMistake ? "It waits until the mistake is mended." : "Playing the night through…")}
    </p>
  );
}
