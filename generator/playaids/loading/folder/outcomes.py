"""Reads the names that a reference entry gives its results: {6-: Miss, 7-9: Weak, 10+: Hit}."""

import re
from collections.abc import Mapping

from playaids.loading.decoding import scalars
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.folder.game import Outcome
from playaids.problems import quoted
from playaids.rules.formulas.syntax import LARGEST

NUMBER = r"([+\-−]?[0-9]{1,12})"
RANGE = re.compile(rf"{NUMBER}(?:\s*(?:[-–—]|\.\.|to)\s*{NUMBER})?")
OR_MORE = re.compile(rf"{NUMBER}\s*(?:\+|or (?:more|higher))")
OR_LESS = re.compile(rf"{NUMBER}\s*(?:[-–−]|or (?:less|lower))")
MOST_OUTCOMES = 30


def read_outcomes(written: Mapping[str, str], decoder: Decoder) -> list[Outcome]:
    report, outcomes = decoder.report, dict[str, Outcome]()
    for typed, name in written.items():
        place = decoder.key_places[f"reference.outcomes.{typed}"]
        if (results := _results(typed.lower())) is None:
            fix = (
                "Put the results first, as in 6: Good. Write 6, 4-5, 10+, 6 or less, true or false."
            )
            report.error(place, f"{quoted(typed)} is not a result or a range of them", fix)
            continue
        for earlier, each in outcomes.items():
            if max(results.start, each.results.start) < min(results.stop, each.results.stop):
                message = f"the outcomes {quoted(earlier)} and {quoted(typed)} overlap"
                report.error(place, message, "Give each result one name.")
        outcomes[typed] = Outcome(name, results, decoder.key_places["reference.outcomes"])
    for key, place in decoder.key_places.items():
        typed = key.removeprefix("reference.outcomes.")
        if typed != key and not written.get(typed):
            fix = "Write it as 6: Good. Put a name that has a comma in quotes."
            report.error(place, f"the outcome {quoted(typed)} has no name", fix)
    if len(outcomes) > MOST_OUTCOMES:
        message = f"the entry is over the limit of {MOST_OUTCOMES} outcomes"
        report.error(decoder.key_places["reference.outcomes"], message, "Use fewer.")
    return list(outcomes.values())


def _results(typed: str) -> range | None:
    if typed in scalars.SWITCH_WORDS:
        ends = [int(scalars.switch(typed))]
    elif found := RANGE.fullmatch(typed):
        ends = [scalars.whole(end) for end in found.groups() if end]
    elif found := OR_MORE.fullmatch(typed):
        ends = [scalars.whole(found[1]), LARGEST]
    elif found := OR_LESS.fullmatch(typed):
        ends = [-LARGEST, scalars.whole(found[1])]
    else:
        return None
    return range(min(ends), max(ends) + 1)
