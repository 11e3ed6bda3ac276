"""How a table is named: a file, a list, `{file, column, weights}`, or any of them under `add`."""

from dataclasses import dataclass, fields, is_dataclass, make_dataclass
from typing import Annotated, Any, Literal

from playaids.loading.decoding.annotations import FileRef, Undecoded
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Node, Pairs, bare
from playaids.loading.tables.reading import Reading, TableShape
from playaids.loading.tables.structured import is_written_out
from playaids.problems import Place, Report


@dataclass(frozen=True)
class _FileOptions:
    file: FileRef
    column: str = ""
    weights: bool = True


@dataclass(frozen=True)
class TableFile:
    """The `{file, column, weights}` form as described to editors, to which YAML's no is text."""

    file: FileRef
    column: Annotated[str, "A heading, or a number counting from 1."] = ""
    weights: Annotated[bool | Literal["yes", "no"], "With no, every entry comes alike."] = True


def table_of(entry: Any) -> Undecoded:
    """Describes a table setting to editors."""
    rest = [(each.name, each.type) for each in fields(entry)[1:]] if is_dataclass(entry) else []
    name = fields(entry)[0].name if is_dataclass(entry) else "name"
    optional = [(key, kind, None) for key, kind in (*rest, ("weight", float), ("roll", str))]
    item: Any = str | make_dataclass("Entry", [(name, str), *optional])
    source = FileRef | tuple[item, ...] | TableFile
    return Undecoded(source | make_dataclass("Addition", [("add", source)]))


def parts_of(
    setting: Node | None, shape: TableShape, report: Report
) -> tuple[Node | None, Node | None]:
    """What replaces the bundled table, and what is added to it."""
    if not isinstance(setting, Pairs) or is_written_out(setting, shape):
        return setting, None
    if setting.get("file") is not None:
        return setting.without("add"), setting.get("add")
    known = {"add": FileRef, "file": FileRef}
    return None, dict(Decoder(report).entries(setting, known, f"tables.{shape.name}")).get("add")


def file_named(node: Node, shape: TableShape, report: Report) -> tuple[FileRef, Reading] | None:
    """Reads a path or `{file: …}`. None if it is unusable, which is reported."""
    decoder = Decoder(report)
    if isinstance(node, Pairs):
        options = decoder.decode(node, _FileOptions, shape.name)
        node = node.get("file") or node
    else:
        file = decoder.decode(node, FileRef, shape.name)
        options = _FileOptions(file) if file else None
    if options is None:
        return None
    typed = bare(getattr(node, "text", "")).replace("\\", "/")
    place, column = Place(options.file.path), bare(options.column)[:200]
    return options.file, Reading(shape, place, report, column, options.weights, typed)
