import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepBuilding } from "./pages/kit";
import { Notices, notify } from "./parts/notices";
import { Undo } from "./screens/nights/Undo";
import { YourNights, YourNightsButton } from "./screens/nights/YourNights";
import { goTo, screen, type Screen, SCREENS } from "./screens/screen";
import Tonight from "./screens/tonight/Tonight";
import { nightId, work } from "./work/work";

const LOADED_LATER = {
  yours: () => import("./screens/yours/Yours"),
  files: () => import("./screens/files/Files"),
  write: () => import("./screens/write/Write"),
  cards: () => import("./screens/cards/Cards"),
  table: () => import("./screens/table/Table"),
};

function useScreen(name: Screen): ComponentType | undefined {
  const [loaded, setLoaded] = useState<Partial<Record<Screen, ComponentType>>>({
    tonight: Tonight,
  });
  useEffect(() => {
    if (name === "tonight") return;
    LOADED_LATER[name]().then(
      (module) => setLoaded((others) => ({ ...others, [name]: module.default })),
      () => notify("That part of the page did not download. Check your connection, and reload."),
    );
  }, [name]);
  return loaded[name];
}

/** The GM's page. */
export function App() {
  const Current = useScreen(screen.value);
  useEffect(keepBuilding, []);
  return (
    <div class="app" data-game={work.value.game}>
      <header class="masthead">
        <h1>playaids</h1>
        <nav aria-label="Screens">
          {(Object.keys(SCREENS) as (keyof typeof SCREENS)[]).map((name) => (
            <button
              key={name}
              aria-current={name === screen.value && "page"}
              onClick={() => goTo(name)}
            >
              {SCREENS[name]}
            </button>
          ))}
        </nav>
        <Undo />
        <YourNightsButton />
      </header>
      <main>
        <Notices />
        {/* The key clears whatever a screen held of the last night. */}
        {Current && <Current key={nightId.value} />}
        <YourNights />
      </main>
    </div>
  );
}
