"""How a table is named: a file, a list, `{file: …}` with its keys, or any of them under `add`."""

import json
import re
from dataclasses import dataclass, fields, is_dataclass, make_dataclass
from typing import Annotated, Any, Literal, NamedTuple

from playaids.loading.decoding.annotations import FileRef, Undecoded
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, bare, folded
from playaids.loading.tables.readers.structured import is_written_out
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.shape import TableShape
from playaids.problems import InputError, Keys, Place, Problem, Report, quoted

YesOrNo = bool | Literal["yes", "no"]
SWITCH = dict.fromkeys(("yes", "true", "on"), True) | dict.fromkeys(("no", "false", "off"), False)
LINES = re.compile(r"\s*(\d{1,7})(?: *(-|–|to) *(\d{1,7})?)?\s*")


@dataclass(frozen=True)
class _FileOptions:
    file: FileRef
    column: str = ""
    lines: str = ""
    header: bool | None = None
    weights: str = ""
    as_typed: bool | None = None
    encoding: str = ""


@dataclass(frozen=True)
class TableFile:
    """The `{file: …}` form as described to editors, to which YAML's no is text."""

    file: FileRef
    column: Annotated[str, "A heading, a path such as Winter/Weather, or a number from 1."] = ""
    lines: Annotated[str, "The lines or rows that hold the table, such as 3-14."] = ""
    header: Annotated[YesOrNo, "Whether the first row is a heading."] = True
    weights: Annotated[bool | str, "The column or the dice that say how often, or no."] = True
    as_typed: Annotated[YesOrNo, "With yes, each line is one entry, unchanged."] = False
    encoding: Annotated[str, "The code page of a file that is not UTF-8."] = ""


class Named(NamedTuple):
    """A file as a setting names it."""

    file: FileRef
    shape: TableShape
    keys: Keys
    typed_path: str
    around: tuple[str, str]
    """The rest of the setting, before and after the `{file: …}`."""

    def reading(self, more: Keys) -> Reading:
        """Starts a reading, with these keys laid over the setting's."""
        keys = self.keys | more
        reading = Reading(self.shape, Place(self.file.path), Report(), keys)
        reading.wanted = str(keys.get("column", ""))
        if lines := str(keys.get("lines", "")):
            runs = [LINES.fullmatch(each) for each in lines.split(",")]
            ends = ((int(x[1]), int(x[3] or (10**7 if x[2] else x[1]))) for x in runs if x)
            reading.lines = [range(first, last + 1) for first, last in ends]
            if len(reading.lines) < len(runs) or not all(reading.lines):
                fix = "Give the first and last line, as in lines: 3-14."
                message = f"lines cannot be {quoted(lines)}"
                raise InputError(Problem(self.file.named_at, message, fix))
        return reading

    def line_to_paste(self, more: Keys) -> str:
        every = {"file": self.typed_path, **self.keys, **more}
        return ", ".join(f"{key}: {_typed(value)}" for key, value in every.items()).join(
            self.around
        )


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
) -> list[tuple[Node | None, tuple[str, str]]]:
    """What replaces the bundled table and what is added to it, each with the setting around it."""
    own, added, start = setting, None, f"{shape.name}: {{"
    if isinstance(setting, Pairs) and not is_written_out(setting, shape):
        own, added = setting.without("add"), setting.get("add")
        if setting.get("file") is None:
            known = {"add": FileRef, "file": FileRef}
            found = dict(Decoder(report).entries(setting, known, f"tables.{shape.name}"))
            own, added = None, found.get("add")
    before = f"{_flow(own)[1:-1]}, " if own and added else ""
    after = f", add: {_flow(added)}" if own and added else ""
    return [(own, (start, f"{after}}}")), (added, (f"{start}{before}add: {{", "}}"))]


def file_named(
    node: Node, shape: TableShape, report: Report, around: tuple[str, str]
) -> Named | None:
    """Reads a path or `{file: …}`. None if it is unusable, which is reported."""
    if not isinstance(node, Pairs):
        node = Pairs(node.place, [(Scalar(node.place, "file"), node)])
    if (options := Decoder(report).decode(node, _FileOptions, shape.name)) is None:
        return None
    typed = bare(getattr(node.get("file"), "text", "")).replace("\\", "/")
    given = {x: bare(y)[:2000] if isinstance(y, str) else y for x, y in vars(options).items()}
    given["weights"] = SWITCH.get(folded(given["weights"]), given["weights"])
    keys: Keys = {x: y for x, y in given.items() if x != "file" and y not in (None, "")}
    return Named(options.file, shape, keys, typed, around)


def _flow(node: Node) -> str:
    """A node as one line of YAML."""
    if isinstance(node, Pairs):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(value)}' for key, value in node.pairs)}}}"
    return (
        f"[{', '.join(map(_flow, node.items))}]" if isinstance(node, Items) else _typed(node.text)
    )


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    is_marked = re.search(r"""[,:#?\[\]{}\n]|^[-&*!|>'"%@`]|-$""", str(value))
    return json.dumps(value, ensure_ascii=False) if is_marked else str(value)
