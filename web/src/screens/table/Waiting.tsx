import { engine } from "../../engine/engine";

export function Waiting() {
  const started = engine.started.value;
  return (
    <label class="waiting">
      {started < 1 ? "Setting up the press…" : "Fetching the cards…"}
      {started < 1 ? <progress value={started} /> : <progress />}
    </label>
  );
}
