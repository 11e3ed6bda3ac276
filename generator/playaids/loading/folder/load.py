"""Reads a game's folder, and then the GM's settings for it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from playaids.loading import file_access, languages
from playaids.loading.adventure import find_adventure
from playaids.loading.aid_data import load_rows
from playaids.loading.decoding.annotations import Seed
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.folder.draws import read_fields
from playaids.loading.folder.formulas import Formulas
from playaids.loading.folder.game import NAME_FIELD, Field, FolderGame
from playaids.loading.folder.looks import check_looks
from playaids.loading.folder.manifest import aids_of
from playaids.loading.folder.questions import ask_about_split_rows
from playaids.loading.folder.reference_and_examples import (
    check_quotes,
    read_examples,
    read_reference,
    unescape_keys,
)
from playaids.loading.folder.rulebook import load_book
from playaids.loading.folder.schema import (
    FILE_NAME,
    FolderSettings,
    WrittenField,
    WrittenGame,
    record_of,
)
from playaids.loading.folder.table_rows import (
    NAME_TABLES,
    columns_read,
    rows_of,
    table_named,
    texts_in,
    texts_of,
)
from playaids.loading.folder.words import read_words
from playaids.loading.formats.nodes import Node, folded, place_of
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.game import Request, load_file
from playaids.loading.named_adventures import Owners
from playaids.loading.tables import Table, TableShape, load_table
from playaids.problems import InputError, Problem, Report, did_you_mean, quoted
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.formulas.syntax import Scope


def load(request: Request) -> FolderGame | None:
    """None if its own files have a mistake: nothing can be rolled until its formulas are sound."""
    folder, report = request.folder, request.report
    settings = request.settings(FolderSettings, {})
    known, decoder = len(report.problems), Decoder(report)
    with file_access.confined(folder):
        written = load_file(folder / FILE_NAME, WrittenGame, report, decoder=decoder)
    if written is None:
        return None
    words = read_words(written.words, written.language or request.session.language, report)
    with file_access.confined(folder), languages.reading_in(words["language"]):
        book = load_book(written.rules, request)
        formulas = Formulas(book.published, decoder)
        formulas.decode(written.formulas, written.character, written.tables)
        example_nodes = [written.examples, _examples_file(folder, report)]
        nodes = [*written.character.values(), written.reference, *example_nodes]
        texts = [*written.formulas.values(), *(text for node in nodes for text in texts_in(node))]
        keys = columns_read(texts, formulas.written, written.tables)
        shapes = _shapes(written.tables, formulas.written, keys)
        tables = _tables(written.tables, shapes, {}, report)
        aids = aids_of(written, decoder, request)
        adventure = request.adventure_folder or _own_adventure(written.adventure, request)
    tables |= _tables(settings.tables, shapes, tables, report)
    texts += (text for table in tables.values() for text in texts_of(table))
    keys = columns_read(texts, formulas.written, written.tables)
    rows = {name: rows_of(table, keys[name], report) for name, table in tables.items()}
    fields, recipe = read_fields(formulas, rows, keys, words)
    formulas.check_definitions()
    ask_about_split_rows(formulas, [x for x in fields if rows.get(x.table or "")], tables)
    reference = read_reference(written.reference, formulas, book.published)
    quickstart = unescape_keys(written.quickstart)
    for text in (quickstart, *written.bring):
        check_quotes(text, book.published, report)
    examples = read_examples(example_nodes, formulas)
    if any(problem.severity == "error" for problem in report.problems[known:]):
        return None
    scope = formulas.scope
    numbers = [name for name, each in scope.fields.items() if not is_chance(each, scope)]
    check_looks(formulas.looks, numbers, decoder)
    characters = _characters(settings.characters, fields, formulas.scope, report)
    return FolderGame(
        name=request.name,
        folder=folder,
        title=written.title or written.name,
        site=written.site,
        inks=written.inks,
        aids=aids,
        book=book,
        examples=examples,
        settings=replace(settings, characters=characters),
        session=request.session._replace(language=words["language"]),
        adventure_folder=adventure,
        scope=replace(formulas.scope, values=book.rules.numbers),
        fields=fields,
        recipe=recipe,
        reference=reference,
        tables=tables,
        formula_places=formulas.places,
        looks=formulas.looks,
        sheet=written.sheet,
        words=words,
        quickstart=quickstart,
        picture=written.picture,
        portraits=written.portraits,
        bring=written.bring,
    )


def _own_adventure(typed: str, request: Request) -> Path | None:
    with request.report.collecting():
        if typed and file_access.is_off_limits(request.folder / typed.replace("\\", "/")):
            fix = "Copy it into the game's folder, and name it by its path from there."
            raise InputError(
                Problem(place_of(typed), f"{quoted(typed)} is outside the folder", fix)
            )
        if typed:
            path = find_adventure(typed, place_of(typed))
            Owners([request.name]).of(path)
            return path
    return None


def _examples_file(folder: Path, report: Report) -> Node | None:
    file_access.note(path := folder / "examples.yaml")
    with report.collecting():
        return read_yaml(path, report) if os.path.lexists(path) else None
    return None


def _shapes(
    names: Mapping[str, Node], fields: Mapping[str, WrittenField], keys: Mapping[str, Sequence[str]]
) -> dict[str, TableShape]:
    tables = {name: table_named(each.table, names) for name, each in fields.items() if each.table}
    unweighted = [*NAME_TABLES, tables.get(NAME_FIELD)]
    return {
        name: TableShape(
            name,
            synonyms=[field for field, table in tables.items() if table == name],
            cells=keys[name],
            neighbours=[other for other in names if other != name],
            weighted=name not in unweighted,
            of_things=True,
        )
        for name in names
    }


def _tables(
    nodes: Mapping[str, Node],
    shapes: Mapping[str, TableShape],
    bases: Mapping[str, Table],
    report: Report,
) -> dict[str, Table]:
    tables, by_key = {}, {folded(name): shape for name, shape in shapes.items()}
    for typed, node in nodes.items():
        if (shape := by_key.get(folded(typed))) is None:
            fix = f"{did_you_mean(typed, shapes)}Its tables are: {', '.join(shapes) or 'none'}."
            report.error(node.place, f"the game has no table {quoted(typed)}", fix)
            continue
        known = len(report.problems)
        with report.collecting():
            tables[shape.name] = table = load_table(node, shape, report, bases.get(shape.name))
            if not table.entries and all(x.severity == "warning" for x in report.problems[known:]):
                report.error(node.place, f"the {typed} table is empty", "Give it an entry.")
    return tables


def _characters(
    source: Node | None, fields: Sequence[Field], scope: Scope, report: Report
) -> tuple[dict[str, Any], ...]:
    """Each has only the keys that were given."""
    hints: dict[str, Any] = {"card": int, "seed": Seed}
    for field in fields:
        if field.formula is None:
            hints[field.name] = tuple[str, ...] if field.is_list else str
        else:
            hints[field.name] = bool if is_chance(field.formula, scope) else int
    shape = record_of(hints, dict.fromkeys(hints))
    with report.collecting():
        return tuple(map(vars, load_rows(source, "characters", shape, report) if source else ()))
    return ()
