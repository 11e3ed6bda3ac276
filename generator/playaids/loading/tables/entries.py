"""A reader's drafts to entries: rid of markup, weighed and decoded."""

import re
from collections.abc import Sequence

from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.markdown_rows import STRUCK, unmarked
from playaids.loading.formats.nodes import Node, Pairs, Scalar, is_empty
from playaids.loading.tables.reading import Draft, Reading, Source
from playaids.loading.tables.weights import weights_of
from playaids.loading.tables.words import pattern

MARKUP = re.compile(
    r"(?i)(\*\*|__|~~|==|`)\S.*\1|<(\w+)\b[^<>]*>.*</\2>|\]\(\S+\)|\s\^[a-z]\w{3,}$"
)
POINTER = re.compile(r"""\{[{@"]|\{\w+:|\[\[.+\]\]|@\w+\[|\[[@#|]|#\w+(\.\w+)*#|^dice:""")
ROLL_AGAIN = re.compile(rf"(?i)\W*{pattern('roll_again')}\b")


def is_pointer(draft: Draft, reading: Reading) -> bool:
    """Whether an entry sends the reader on to another table or roll, which no card can follow."""
    if called := re.search(r"\[(\w+)", draft.text):  # Perchance names its other lists so.
        return bool(POINTER.search(draft.text)) or called[1] in reading.typed.values()
    is_again = reading.shape.is_dealt and ROLL_AGAIN.match(draft.text)
    return bool(is_again or POINTER.search(draft.text))


def decode_entries(drafts: Sequence[Draft], reading: Reading) -> None:
    """Fills in the reading's sources. An entry that is left out still takes up its rolls."""
    shape, decoder, as_typed = reading.shape, Decoder(reading.report), reading.option("as_typed")
    for draft in drafts:
        if isinstance(draft.node, Scalar) and is_empty(draft.node):
            decoder.warn_of_comment(draft.node, is_text=True)
            if draft.weight:
                reading.report.error(draft.node.place, "this weight has no entry", "Add its name.")
    reading.drafts = drafts = [draft for draft in drafts if not is_empty(draft.node)]
    weights = weights_of(drafts, reading) if drafts else None
    if not weights and reading.option("weights") and shape.weighted:
        weights = [1] * len(drafts)  # So that repeats add up.
    nodes = [_cleaned(x.node) if as_typed is False else x.node for x in drafts]
    for at, node in enumerate(nodes if shape.entry is str else _with_defaults(nodes, reading)):
        draft, weight = drafts[at], weights[at] if weights else None
        if not as_typed and STRUCK.fullmatch(draft.text):
            reading.skip(draft.line, draft.text, "struck out")
            reading.die = ""
        elif as_typed is False and not reading.lines and is_pointer(draft, reading):
            reading.skip(draft.line, draft.text, "a pointer")
            reading.die = ""
        elif (entry := decoder.decode(node, shape.entry, shape.name)) and weight == 0:
            reading.skip(draft.line, draft.text, "weight 0")
        elif entry:
            weight = weight if shape.weighted else None
            reading.sources.append(Source(entry, node.place, weight, reading.spans[at], draft.row))
    reading.entries = len({source.entry for source in reading.sources})
    reading.weights = reading.weights if shape.weighted else ""
    reading.skipped = sorted(set(reading.skipped))
    if repeats := not weights and len(reading.sources) - reading.entries:
        reading.guesses.append(f"{repeats:,} of the rows repeat an entry, which counts once")


def _cleaned(node: Node) -> Node:
    if isinstance(node, Pairs):
        return node._replace(pairs=[(key, _cleaned(value)) for key, value in node.pairs])
    is_marked = isinstance(node, Scalar) and MARKUP.search(node.text)
    return (
        node._replace(text=unmarked(node.text)) if isinstance(node, Scalar) and is_marked else node
    )


def _with_defaults(nodes: Sequence[Node], reading: Reading) -> list[Node]:
    """Fills in the fields that the table does not give. A gap in a filled column stays empty."""
    shape = reading.shape
    filled: list[Node] = [
        Pairs(x.place, [(Scalar(x.place, shape.columns[0]), x)]) if isinstance(x, Scalar) else x
        for x in nodes
    ]
    for key, default in shape.defaults.items():
        records = [(at, node) for at, node in enumerate(filled) if isinstance(node, Pairs)]
        is_unused = all(is_empty(node.get(key)) for _, node in records)
        lacking = [(at, node) for at, node in records if is_unused or node.get(key) is None]
        for at, node in lacking:
            pair = Scalar(node.place, key), Scalar(node.place, default)
            filled[at] = Pairs(node.place, [*node.without(key).pairs, pair])
        if lacking:
            some = f"no {key} is given for {len(lacking):,} of the {shape.name}, so they"
            who = f"the {shape.name} table gives no {key}, so all" if is_unused else some
            fix = f'Give each a {key}, after a comma or in a "{key}" column.'
            reading.report.warn(lacking[0][1].place, f"{who} count as {default}", fix)
    return filled
