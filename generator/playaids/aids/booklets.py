"""Lays an aid out as a booklet, followed by what it has on whole sheets."""

from playaids.aids.catalog import Context
from playaids.press.compose import ON_WHOLE_SHEETS, WHOLE_SHEETS, Press, is_bound
from playaids.press.impose.booklet import PAGES_ON_A_SHEET, flip_for, folded, half_of
from playaids.press.model.sheets import Paper, Printer, Section
from playaids.problems import Advice, Choice, UsageError
from playaids.text.fixed_words import words_in

SPARE_PAGE = "shared/booklet-notes.xml"
UNFOLDED = Choice({"printer.booklet": ""}, "Print whole pages, with no booklet")


def check_paper(paper: Paper, printer: Printer) -> None:
    """Refuses a paper too small for these choices."""
    if printer.booklet and paper.is_small:
        message = f"a booklet cannot be folded from {paper.name} paper"
        fix = "Name the whole sheet, as in --paper a4: it is folded in half."
        raise UsageError(message, Advice(fix, setting="paper", mends=[*ON_WHOLE_SHEETS, UNFOLDED]))
    if printer.large_print and paper.is_small:
        message = f"large print does not fit on {paper.name} paper"
        raise UsageError(message, WHOLE_SHEETS)
    if printer.large_print and printer.booklet and half_of(paper).is_small:
        message = f"large print does not fit on half a sheet of {paper.name} paper"
        fix = "Leave out --booklet, or use --paper tabloid or a3."
        mends = [UNFOLDED, Choice({"printer.large_print": ""}, "Make the booklet in usual print")]
        raise UsageError(message, Advice(fix, setting="printer.large_print", mends=mends))


def lay_out_booklet(press: Press, template: str, variables: Context) -> list[Section]:
    """Returns the booklet and then the whole sheets, or nothing if it has no pages to bind."""
    printer = press.printer._replace(fillable=False)
    flip = flip_for(printer)
    if printer.duplex.endswith("-edge") and printer.duplex != flip:
        # An offset that was measured on one flip misleads on another.
        printer = printer._replace(duplex=flip, back_offset=(0, 0))
    half = press.refitted(printer, half_of(press.paper))
    bound = half.compose(template, variables, only=is_bound)
    if not (pages := [sheet.front.placements[0].group for sheet in bound.sheets]):
        return []
    if spare := -len(pages) % PAGES_ON_A_SHEET:
        pages += [half.compose(SPARE_PAGE, variables).sheets[0].front.placements[0].group] * spare
    booklet = bound._replace(paper=press.paper, sheets=list(folded(pages, press.paper, flip)))
    whole = press.refitted(printer, press.paper)
    loose = whole.compose(template, variables, only=lambda part: not is_bound(part))
    label = words_in(variables)["whole_sheets"] + ": "
    return [booklet, loose._replace(label=label)] if loose.sheets else [booklet]
