"""Jinja, set up so that a stranger's template can neither read other files nor run code."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from playaids.press.faults import Fault, PressError, Source

SOURCE_ATTRIBUTE = "_at"
FRAGMENT_TAG = "_once"
LONGEST_REPEAT = 100_000
LONGEST_OUTPUT = 200_000_000
MARKUP = re.compile(r"\n|<[A-Za-z][\w-]*|<(?=[\s\d=])|&(?:[A-Za-z]\w*;)?(?!#)")


class Folders:
    """Where templates and icons are looked up by name, the GM's own folder first."""

    def __init__(self, folders: Sequence[Path], read: Callable[[Path], str]) -> None:
        self.folders, self.read = folders, read

    def find(self, name: str) -> Path | None:
        for folder in self.folders:
            path = folder / name
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return path
        return None


class Templates:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._files: list[Path] = []
        self.fragments: dict[str, str] = {}
        self._references: dict[tuple[object, ...], Markup] = {}
        self._jinja = _Sandbox(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            extensions=[_SourceStamps],
            optimized=False,
            finalize=_printable,
        )
        self._jinja.files = self._files
        self._jinja.globals["once"] = lambda macro, *arguments: self._once(macro, arguments)
        for unrepeatable in (self._jinja.filters, self._jinja.globals):
            unrepeatable.pop("random", None)
            unrepeatable.pop("lipsum", None)

    def source(self, stamp: str) -> Source | None:
        found = re.fullmatch(r"(\d{1,4}):(\d{1,9})", stamp)
        if not found or int(found[1]) >= len(self._files):
            return None
        return Source(self._files[int(found[1])], int(found[2]))

    def render(self, name: str, context: Mapping[str, Any]) -> Iterator[str]:
        """The XML, a piece at a time, so that a huge deck is never held as text."""
        written = 0
        try:
            stream = self._jinja.get_template(name).stream(context)
            stream.enable_buffering(500)
            for chunk in stream:
                written += len(chunk)
                if written > LONGEST_OUTPUT:
                    raise OverflowError("it writes far too much")
                yield chunk
        except PressError:
            raise
        except Exception as error:  # An expression in a template can raise anything.
            raise PressError(self._fault(error, name)) from error

    def _once(self, macro: Any, arguments: tuple[object, ...]) -> Markup:
        """Stands for a macro's output, which is then rendered and parsed only the first time."""
        if not isinstance(macro, Macro):
            raise TypeError("once() takes a macro, then its arguments")
        key = (macro, *arguments)
        if key not in self._references:
            xml = str(macro(*arguments))
            number = str(len(self.fragments))
            self.fragments[number] = xml
            self._references[key] = Markup(f'<{FRAGMENT_TAG} number="{number}"/>')
        return self._references[key]

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._folders.find(name) if name.endswith(".xml") else None
        if path is None:
            return None
        self._files.append(path)
        return self._folders.read(path), str(path), None

    def _fault(self, error: Exception, name: str) -> Fault:
        known = {str(path) for path in self._files}
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in known]
        found = self._folders.find(name)
        source = Source(Path(frames[-1].filename), frames[-1].lineno) if frames else None
        source = source or (Source(found) if found else None)
        if isinstance(error, jinja2.TemplateNotFound):
            fix = "A template can use only .xml files inside the templates folders."
            return Fault(source, f'there is no template "{error.name}"', fix)
        message = getattr(error, "message", None) or str(error) or type(error).__name__
        return Fault(source, f"the template fails: {message}", "See docs/templates.md.")


def _printable(value: Any) -> Any:
    if not isinstance(value, str | int | float | Fraction | jinja2.Undefined):
        kind = "function" if callable(value) else type(value).__name__
        raise TypeError(f"a {kind} cannot be printed: call it, or name one of its parts")
    return value


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})
    files: list[Path]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(each) if hasattr(each, "__len__") else each for each in (left, right)]
        if operator == "**" or abs(sizes[0] * sizes[1]) > LONGEST_REPEAT:
            raise OverflowError("a template cannot use powers or huge products")
        return super().call_binop(context, operator, left, right)


class _SourceStamps(Extension):
    """Stamps each tag with its file and line, and lets & and &nbsp; be typed as in HTML."""

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        assert isinstance(self.environment, _Sandbox)
        file = self.environment.files.index(Path(stream.filename or ""))
        for token in stream:
            if token.type == "data":
                token = token._replace(value=_stamped(token.value, file, token.lineno))
            yield token


def _stamped(data: str, file: int, line: int) -> str:
    def replace(found: re.Match[str]) -> str:
        nonlocal line
        text = found[0]
        if text == "\n":
            line += 1
            return text
        if text[0] == "<" and len(text) > 1:
            return f'{text} {SOURCE_ATTRIBUTE}="{file}:{line}"'
        if len(text) > 1:
            from html import unescape

            text = unescape(text)
        return "".join(f"&#{ord(char)};" for char in text)

    return MARKUP.sub(replace, data)
