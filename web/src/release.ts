/** Keeps the site for use offline, and moves to a new release when the page next loads. */
import { engine } from "./engine/engine";
import { kit } from "./pages/kit";
import { notify } from "./parts/notices";
import { offline } from "./parts/Offline";
import { saved } from "./work/nights";

const LONGEST_WAIT_MS = 20_000;
const READY = "A new release is ready. Reload starts it in every tab, and your nights are kept.";

const reload = () => void saved().then(() => location.reload());

/** Settles once the first pages are made, so that nothing competes with them. */
function firstPages(): Promise<void> {
  return new Promise((resolve) => {
    kit.subscribe(({ good }) => good && resolve());
    // A player's page makes no kit, and nor does a night with a mistake.
    engine.started.subscribe((share) => share === 1 && setTimeout(resolve, LONGEST_WAIT_MS));
  });
}

/** Starts the release that is waiting. It then tells every tab to reload. */
async function upgrade(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) waiting.postMessage("take over now");
  else reload();
}

function notStored(): void {
  if (offline.value !== "ready") offline.value = "unable";
}

/** Where a browser allows no service worker, the page says that it needs its host. */
export const keepOffline = () => keep().catch(notStored);

async function keep(): Promise<void> {
  const workers = navigator.serviceWorker;
  // A worker becomes active only once it holds every file.
  void workers.ready.then(() => (offline.value = "ready"));
  workers.onmessage = ({ data }: MessageEvent<{ release: string }>) => {
    if (data.release !== document.documentElement.dataset.release) reload();
  };
  (await workers.getRegistration())?.waiting?.postMessage("take over");
  await firstPages();

  const announce = (next: ServiceWorker | null) => {
    if (next?.state === "installing") next.onstatechange = () => announce(next);
    else if (next?.state === "redundant") notStored();
    else if (next?.state === "installed" && workers.controller)
      notify(READY, { label: "Reload", run: () => void upgrade() });
  };
  const look = async () => {
    const registration = await workers.register("sw.js");
    registration.onupdatefound = () => announce(registration.installing);
    announce(registration.installing ?? registration.waiting);
    if (!registration.installing) await registration.update();
  };
  addEventListener("online", () => void look().catch(() => undefined));
  await look();
}
