"""Plays each worked example through the published rules and compares every step."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

from playaids.checks.invariants import KEEP_A_CHANGE
from playaids.loading.decoding.scalars import SWITCH_WORDS
from playaids.loading.examples import Example
from playaids.loading.game import Game
from playaids.problems import Place, Report
from playaids.rules.values import RuleError, Steps, show

Work = Callable[[Any, Any], Steps]
"""Plays a scene under some rules."""

SUSPECTS_SHOWN = 3


def check_examples(game: Game[Any, Any], work: Work, report: Report) -> None:
    book = game.book
    if game.is_annotated and not game.examples:
        place = Place(game.folder / "examples.yaml")
        report.error(place, "there are no examples to check the rules against", "Restore them.")
    failures = {}
    for example in game.examples.values():
        _check_corrections(example, report)
        if found := list(_differences(example, _steps(example, book.published, work))):
            failures[example.name] = found
    if not failures:
        return
    reads = {name: _keys_read(each, book.published, work) for name, each in game.examples.items()}
    blamed = Counter(key for name in failures for key in reads[name])
    cleared = Counter(key for name in reads if name not in failures for key in reads[name])
    for name, found in failures.items():
        for place, step, message in found:
            suspects = sorted(
                reads[name] & book.values.keys(),
                key=lambda key: (step not in key.split("."), -blamed[key], cleared[key], key),
            )
            lines = [
                f"\n  {key} is {show(book.published_values[key])} at {book.places[key]}"
                for key in suspects[:SUSPECTS_SHOWN]
            ]
            likeliest = f"\nOf the rules that it uses, look first at:{''.join(lines)}"
            fix = KEEP_A_CHANGE.format(where="in the rules file")
            if not step:
                fix = f"Check the example's dice and what it is given. {fix}"
            report.error(place, f'example "{name}", {message}', fix + (likeliest if lines else ""))


def _steps(example: Example, rules: Any, work: Work) -> Steps:
    try:
        return work(example.scene, rules)
    except RuleError as refusal:
        return {"refused": str(refusal)}


def _keys_read(example: Example, rules: Any, work: Work) -> set[str]:
    read: set[str] = set()
    _steps(example, traced(rules, read), work)
    return read


def _differences(example: Example, steps: Steps) -> Iterator[tuple[Place, str, str]]:
    refusal = example.expect.get("refused")
    if "refused" in steps and not refusal:
        yield example.place, "", f"expected to be played, but the rules say: {steps['refused']}"
    elif refusal and "refused" not in steps:
        yield refusal.place, "", f"expected a refusal ({refusal.text}), but the rules allow it"
    else:
        for step in dict.fromkeys([*example.expect, *steps]):
            expected = example.expect.get(step)
            if expected is None:
                yield (
                    example.place,
                    step,
                    f"step {step}: nothing is expected, but every step must be",
                )
            elif step not in steps:
                yield expected.place, step, f"step {step}: the steps are {', '.join(steps)}"
            elif _plain(expected.text) != _plain(got := show(steps[step])):
                yield expected.place, step, f"step {step}: expected {expected.text}, got {got}"


def _plain(text: str) -> str | bool:
    return SWITCH_WORDS.get(text.lower(), text.lower())


def _check_corrections(example: Example, report: Report) -> None:
    """The text's own figures: each that differs needs its reason, and no reason may go stale."""
    differing = set()
    for step, printed in example.printed.items():
        right = example.expect.get(step)
        if right is None or _plain(right.text) != _plain(printed.text):
            differing.add(step)
            if right is None or step not in example.corrections:
                report.error(
                    printed.place,
                    f'example "{example.name}", step {step}: the text prints {printed.text}, '
                    f"we expect {right.text if right else 'nothing'}, and no correction says why",
                    f"Add {step} under corrections with the reason, or fix the value.",
                )
    for step, reason in example.corrections.items():
        if step not in differing:
            report.error(
                reason.place,
                f'example "{example.name}", step {step}: the correction is no longer a difference',
                "Remove the correction, or record the text's value under printed.",
            )


def traced(value: Any, read: set[str], key: str = "") -> Any:
    """Stands in for the rules, and adds each dotted key that is looked up to `read`."""
    if is_dataclass(value):
        return _TracedRecord(value, read, key)
    if isinstance(value, Mapping):
        return _TracedMapping(value, read, key)
    read.add(key)
    return value


class _Traced:
    def __init__(self, inner: Any, read: set[str], key: str) -> None:
        self._inner, self._read, self._prefix = inner, read, f"{key}." if key else ""


class _TracedRecord(_Traced):
    def __getattr__(self, name: str) -> Any:
        return traced(getattr(self._inner, name), self._read, self._prefix + name)


class _TracedMapping(_Traced, Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return traced(self._inner[name], self._read, self._prefix + name)

    def __iter__(self) -> Iterator[str]:
        yield from self._inner

    def __len__(self) -> int:
        return len(self._inner)
