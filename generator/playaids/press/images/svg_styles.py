"""Works out an SVG's CSS as a browser would, and leaves plain attributes in its place."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from playaids.press.images.svg_colours import printed_colour
from playaids.press.images.svg_fallback import SAVE_PLAIN, TO_PATHS, Notes
from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted

COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background"}
ONLY_IN_CSS = ("font", "font-kerning", "marker", "mix-blend-mode", "isolation")
MOVES = ("translate", "rotate", "scale")
"""Transforms that are properties of their own, in the order in which they apply."""
NOT_INHERITED = ("opacity", "stop-color", "stop-opacity", "clip-path", "mask", "filter")
KNOWN = re.compile(
    "(fill|stroke|stop|flood|font|marker|color)(-.*)?|lighting-color|background|opacity|display"
    "|visibility|overflow|clip-(path|rule)|mask(-type)?|filter|mix-blend-mode|isolation|paint-order"
    "|transform(-origin|-box)?|vector-effect|text-(anchor|decoration)|(letter|word)-spacing"
    "|.*-baseline|baseline-shift|writing-mode|direction|image-rendering|c?[xy]|r[xy]?|width|height"
)
"""The properties that are passed on."""
HARMLESS = re.compile(
    "-.*|(shape|text)-rendering|enable-background|cursor|pointer-events|user-select|transition.*"
    "|line-height|text-(align|indent|orientation|decoration-.*)|white-space.*|solid-.*|position"
    "|(max|min)-(width|height)|margin.*|padding.*|shape-.*|inline-size|unicode-bidi|vertical-align"
    "|block-progression|box-sizing|flex.*|top|left|z-index"
)
"""Those that do not change a still picture."""
ON_PAPER = re.compile(r"(only )?(all|screen)|\(prefers-color-scheme: ?light\)")
WEB_FONT = {
    "has a web font or an @import, which is left out": (
        f"To keep its lettering, convert text to paths: {TO_PATHS}."
    )
}
LONGEST_VALUE = 100_000
"""Variables that hold each other can double at every step."""

Declaration = tuple[bool, str, str]
"""Whether it is !important, its property and its value."""


def left_out(what: str) -> Notes:
    return {f"has {what}, which is left out": SAVE_PLAIN}


def would_be_wrong(what: str) -> Undrawable:
    """The fault of what cannot be left out, as shapes would move or hidden ones would show."""
    return Undrawable(f"has {what}, which cannot be drawn", SAVE_PLAIN)


def apply_styles(root: Element, ink: str) -> Notes:
    """Gives each element its styles as attributes, with colours in hex. Returns its warnings."""
    styles = _Styles()
    for sheet in root.iter("style"):
        styles.add_rules(tinycss2.parse_stylesheet(sheet.text or "", True, True))
    wrappers = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    styles.declared = {each.etree_element: styles.cascade(each) for each in wrappers}
    styles.apply(root, {}, ink)
    scopes = {each.get("id"): scope for each, scope in styles.scopes.items()}
    for use in root.iter("use"):
        if scopes.get(use.get("href", "")[1:], styles.scopes[use]) != styles.scopes[use]:
            styles.notes |= left_out("a CSS variable set for a <use>")
    return styles.notes


def _declarations(css: Any) -> Iterator[Declaration]:
    for each in tinycss2.parse_blocks_contents(css, True, True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            value = tinycss2.serialize(each.value).strip()
            yield each.important, "background" if name == "background-color" else name, value


def _resolved(css: str, variables: dict[str, str]) -> str:
    """The value with its variables filled in, and the light one of light-dark()."""
    if "var(" not in css and "light-dark(" not in css:
        return css
    parts = []
    for token in tinycss2.parse_component_value_list(css, True):
        if token.type != "function":
            parts.append(token.serialize())
            continue
        at = token.arguments.index(",") if "," in token.arguments else len(token.arguments)
        first, rest = map(tinycss2.serialize, (token.arguments[:at], token.arguments[at + 1 :]))
        if token.lower_name == "var":
            parts.append(variables.get(first.strip()) or _resolved(rest, variables))
        elif token.lower_name == "light-dark":
            parts.append(_resolved(first, variables))
        else:
            inside = _resolved(tinycss2.serialize(token.arguments), variables)
            parts.append(f"{token.name}({inside})")
    return "".join(parts).strip()[:LONGEST_VALUE]


class _Styles:
    def __init__(self) -> None:
        self.notes: Notes = {}
        self.declared: dict[Element, list[Declaration]] = {}
        self.scopes: dict[Element, dict[str, str]] = {}
        self._matcher = cssselect2.Matcher()

    def add_rules(self, rules: list[Any]) -> None:
        for rule in rules:
            if rule.type == "error":
                self.notes |= left_out("a broken style")
                continue
            head = tinycss2.serialize(rule.prelude).strip()
            if rule.type == "qualified-rule":
                try:
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, list(_declarations(rule.content)))
                except cssselect2.SelectorError:
                    self.notes |= left_out(f"a style for {quoted(head)}")
            elif rule.lower_at_keyword in ("import", "font-face"):
                self.notes |= WEB_FONT
            elif rule.lower_at_keyword == "media" and ON_PAPER.fullmatch(head):
                self.add_rules(tinycss2.parse_rule_list(rule.content or [], True, True))
            elif "dark" not in head and rule.lower_at_keyword != "charset":
                self.notes |= left_out(f"the style {quoted('@' + rule.at_keyword)}")

    def cascade(self, wrapper: Any) -> list[Declaration]:
        """All that is declared for an element, from the weakest to the strongest."""
        element = wrapper.etree_element
        found = [(False, name, value) for name, value in element.items() if KNOWN.fullmatch(name)]
        for _, _, pseudo_element, declarations in self._matcher.match(wrapper):
            found += [] if pseudo_element else declarations
        found += _declarations(element.get("style", ""))
        return sorted(found, key=lambda declaration: declaration[0])

    def apply(self, element: Element, variables: dict[str, str], ink: str) -> None:
        declared = [(name, value) for _, name, value in self.declared[element]]
        own = {name: value for name, value in declared if name.startswith("--")}
        for _ in range(min(len(own), 4)):  # One may use another that is declared after it.
            variables = variables | {name: _resolved(css, variables) for name, css in own.items()}
        self.scopes[element] = variables
        element.attrib = {
            name: value
            for name, value in element.items()
            if name not in ("style", "class") and not KNOWN.fullmatch(name)
        }
        if element.tag == "mask" and ink != "black":  # Its black and white say what shows.
            ink, declared = "black", [("fill", "black"), ("color", "black"), *declared]
        for name, value in declared:
            if not name.startswith("--"):
                self._set(element, name, _resolved(value, variables).strip(), ink)
        for child in element:
            self.apply(child, variables, ink)

    def _set(self, element: Element, name: str, value: str, ink: str) -> None:
        if name in MOVES:
            element.set(f"css-{name}", value)
        elif value == "inherit" and name in NOT_INHERITED:
            element.set(name, value)
        elif not KNOWN.fullmatch(name) or not re.fullmatch("[a-z-]+", name):
            if not HARMLESS.fullmatch(name) and value not in ("none", "normal", "0"):
                self.notes |= left_out(f"the style {quoted(name)}")
        elif value in ("", "inherit", "unset") or (name, value.lower()) == (
            "color",
            "currentcolor",
        ):
            element.attrib.pop(name, None)
        elif name in COLOURS:
            paint = re.fullmatch(r"(url\(.*?\)\s*|none$|context-\w+$)?(.*)", value, re.DOTALL)
            assert paint
            try:
                plain = paint[2] if paint[2] in ("", "none") else printed_colour(paint[2], ink)
                element.set(name, (paint[1] or "") + plain)
            except ValueError:
                self.notes |= left_out(f"the colour {quoted(value)}")
        elif name == "clip-path" and not value.startswith(("url(", "none")):
            raise would_be_wrong(f"the clip {quoted(value)}")
        else:
            element.set(name, value)
