"""Signs in the entries' text: another column may hold them, or they carry numbers or markup."""

import re
from collections import Counter
from statistics import median

from playaids.loading.formats.markdown_rows import STRUCK
from playaids.loading.tables.entries import MARKUP, is_pointer
from playaids.loading.tables.prose import NOTE
from playaids.loading.tables.readers.lists import CELLS, COUNT_FIRST, COUNT_LAST
from playaids.loading.tables.readers.numbering import LEADING
from playaids.loading.tables.reading import Answer, Doubt, Reading
from playaids.loading.tables.rolls import ROLL, follows_on, has_ranges, sound_spans
from playaids.loading.tables.weights import are_counts
from playaids.loading.tables.words import heading, is_headed
from playaids.problems import quoted

ANY_ROLL = re.compile(ROLL)
AS_READ: Answer = ("as they stand", {"as_typed": False})
AS_TYPED: Answer = ("each line as typed", {"as_typed": True})


def other_columns(reading: Reading) -> Doubt | None:
    """A column of text that nothing used may hold the entries, or the rest of them."""
    shape, head = reading.shape, reading.head
    texts = [x for x in reading.spare if not are_counts([row.cell(x) for row in reading.body])]
    if not (texts and head.filled and reading.columns):
        return None
    read = reading.columns[0]
    keep = (f"under {quoted(read)}", reading.column(read))
    for row in reading.body:
        if row.width - 1 in texts and row.width > head.width:
            message = f"{quoted(row.filled[-1])} is in a column with no heading"
            edit = "Give every column a heading, and put text that holds the separator in quotes."
            return Doubt(row.line, message, [keep], ["column", "weights"], edit)
    rivals = [head.cell(x) for x in texts if head.cell(x) and not is_headed(head.cell(x), "aside")]
    if shape.is_group(read):
        rivals = [each for each in rivals if not shape.is_neighbour(each)]
        keep = (f"under {' and '.join(map(quoted, reading.columns))}", {"header": True})
    elif shape.is_own(read):
        is_long = median(len(draft.text.split()) for draft in reading.drafts) > 5
        is_exact = heading(read) in shape.own_headings[:3]
        rivals = [x for x in rivals if is_headed(x, "entry") and is_long and not is_exact]
    else:  # Under "Name" may be people, and not this table.
        is_named = shape.is_own(reading.place.file.stem) or reading.is_picked
        is_plain = is_named or len(shape.columns) > 1 or not shape.is_neighbour(read)
        rivals = [] if is_plain else rivals
    message = (
        f"the {shape.name} may be under {quoted(read)} or {quoted(rivals[0])}" if rivals else ""
    )
    answers = [keep, *((f"under {quoted(each)}", reading.column(each)) for each in rivals)]
    return Doubt(head.line, message, answers, ["column", *keep[1]]) if rivals else None


def numbers_in_entries(reading: Reading) -> Doubt | None:
    """Most entries start or end with what may be a roll or a count, or lost one of their own."""
    drafts = reading.drafts
    if not reading.is_list or reading.option("as_typed") or len(drafts) < 2:
        return None
    if any(draft.roll for draft in drafts):
        typed = [reading.typed.get(draft.line, "").strip() for draft in drafts]
        is_plain = not (reading.named_die or has_ranges(reading.spans) or len(drafts) > 3)
        if not (is_plain and _are_amounts([COUNT_FIRST.fullmatch(text) for text in typed])):
            return None
        message = f"the number in {quoted(typed[0])} may be its roll, or part of the entry"
        return Doubt(drafts[0].line, message, [AS_TYPED, ("rolls", AS_READ[1])], ["as_typed"])
    for column, counted in ((1, COUNT_FIRST), (2, COUNT_LAST)):
        found = [(draft, x) for draft in drafts if (x := counted.fullmatch(draft.text))]
        is_series = len({x["text"] for _, x in found}) * 2 <= len(found)  # Room 1, Room 2.
        if (
            len(found) * 2 > len(drafts)
            and not is_series
            and not _are_amounts([x for _, x in found])
        ):
            message = f"the number in {quoted(found[0][0].text)} may say how often it comes"
            answers: list[Answer] = [("the numbers say how often", {"weights": column}), AS_READ]
            return Doubt(found[0][0].line, message, answers, ["weights", "as_typed"])
    rolls = [(draft, x) for draft in drafts if (x := LEADING.fullmatch(draft.text))]
    is_rolls = has_ranges(sound_spans([x[1] for _, x in rolls])) or all(x[2] for _, x in rolls)
    inside = sound_spans([x[0] for draft in drafts if (x := ANY_ROLL.search(draft.text))])
    is_run = len(inside) == len(drafts) > 2 and has_ranges(inside) and follows_on(inside)
    if is_run or (len(rolls) * 3 > len(drafts) * 2 and is_rolls):
        first = rolls[0][0] if rolls else drafts[0]
        message = f"{quoted(first.text)} may hold a roll, which was not read as one"
        edit = "If they are rolls, start each line with one, in rising order."
        return Doubt(first.line, message, [AS_READ], ["as_typed"], edit)
    return None


