"""How the settings and the GM's tables were understood, as `check` shows it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playaids.api.answers import Answer, plain
from playaids.loading.adventure import Adventure
from playaids.loading.card_keys import CARDS
from playaids.loading.game import Game
from playaids.loading.project import LoadedProject
from playaids.loading.settings import key_of
from playaids.loading.tables import Reading, Table
from playaids.problems import Place, Report, quoted
from playaids.text.hidden_notes import kept_off

MOST_SHOWN = 12


def understood(project: LoadedProject) -> Answer:
    """Returns `settings`, `tables`, `adventures`, `cards` and `kept_off`, and notes of each."""
    tables = {
        name: {key: _reading_json(table) for key, table in game.readings().items()}
        for name, game in project.games.items()
    }
    notes = [line for game in project.games.values() for line in _summary(game)]
    stories = [x for game in project.games.values() if (x := _named_adventure(game))]
    sources = (aid.source for aid in project.aids.values() if aid.source)
    for story in (each.content for each in sources if isinstance(each.content, Adventure)):
        stories.append(story)
        notes += _adventure_lines(story)
    adventures = [
        {"title": str(story.title), "file": Place(story.file).short_file, **story.counts}
        for story in stories
    ]
    hidden = [each for story in stories for each in _kept_off(story)]
    sheets = {}
    for aid in (x for x in project.aids.values() if x.source and x.source.kind == CARDS):
        from playaids.api.cards import cards_of

        sheets[aid.name] = answer = cards_of(aid)
        notes += answer.notes
        hidden += answer["kept_off"]
    found = {"tables": plain(tables), "adventures": adventures, "cards": sheets, "kept_off": hidden}
    return Answer(settings=_settings(project), **found).noting(*notes)


def _named_adventure(game: Game[Any, Any]) -> Adventure[Any, Any, Any] | None:
    with Report().collecting():  # `check` reports an adventure that cannot be read.
        return game.adventure if game.adventure_folder else None
    return None


def _summary(game: Game[Any, Any]) -> Iterator[str]:
    values, examples = len(game.book.values), len(game.examples)
    yield (
        f"{game.title}: {values} rules {'value agrees' if values == 1 else 'values agree'} "
        f"with {examples} worked example{'s' * (examples != 1)}. "
        f"House rules: {len(game.book.changed)}."
    )
    for name, table in game.readings().items():
        yield from _reading_lines(name, table)
    if story := _named_adventure(game):
        yield from (f"  {line}" for line in _adventure_lines(story))


def _adventure_lines(story: Adventure[Any, Any, Any]) -> Iterator[str]:
    yield f"{story.title}: {story.found}"
    for each in _kept_off(story):
        where, words = Place(Path(each["file"]), each["line"]), " ".join(each["text"].split())
        yield f"  kept off {quoted(each['from'])}: {each['kind']} at {where}, {quoted(words)}"


def _kept_off(story: Adventure[Any, Any, Any]) -> list[dict[str, Any]]:
    """Lists what was taken out of the adventure's handouts and cards."""
    texts: list[tuple[str, Any]] = [(each.title, each.text) for each in story.handouts]
    texts += [(each.name, each.text) for each in story.items]
    monsters = [getattr(each, "written", each) for each in story.monsters]
    texts += [(x.name, getattr(x, key, "")) for x in monsters for key in ("looks", "text")]
    things = (*monsters, *story.items)
    texts += [(x.name, stat.value) for x in things for stat in getattr(x, "stats", ())]
    # An item with a quantity is repeated.
    found = {(name, text.place.short_file, x): 0 for name, text in texts for x in kept_off(text)}
    return [{"from": str(name), "file": file, **each._asdict()} for name, file, each in found]


def _settings(project: LoadedProject) -> dict[str, Any]:
    """Returns the settings, with tables and house rules as read in place of as given."""
    understood: dict[str, Any] = plain(project.settings)
    for name, game in project.games.items():
        del understood[key_of(name)]
        understood[name] = plain(game.settings) | plain(game.understood())
    for name, entry in understood["aids"].items():
        aid = project.aids.get(name.lower())
        entry["data"] = plain(aid.data) if aid else None
        entry["cards"] = Place(aid.source.path).short_file if aid and aid.source else None
        del entry["columns"]  # They are under `cards`, as they were understood.
    understood["house_rules"] = {}
    for name, each in project.games.items():
        for key in each.book.changed:
            *path, leaf = name, *key.split(".")
            branch = understood["house_rules"]
            for step in path:
                branch = branch.setdefault(step, {})
            branch[leaf] = plain(each.book.values[key])
    return understood


def _reading_lines(name: str, table: Table) -> Iterator[str]:
    for reading in table.readings:
        count = f"{reading.entries:,} {'entry' if reading.entries == 1 else 'entries'}"
        column = f", column {' and '.join(map(quoted, reading.columns))}" if reading.columns else ""
        weights = f"weights {reading.weights}" if reading.weights else "no weights"
        yield f"  {name}: {count} from {reading.place}{column}, {weights}"
        for guess in reading.guesses:
            yield f"    {guess}"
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


def _reading_json(table: Table) -> dict[str, Any]:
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
