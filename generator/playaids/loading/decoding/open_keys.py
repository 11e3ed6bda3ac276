"""A mapping with open keys, rewritten with each key in its proper form and removals spelled out."""

from collections.abc import Collection

from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded, is_null
from playaids.problems import Report, quoted
from playaids.rules.values import Misread, OpenKeys, Removable

REMOVE, OTHERS = "remove", "others"


def proper_pairs(
    node: Pairs,
    keys: OpenKeys,
    removable: Removable | None,
    known: Collection[str],
    key: str,
    report: Report,
) -> Pairs:
    pairs: list[tuple[Scalar, Node]] = []
    others = None
    for typed, value in node.pairs:
        removal = _removal(value, removable)
        if removable and folded(typed.text) == OTHERS:
            others = removal
            if not removal:
                fix = f'Write "{OTHERS}: {REMOVE}" to keep only those that you list.'
                report.error(typed.place, f"{key}.{OTHERS} can only be removed", fix)
            continue
        try:
            name = keys.read(bare(typed.text))
        except Misread as refusal:
            message = f"{quoted(typed.text)} in {key} {refusal.message}"
            report.error(typed.place, message, refusal.fix)
            continue
        if removable and name not in known and (removal or is_null(value)):
            fix = "To add it, give its values. Otherwise take this line out."
            report.error(typed.place, f"there is no {quoted(name)} in {key}", fix)
            continue
        if removable and is_null(value):
            fix = f'To take it out, write "{name}: {REMOVE}". To keep it, delete this line.'
            report.error(typed.place, f"{key}.{name} has nothing after it", fix)
        pairs.append((Scalar(typed.place, name), removal or value))
    if others:
        listed = {name.text for name, _ in pairs}
        pairs += [(Scalar(others.place, name), others) for name in known if name not in listed]
    return Pairs(node.place, pairs)


def _removal(value: Node, removable: Removable | None) -> Pairs | None:
    if not (removable and isinstance(value, Scalar) and folded(value.text) == REMOVE):
        return None
    return Pairs(value.place, [(Scalar(value.place, removable.field), Scalar(value.place, "0"))])
