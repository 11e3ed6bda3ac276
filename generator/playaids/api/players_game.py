"""A game in a folder, cut down to one character and the rules cards, to give to a player.

It is built up from nothing, so that no table, hidden field or other character is left in it.
"""

from collections.abc import Collection, Mapping
from functools import reduce
from typing import Any

import yaml

from playaids.aids.folder.common import printed_fields
from playaids.aids.folder.wording import printed
from playaids.api.answers import Answer, plain
from playaids.api.texts import for_players
from playaids.loading import settings
from playaids.loading.folder import schema
from playaids.loading.folder.game import NAME_FIELD, Entry, FolderGame
from playaids.loading.folder.reference_and_examples import QUOTED_KEY
from playaids.loading.game import Game
from playaids.problems import UsageError, quoted
from playaids.rules.formulas.syntax import LARGEST, Definition, Formula, formulas_behind
from playaids.text.fixed_words import FixedWords

Keys = dict[str, Any]
MARK = "rests_on_a_house_rule"
"""A house rule of our making. A field that depends on it gets the mark that it has on paper."""


def players_game(game: Game[Any, Any], who: Mapping[str, Any]) -> Answer:
    """Returns the `files` of a game and its settings, with a note of any odds that they lack."""
    if not isinstance(game, FolderGame):
        raise UsageError(f"{game.name} comes with playaids", "Name a game in a folder.")
    needed, reference, notes = set[str](), [], []
    for entry in game.reference:
        reached = _reached(game, entry.odds, entry.variables) if entry.odds else set()
        if reached is None:
            notes.append(f"The odds of {quoted(entry.title)} rest on a table or a hidden field.")
        reference.append(_entry(entry, has_odds=reached is not None))
        needed |= {*(reached or ()), *QUOTED_KEY.findall(_shown(f"{entry.title} {entry.text}"))}
    book, scope = game.book, game.scope
    rules = {key: book.published[key] for key in book.published if key in needed}
    changed = {key: book.values[key] for key in book.changed if key in needed}
    if book.changed:
        rules[MARK], changed[MARK] = False, True
    fields, tables, values = _character(game, who, needed)
    usual = FixedWords.of(game.words.language)
    written = {
        "format": settings.FORMAT,
        "name": game.name,
        "title": game.title,
        "site": game.site,
        "inks": game.inks,
        "portraits": game.portraits,
        "language": game.words.language,
        "words": {key: word for key, word in game.words.items() if word != usual[key]},
        "sheet": {"slots": game.sheet.slots},
        "rules": _nested(rules),
        "formulas": {
            f"{name}({', '.join(each.parameters)})".removesuffix("()"): each.body.text
            for name, each in scope.formulas.items()
            if name in needed
        },
        "character": _fields_of_odds(game, needed) | fields,
        "tables": tables,
        "reference": reference,
    }
    chosen: Keys = {
        "games": ["."],
        "seed": who.get("seed") or game.session.seed,
        "house_rules": changed and {game.name: _nested(changed)},
        game.name: {"count": 1, "characters": [values]},
    }
    files = {schema.FILE_NAME: _yaml(written), settings.FILE_NAME: _yaml(chosen)}
    return Answer(files=files).noting(*notes)


def _character(
    game: FolderGame, who: Mapping[str, Any], taken: Collection[str]
) -> tuple[Keys, Keys, Keys]:
    """Returns fields that can only come out as this character's, their tables, and the values."""
    fields, tables, values = Keys(), Keys(), Keys()
    given = [x for x in printed_fields(game) if who.get(x["name"]) not in (None, "", [])]
    # The odds need some fields as they are rolled, under their own names.
    names = {x["name"]: x["name"] + "_shown" * (x["name"] in taken) for x in given}
    for field in given:
        name, value = names[field["name"]], who[field["name"]]
        keys = {key: field[key] for key in ("label", "signed", "track")}
        keys["beside"] = names.get(field["beside"], "")
        keys["if"] = MARK if field["mark"] and name != NAME_FIELD else ""
        if field["kind"] != "text":
            keys["formula"] = f"1 == {int(value)}" if isinstance(value, bool) else str(value)
        elif not (value := _shown(printed(value))):
            continue
        elif {"{", "}"} & {*value}:
            keys["table"], keys["fill"], tables[name] = name, "no", [value]
        else:
            keys["text"] = value
        fields[name], values[name] = _filled(keys), value
    return fields, tables, values


def _reached(game: FolderGame, odds: Formula, variables: Collection[str]) -> set[str] | None:
    """Returns the names that these odds need, or None if one is not for a player to have."""
    scope, found = game.scope, set[str]()
    waiting = [Definition(tuple(variables), odds)]
    while waiting:
        parameters, body = waiting.pop()
        for node in (each for each in body.root.walk() if each.kind in ("name", "call")):
            name, is_bare = node.token.text, node.kind == "name"
            if is_bare and name in parameters:
                continue
            if is_bare and name not in scope.values and name.partition(".")[0] in scope.draws:
                return None
            if is_bare and name in scope.fields and game.looks[name].hidden:
                return None
            if name not in found:
                found.add(name)
                waiting += (Definition((), each) for each in formulas_behind(name, scope))
                waiting += [scope.formulas[name]] if name in scope.formulas else []
    return found


def _fields_of_odds(game: FolderGame, needed: Collection[str]) -> Keys:
    conditions = {name: each.text for name, each in game.scope.conditions.items()}
    return {
        name: _filled(
            {"formula": formula.text, "if": conditions.get(name), "label": label, "hidden": True}
        )
        for name, label, formula, *_ in game.fields
        if formula and name in needed
    }


def _entry(entry: Entry, *, has_odds: bool) -> Keys:
    keys: Keys = {"title": entry.title, "text": entry.text}
    if entry.odds and has_odds:
        keys["odds"] = entry.odds.text
        keys["for"] = {name: list(values) for name, values in entry.variables.items()}
        keys["outcomes"] = {_results(each.results): each.name for each in entry.outcomes}
    return _filled(keys)


def _results(results: range) -> str:
    if results.stop > LARGEST:
        return f"{results.start}+"
    end = results.stop - 1
    return f"{end} or less" if results.start == -LARGEST else f"{results.start} to {end}"


def _nested(values: Mapping[str, Any]) -> Keys:
    tree: Keys = {}
    for key, value in values.items():
        *path, leaf = key.split(".")
        reduce(lambda node, step: node.setdefault(step, {}), path, tree)[leaf] = value
    return tree


def _filled(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value}


def _shown(value: Any) -> Any:
    """Returns it with the notes and secrets taken out of every text."""
    if isinstance(value, dict):
        return {key: _shown(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_shown(each) for each in value]
    return str(for_players(value)).strip() if isinstance(value, str) else value


def _yaml(keys: Keys) -> str:
    return yaml.safe_dump(plain(_shown(plain(_filled(keys)))), allow_unicode=True, sort_keys=False)
