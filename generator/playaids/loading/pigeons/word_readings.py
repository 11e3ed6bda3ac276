"""How a word list was read, in the form in which `check` shows a table."""

from collections import Counter

from playaids.loading.pigeons.word_files import Source
from playaids.loading.tables import Reading, Table, TableShape
from playaids.loading.tables.reading import Skipped
from playaids.problems import Report
from playaids.rules.dealing import Weighted


def as_table(source: Source, report: Report) -> Table:
    words = dict.fromkeys(source.lines.split())
    reasons = Counter(reason for _, _, reason in source.skipped)
    reading = Reading(TableShape("words"), source.place, report, entries=len(words))
    reading.skipped = [Skipped(*each) for each in source.skipped]
    reading.guesses = [
        f"{count:,} {'line is' if count == 1 else 'lines are'} no word ({reason})"
        for reason, count in reasons.most_common()
    ]
    return Table(Weighted.of(words, ()), (), "", [reading])
