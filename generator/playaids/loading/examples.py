"""A game's worked examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from playaids.loading.decoding import scalars
from playaids.loading.decoding.annotations import Undecoded
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Node, Pairs, Scalar, items_of
from playaids.loading.formats.yaml_file import read_yaml
from playaids.problems import Place, Report
from playaids.rules.values import Misread

Kept = Annotated[Any, Undecoded(object)]


@dataclass(frozen=True)
class _Written:
    name: str
    story: str
    scene: str
    expect: Kept
    given: Kept = None
    printed: Kept = None
    corrections: Kept = None


class Example(NamedTuple):
    """A worked example. A published one has the text's figures in `printed`, and `corrections`."""

    name: str
    story: str
    scene: Any
    expect: dict[str, Scalar]
    printed: dict[str, Scalar]
    corrections: dict[str, Scalar]
    place: Place


def load_examples(
    path: Path, scenes: Mapping[str, type[Any]], report: Report
) -> dict[str, Example]:
    items: Sequence[Node] = ()
    with report.collecting():
        items = items_of(read_yaml(path, report))
    examples: dict[str, Example] = {}
    for item in items:
        example = _example(item, scenes, Decoder(report))
        if example and example.name in examples:
            first = examples[example.name].place.line
            message = f'the example on line {first} is also named "{example.name}"'
            report.error(item.place, message, "Rename one of them.")
        elif example:
            examples[example.name] = example
    return examples


def _example(node: Node, scenes: Mapping[str, type[Any]], decoder: Decoder) -> Example | None:
    written = decoder.decode(node, _Written, "example")
    if written is None:
        return None
    try:
        kind = scenes[scalars.choice(written.scene, scenes)]
    except Misread as misread:
        decoder.report.error(decoder.places["example.scene"], f"scene {misread}", misread.fix)
        return None
    scene = decoder.decode(written.given or Scalar(node.place, ""), kind, "given")
    typed = written.expect, written.printed, written.corrections
    expect, printed, corrections = (_steps(each, decoder.report) for each in typed)
    if scene is None:
        return None
    return Example(written.name, written.story, scene, expect, printed, corrections, node.place)


def _steps(node: Node | None, report: Report) -> dict[str, Scalar]:
    steps: dict[str, Scalar] = {}
    if node is not None and not isinstance(node, Pairs):
        report.error(node.place, "steps must be keys and values", 'Write "step: value".')
    for key, value in node.pairs if isinstance(node, Pairs) else []:
        parts = items_of(value)
        texts = [part.text for part in parts if isinstance(part, Scalar)]
        if key.text in steps:
            report.error(key.place, f'the step "{key.text}" is given twice', "Keep one of them.")
        elif len(texts) < len(parts):
            report.error(key.place, f'the step "{key.text}" is nested', "Give a value or a list.")
        steps[key.text] = Scalar(key.place, ", ".join(texts))
    return steps
