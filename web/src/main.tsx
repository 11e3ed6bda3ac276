import "./engine/early";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { render } from "preact";
import { App } from "./App";
import { resume } from "./work/nights";

const root = document.getElementById("app") ?? document.body;
if (new URLSearchParams(location.hash.slice(1)).has("player")) {
  const { default: Player } = await import("./screens/table/Player");
  addEventListener("hashchange", () => location.reload());
  render(<Player />, root);
} else {
  await resume();
  render(<App />, root);
}
