"""Page bodies to lay out, and readers of the text that the press laid out."""

from itertools import groupby

FILE = '<markdown src="notes.md"/>'
MIDDLE = 105


def groups(sheets):
    for page, sheet in enumerate(sheets):
        for x, y, group in sheet.front.placements[0].group.walk():
            yield page, x, y, group


def marks(sheets):
    """Each page's number with each of its texts, in reading order."""
    assert not [problem for *_, group in groups(sheets) for problem in group.problems]
    return [
        (page, text._replace(bounds=text.bounds.moved(x, y), baseline=round(y + text.baseline, 2)))
        for page, x, y, group in groups(sheets)
        for text in group.texts
    ]


def lines(texts):
    by_line = groupby(texts, lambda each: (each[0], each[1].baseline))
    return [" ".join(text.string.strip() for _, text in line) for _, line in by_line]


def flow(content, across=2):
    return f'<flow columns="{across}" gutter="6" gap="2">{content}</flow>'


def numbered(count, prefix="w"):
    return " ".join(f"{prefix}{number}" for number in range(count))
