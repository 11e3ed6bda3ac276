import "./engine/early";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { render } from "preact";
import { App } from "./App";
import { keepOffline } from "./release";
import { resume, saved } from "./work/nights";

const isAPlayers = () => new URLSearchParams(location.hash.slice(1)).has("player");

/** Shows a player's page or the GM's. If it fails, offline/check.js says so. */
async function start(): Promise<void> {
  const wasAPlayers = isAPlayers();
  addEventListener("hashchange", () => {
    if (wasAPlayers || isAPlayers()) void saved().then(() => location.reload());
  });
  if (!wasAPlayers) await resume();
  const Page = wasAPlayers ? (await import("./screens/table/Player")).default : App;
  render(<Page />, document.getElementById("app") ?? document.body);
  document.getElementById("starting")?.remove();
  void keepOffline();
}

if (!document.querySelector('#starting[data-reason="old"]')) void start();
