/** Keeps the site for use offline, and moves to a new release when the page next loads. */
import { engine } from "./engine/engine";
import { kit } from "./pages/kit";
import { notify } from "./parts/notices";
import { saved } from "./work/nights";

const LONGEST_WAIT_MS = 20_000;
const READY = "A new release is ready. It starts when you next load this page, in one tab alone.";

const reload = () => void saved().then(() => location.reload());

/** Settles once the first pages are made, so that nothing competes with them. */
function firstPages(): Promise<void> {
  return new Promise((resolve) => {
    kit.subscribe(({ good }) => good && resolve());
    // A player's page makes no kit, and nor does a night with a mistake.
    engine.started.subscribe((share) => share === 1 && setTimeout(resolve, LONGEST_WAIT_MS));
  });
}

/** It fails where a browser allows no service worker, and the page then needs its host. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data }: MessageEvent<{ release: string }>) => {
    if (data.release !== document.documentElement.dataset.release) reload();
  };
  (await workers.getRegistration())?.waiting?.postMessage("take over");
  await firstPages();

  const announce = (next: ServiceWorker | null) => {
    if (next?.state === "installing") next.onstatechange = () => announce(next);
    else if (next?.state === "installed" && workers.controller)
      notify(READY, { label: "Reload", run: reload });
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
