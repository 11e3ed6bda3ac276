"""Lays a GM's template over ours: what theirs defines wins, and the rest comes from ours."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2
from jinja2 import nodes

from playaids.press.template.moved import MOVED
from playaids.press.template.search_path import Folders

LINES_PER_LAYER = 100_000
"""Layers are compiled as one file, in which each starts at a multiple of this line."""
STYLES = re.compile(r"\s*<(style|font|stock)\b")
VALUES = (nodes.Assign, nodes.AssignBlock)
IMPORTS = (nodes.Import, nodes.FromImport)


class Layer(NamedTuple):
    """A file's text. `name` goes into the stamps of its tags."""

    name: str
    file: str
    text: str


def lowest(name: str, count: int) -> str:
    """Returns the name under which only so many of a template's files are loaded."""
    return f"{name}\0{count}"


def files_of(folders: Folders, asked: str) -> tuple[str, list[Path]]:
    """Returns a template's name today, and its files: ours first, and last the one that wins."""
    name, _, count = asked.partition("\0")
    name = MOVED.get(name, name)
    if not name.endswith(".xml"):
        return name, []
    *theirs, ours = (folders._replace(templates=[folder]) for folder in folders.templates)
    if not (base := ours.find(name)):
        return name, list(filter(None, [folders.find(name)]))
    names = [*(old for old, new in MOVED.items() if new == name), name]
    found = [base, *(folder.find(each) for folder in reversed(theirs) for each in names)]
    return name, list(dict.fromkeys(filter(None, found)))[
        : int(count) if count.isdecimal() else None
    ]


def merged(jinja: jinja2.Environment, name: str, layers: Sequence[Layer]) -> nodes.Template:
    """Returns the layers as one template, so that our macros call those that replace ours."""
    body: list[nodes.Node] = []
    for depth, layer in enumerate(layers):
        tree = jinja.parse(layer.text, layer.name, layer.file)
        for node in tree.find_all(nodes.Node):
            node.lineno = (node.lineno or 1) + depth * LINES_PER_LAYER
            if isinstance(node, (*IMPORTS, nodes.Include)):
                _redirect(node, name, depth)
        body = _over(body, tree.body) if depth else tree.body
    whole = nodes.Template(body, lineno=1)
    whole.set_environment(jinja)
    return whole


def _redirect(node: nodes.Import | nodes.FromImport | nodes.Include, name: str, depth: int) -> None:
    """Makes a file that names itself mean what lies under it."""
    if isinstance(node.template, nodes.Const):
        named = node.template.value
        node.with_context |= named in MOVED  # Its new neighbours may need the variables.
        if depth and MOVED.get(named, named) == name:
            node.template.value = lowest(name, depth)


def _over(under: list[nodes.Node], over: list[nodes.Node]) -> list[nodes.Node]:
    printing = [at for at, node in enumerate(under) if _prints(node)]
    end = len(under)
    if printing and not _is_styles(under[printing[0]]):
        if any(map(_prints, over)):
            return over  # One document cannot be part of another.
        macros = [at + 1 for at, node in enumerate(under) if isinstance(node, nodes.Macro)]
        end = max([printing[0], *macros])
    for node in over:
        if isinstance(node, nodes.FromImport) and "\0" in getattr(node.template, "value", ""):
            # Its own names are in reach already, and Jinja would not export them once imported.
            node.names = [each for each in node.names if not isinstance(each, str)]
    replaced = {name for node in over for name in _defined(node)}
    # Our values are worked out again, as they may come from something that was replaced.
    values = [n for n in under[:end] if isinstance(n, VALUES) and not replaced & _defined(n)]
    return [*under[:end], *over, *values, *under[end:]]


def _prints(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Output):
        return any(not isinstance(n, nodes.TemplateData) or n.data.strip() for n in node.nodes)
    return not isinstance(node, (nodes.Macro, *VALUES, *IMPORTS))


def _is_styles(node: nodes.Node) -> bool:
    text = "".join(each.data for each in node.find_all(nodes.TemplateData))
    return bool(STYLES.match(text))


def _defined(node: nodes.Node) -> set[str]:
    if isinstance(node, nodes.Macro):
        return {node.name}
    names = node.find_all(nodes.Name) if isinstance(node, (*VALUES, nodes.If)) else ()
    return {each.name for each in names if each.ctx == "store"}
