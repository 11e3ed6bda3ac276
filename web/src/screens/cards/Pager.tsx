import { useState } from "preact/hooks";

const AT_ONCE = 24;

/** Shows a long list a part at a time. Returns that part, its start, and buttons for the others. */
export function usePart<T>(all: readonly T[], noun: string) {
  const [wanted, show] = useState(0);
  const start = Math.max(0, Math.min(wanted, all.length - 1));
  const from = start - (start % AT_ONCE);
  const shown = all.slice(from, from + AT_ONCE);
  const pager = all.length > AT_ONCE && (
    <div class="cards-pager">
      <button aria-label={`Earlier ${noun}`} disabled={!from} onClick={() => show(from - 1)}>
        ‹
      </button>
      <span>
        {from + 1}–{from + shown.length} of {all.length.toLocaleString("en")}
      </span>
      <button
        aria-label={`Later ${noun}`}
        disabled={from + AT_ONCE >= all.length}
        onClick={() => show(from + AT_ONCE)}
      >
        ›
      </button>
    </div>
  );
  return { shown, from, pager, show };
}
