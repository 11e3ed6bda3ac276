import { goTo } from "../screen";

/** The ways into the screens that make something of the GM's own. They share one row. */
export function Make() {
  return (
    <div class="make">
      <button class="make-adventure" onClick={() => goTo("write")}>
        Write an adventure
      </button>
      <button class="make-cards" onClick={() => goTo("cards")}>
        Make cards
      </button>
    </div>
  );
}
