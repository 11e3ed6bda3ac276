"""Changes a few characters of a <text>, across its styles: French spaces and soft hyphens."""

from collections.abc import Callable, Iterable, Iterator

from playaids.press.template.source_map import Mixed
from playaids.press.template.xml_tree import Element
from playaids.problems import derived
from playaids.text.fixed_words import without_region

Edit = tuple[int, int, str]
"""The start and end of a stretch, and what replaces it."""
LINE_BREAK, OBJECT = "\u2028", "\ufffc"


def spaced(element: Element, language: str) -> Element:
    """Returns the text with the spaces that its language sets around punctuation."""
    if without_region(language) != "fr":
        return element
    from playaids.text.french_spaces import french_spaces

    return retyped(element, lambda text: french_spaces(text, language))


def retyped(element: Element, edits: Callable[[str], Iterable[Edit]]) -> Element:
    """Returns the text with the edits that a function finds in the whole of it."""
    characters = list("".join(_strings(element)))
    found = list(edits("".join(characters)))
    for start, end, new in found:
        characters[start:end] = [""] * (end - start)
        characters[start - 1] += new  # In the style of what it follows.
    return _refilled(element, iter(characters)) if found else element


def _strings(element: Element) -> Iterator[str]:
    for part in element.content:
        if isinstance(part, str):
            yield part
        else:
            yield from (
                _strings(part) if part.content else [LINE_BREAK if part.tag == "br" else OBJECT]
            )


def _refilled(element: Element, characters: Iterator[str]) -> Element:
    content: list[Element | str] = []
    for part in element.content:
        if isinstance(part, str):
            text = "".join([next(characters) for _ in part])
            content.append(
                Mixed.of(text, part.parts) if isinstance(part, Mixed) else derived(text, part)
            )
        elif part.content:
            content.append(_refilled(part, characters))
        else:
            content += [part, *filter(None, [next(characters)[1:]])]
    return element.holding(content)