def _are_amounts(found: list[re.Match[str] | None]) -> bool:
    """Whether the numbers count what follows, as in "1 egg", "2 candles" and "10 foot pole"."""
    agree = []
    for each in found:
        if not each or not each.string.startswith(f"{each['count']} {each['text']}"):
            return False
        words = re.findall(r"[^\W\d]+", each["text"])[:3]
        is_many = any(re.search(r"[^s]s$", x) or is_headed(x, "units") for x in words)
        agree.append(is_many or each["count"] == "1")
        if each["count"] == "1" and len(words) == 1 and is_many:
            return False
    return sum(agree) * 3 > len(agree) * 2


def lines_split_or_joined(reading: Reading) -> Doubt | None:
    """A line gave several entries, or was joined to the one above, where it might stand alone."""
    drafts = reading.drafts
    if not reading.is_list or reading.option("as_typed"):
        return None
    for line, text in reading.joined:
        is_tail = not text[0].isupper() or reading.typed.get(line, " ")[0].isspace()
        above = reading.typed.get(line - 1, "").rstrip()
        if (
            NOTE.match(text)
            or not (is_tail or len(above) > 40)
            or above.endswith((".", "!", "?")) > is_tail
        ):
            message = f"{quoted(text)} may be the rest of the entry above it, or a note"
            kept = [*reading.header_lines, *(draft.line for draft in drafts)]
            without = reading.only(kept, (x for x, _ in reading.joined))
            answers = [("joined", AS_READ[1]), ("without such lines", without)]
            return Doubt(line, message, answers, ["as_typed", "lines"])
    parts = Counter(draft.line for draft in drafts if draft.is_bare)
    typed = [reading.typed.get(line, "").strip() for line in parts]
    is_wrapped = all(text.endswith((",", ";")) for text in typed[:-1])
    is_short = all(len(draft.text.split()) <= 4 for draft in drafts)
    is_names = all(draft.text[:1].isupper() for draft in drafts) or ":" in "".join(typed[:1])
    if max(parts.values(), default=1) > 1 and not (is_short and (is_wrapped or is_names)):
        message = f"{quoted(typed[0])} may be one entry, or several"
        return Doubt(drafts[0].line, message, [("split", AS_READ[1]), AS_TYPED], ["as_typed"])
    if len(drafts) == 1 and re.fullmatch(r"[^\s,;]+[,;] ?[^\s,;]+", drafts[0].text):
        message = f"{quoted(drafts[0].text)} may be one entry, or two"
        return Doubt(drafts[0].line, message, [("split", AS_READ[1]), AS_TYPED], ["as_typed"])
    if len(drafts) > 1 and all(CELLS.search(draft.text) for draft in drafts):
        message = f"every line has two parts, as in {quoted(drafts[0].text)}"
        answers = [AS_READ, *((f"only part {n}", reading.column(n)) for n in (1, 2))]
        return Doubt(drafts[0].line, message, answers, ["as_typed"])
    return None


def markup(reading: Reading) -> Doubt | None:
    """An entry carries another program's markup, or points to another table."""
    if "as_typed" in reading.keys and not reading.lines:
        return None
    drafts = [x for x in reading.drafts if not STRUCK.fullmatch(x.text)]
    is_typed_in = reading.suffix in (".yaml", ".yml")
    links = [x for x in drafts if "[[" in reading.typed.get(x.line, "") and reading.suffix == ".md"]
    lone = [x for x in links if f"[[{x.text}]]" in reading.typed[x.line] and len(drafts) > 2]
    pointers = [x for x in drafts if is_pointer(x, reading)] + (lone if len(links) == 1 else [])
    is_rows = reading.is_list or (bool(reading.body) and reading.suffix != ".json")
    keep: Answer = ("as typed", {"as_typed": True})
    if is_rows:
        held = {*reading.header_lines, *(x.line for x in reading.drafts)}
        held |= {line for line, _ in reading.joined}
        keep = ("as typed", reading.only(held))
    if pointers:
        without = reading.only(held - {x.line for x in pointers}) if is_rows else AS_READ[1]
        message = f"{quoted(pointers[0].text)} points to another table or roll"
        return Doubt(
            pointers[0].line, message, [("without it", without), keep], ["lines", "as_typed"]
        )
    if marked := [x for x in reading.sources if MARKUP.search(x.name) and not is_typed_in]:
        message = f"{quoted(marked[0].name)} holds markup, which would print as typed"
        answers = [("without the markup", AS_READ[1]), keep]
        return Doubt(marked[0].place.line, message, answers, ["as_typed", "lines"])
    return None
