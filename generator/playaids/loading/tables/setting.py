"""How a table is named: a file, a list, `{file: …}` with its keys, or any of them under `add`."""

import re
from dataclasses import dataclass, fields, is_dataclass, make_dataclass
from typing import Annotated, Any, Literal

from playaids.loading.decoding.annotations import FileRef, Undecoded
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded
from playaids.loading.tables.reading import Reading, TableShape
from playaids.loading.tables.structured import is_written_out
from playaids.problems import Keys, Place, Report, quoted

YesOrNo = bool | Literal["yes", "no"]
SWITCH = dict.fromkeys(("yes", "true", "on"), True) | dict.fromkeys(("no", "false", "off"), False)


@dataclass(frozen=True)
class _FileOptions:
    file: FileRef
    column: str = ""
    lines: str = ""
    header: bool | None = None
    weights: str = ""
    as_typed: bool | None = None


@dataclass(frozen=True)
class TableFile:
    """The `{file: …}` form as described to editors, to which YAML's no is text."""

    file: FileRef
    column: Annotated[str, "A heading, a path such as Winter/Weather, or a number from 1."] = ""
    lines: Annotated[str, "The lines or rows that hold the table, such as 3-14."] = ""
    header: Annotated[YesOrNo, "Whether the first row is a heading."] = True
    weights: Annotated[bool | str, "The column that says how often, or no."] = True
    as_typed: Annotated[YesOrNo, "With yes, each line is one entry, unchanged."] = False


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
    if not isinstance(node, Pairs):
        node = Pairs(node.place, [(Scalar(node.place, "file"), node)])
    if (options := Decoder(report).decode(node, _FileOptions, shape.name)) is None:
        return None
    typed = bare(getattr(node.get("file"), "text", "")).replace("\\", "/")
    given = {x: bare(y)[:2000] if isinstance(y, str) else y for x, y in vars(options).items()}
    given["weights"] = SWITCH.get(folded(given["weights"]), given["weights"])
    keys: Keys = {x: y for x, y in given.items() if x != "file" and y not in (None, "")}
    column, lines = given["column"], given["lines"]
    runs = [
        re.fullmatch(r"(\d{1,7})(?: *(-|–|to) *(\d{1,7})?)?", x.strip()) for x in lines.split(",")
    ]
    held = [range(int(x[1]), int(x[3] or (10**7 if x[2] else x[1])) + 1) for x in runs if x]
    if lines and (len(held) < len(runs) or not all(held)):
        fix = "Give the first and last line, as in lines: 3-14."
        report.error(node.place, f"lines cannot be {quoted(lines)}", fix)
        return None
    place = Place(options.file.path)
    return options.file, Reading(shape, place, report, keys, held or None, column, typed_path=typed)
