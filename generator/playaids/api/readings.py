"""How each of the GM's tables was read, for `check`."""

from collections.abc import Iterator
from typing import Any

from playaids.loading.tables import Reading, Table
from playaids.problems import quoted

MOST_SHOWN = 12


def reading_lines(name: str, table: Table) -> Iterator[str]:
    for reading in table.readings:
        count = f"{reading.entries:,} {'entry' if reading.entries == 1 else 'entries'}"
        column = f", column {' and '.join(map(quoted, reading.columns))}" if reading.columns else ""
        weights = f"weights {reading.weights}" if reading.weights else "no weights"
        yield f"  {name}: {count} from {reading.place}{column}, {weights}"
        for guess in reading.guesses:
            yield f"    guessed: {guess}"
        for line, text, reason in reading.skipped[:MOST_SHOWN]:
            yield f"    skipped line {line} ({reason}): {quoted(text)}"
        if len(reading.skipped) > MOST_SHOWN:
            yield f"    skipped {len(reading.skipped) - MOST_SHOWN:,} more: --json lists them"
    pack = sum(table.weights)
    shown = [
        quoted(getattr(entry, "name", entry))
        + (f" {weight:,}" if pack > len(table.weights) else "")
        for entry, weight in zip(table.entries[:MOST_SHOWN], table.weights, strict=False)
    ]
    if shown:
        yield f"    in {pack:,}: {', '.join(shown)}{', ...' * (len(table.entries) > MOST_SHOWN)}"


def reading_json(table: Table) -> dict[str, Any]:
    return {
        "entries": len(table.entries),
        "weights": list(table.weights),
        "die": table.die or None,
        "rolls": [[span.text for span in spans] for spans in table.rolls],
        "sources": [_source(reading) for reading in table.readings],
    }


def _source(reading: Reading) -> dict[str, Any]:
    return {
        "file": reading.place.short_file,
        "entries": reading.entries,
        "columns": reading.columns,
        "weights": reading.weights or None,
        "guesses": reading.guesses,
        "skipped": [each._asdict() for each in reading.skipped],
    }
