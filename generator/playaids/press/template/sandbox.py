"""Renders templates, in a Jinja sandbox where they can neither read other files nor run code."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, wraps
from pathlib import Path
from types import CodeType
from typing import Any
from zlib import crc32

import jinja2
from jinja2 import Template
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.nodes import Concat
from jinja2.runtime import Context, Macro, markup_join
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from playaids.press.template import bytecode_cache
from playaids.press.template.language_filters import language_filters
from playaids.press.template.overlay import LINES_PER_LAYER, Layer, files_of, lowest, merged
from playaids.press.template.search_path import Folders
from playaids.press.template.source_map import Origins
from playaids.press.template.xml_tree import LAYOUTS
from playaids.problems import Cell, InputError, Located, Place, Problem, derived, quoted
from playaids.text.fixed_words import VARIABLE, FixedWords
from playaids.text.hidden_notes import secrets_of

SOURCE_ATTRIBUTE = "_at"
FRAGMENT_TAG = "_once"
TEXT_FILTERS = (
    *("capitalize", "center", "format", "join", "lower", "replace", "title", "trim", "truncate"),
    *("upper", "wordwrap"),
)
JINJAS_KEYWORDS = {"_loop_vars", "_block_vars"}
LONGEST_REPEAT = 100_000
LONGEST_OUTPUT = 200_000_000
MARKUP = re.compile(r"\n|<[A-Za-z][\w-]*|<(?=[\s\d=])|&(?:[A-Za-z]\w*;)?(?!#)")


class Templates(jinja2.BaseLoader):
    """The templates of one build. Builds share their compiled code, and nothing that changes."""

    def __init__(self, folders: Folders) -> None:
        self.folders, self.origins = folders, Origins()
        self.fragments: dict[str, str] = {}
        self.layouts: dict[str, tuple[int, Callable[[int], str]]] = {}
        """For each call of layouts(), how many there are, and what renders one."""
        self._files: dict[int, Path] = {}
        self._layers: dict[str, list[Path]] = {}
        self._references: dict[tuple[object, ...], Markup] = {}
        self.words = FixedWords.of_our_pages()
        """Those of the document that is being made."""
        self._jinja = _Sandbox(self.origins, self)
        # Also for a file that is imported without its context.
        self._jinja.globals[VARIABLE] = lambda key, **blanks: self.words(key, **blanks)
        self._jinja.globals["once"] = lambda macro, *arguments: self._once(macro, arguments)
        self._jinja.globals["layouts"] = lambda *arguments: self._layouts(*arguments)

    def load(self, environment: jinja2.Environment, name: str, globals: Any = None) -> Template:
        """Reads the name's files and gives them to Jinja, which asks once for each name."""
        today, paths = files_of(self.folders, name)
        if not paths:
            raise jinja2.TemplateNotFound(name)
        layers: list[Layer] = []
        for path in paths:
            stamped = str(path) if layers else today
            self._files[_number(stamped)], self._layers[str(path)] = path, [path]
            layers.append(Layer(stamped, str(path), self.folders.read_text(path)))
        self._layers[_filename(layers)] = paths
        return Template.from_code(environment, _compiled(*layers), globals or {})

    def layers(self, name: str) -> list[str]:
        """Returns a name for each of the documents that have this one, ours first."""
        return [lowest(name, n + 1) for n in range(len(files_of(self.folders, name)[1]))]

    def file(self, name: str) -> Path | None:
        """Returns the uppermost file of a template."""
        return next(reversed(files_of(self.folders, name)[1]), None)

    def source(self, stamp: str) -> Place | None:
        found = re.fullmatch(r"(\d{1,10}):(\d{1,9})", stamp)
        if not found or int(found[1]) not in self._files:
            return None
        return Place(self._files[int(found[1])], int(found[2]))

    def render(self, name: str, context: Mapping[str, Any]) -> Iterator[str]:
        """Yields the XML a piece at a time, so that a huge deck is never held as text."""
        written = 0
        try:
            stream = self._jinja.get_template(name).stream(context)
            stream.enable_buffering(500)
            for chunk in stream:
                written += len(chunk)
                if written > LONGEST_OUTPUT:
                    raise OverflowError("it writes far too much")
                yield chunk
        except InputError:
            raise
        except Exception as error:  # An expression in a template can raise anything.
            raise InputError(self._problem(error, name)) from error

    def _once(self, macro: Any, arguments: tuple[object, ...]) -> Markup:
        """Returns a tag that stands for a macro's output, which is rendered and parsed once."""
        if not isinstance(macro, Macro):
            raise TypeError("once() takes a macro, then its arguments")
        key = (macro, self.words.language, *arguments)
        if key not in self._references:
            xml = str(macro(*arguments))
            number = str(len(self.fragments))
            self.fragments[number] = xml
            self._references[key] = Markup(f'<{FRAGMENT_TAG} number="{number}"/>')
        return self._references[key]

    def _layouts(self, macro: Any, options: Iterable[object], *arguments: object) -> Markup:
        """Returns a tag that stands for a macro's output for each option, none rendered yet."""
        if not isinstance(macro, Macro):
            raise TypeError("layouts() takes a macro, a list, then the macro's other arguments")
        listed, number = list(options), str(len(self.layouts))

        def render(index: int) -> str:
            try:
                return str(macro(listed[index], *arguments))
            except InputError:
                raise
            except Exception as error:
                raise InputError(self._problem(error, "")) from error

        self.layouts[number] = len(listed), render
        return Markup(f'<{LAYOUTS} number="{number}"/>')

    def _problem(self, error: Exception, name: str) -> Problem:
        found = self.file(name) if name else None
        source = Place(found) if found else None
        for frame in traceback.extract_tb(error.__traceback__):
            if paths := self._layers.get(frame.filename):
                depth, line = divmod(frame.lineno or 0, LINES_PER_LAYER)
                source = Place(paths[min(depth, len(paths) - 1)], line)
        if isinstance(error, jinja2.TemplateNotFound):
            fix = (
                "A template can use only .xml files inside the templates folders. If this is an"
                " old copy of ours, move it away, and copy it again with `playaids template`."
            )
            return Problem(source, f'there is no template "{error.name}"', fix)
        message = getattr(error, "message", None) or str(error) or type(error).__name__
        message = message.replace("'dict object' has no attribute", "the row has no column or key")
        return Problem(source, f"the template fails: {message}", "See docs/templates.md.")


@lru_cache(maxsize=256)
def _compiled(*layers: Layer) -> CodeType:
    jinja, (name, file, text) = _Sandbox(Origins()), layers[0]
    if len(layers) == 1 and Path(file) == bytecode_cache.OURS / name:
        return bytecode_cache.compile_through_disk(jinja, name, file, text)
    return jinja.compile(merged(jinja, name, layers), name, _filename(layers))


def _filename(layers: Sequence[Layer]) -> str:
    return " under ".join(layer.file for layer in layers)


class _PlaceKeepingCompiler(CodeGenerator):
    def visit_Concat(self, node: Concat, frame: Frame) -> None:
        self.write("environment.joined((")
        for part in node.nodes:
            self.visit(part, frame)
            self.write(", ")
        self.write("))")


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja with our limits. Text that a template makes of a user's text keeps its place."""

    intercepted_binops = frozenset({"*", "**", "%"})
    code_generator_class = _PlaceKeepingCompiler

    def __init__(self, origins: Origins, loader: Templates | None = None) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            extensions=[_SourceStamps],
            optimized=False,
            finalize=self._printable,
        )
        self.origins = origins
        del self.filters["random"], self.globals["lipsum"]  # They would not repeat with a seed.
        self.filters["secrets"] = secrets_of
        self.filters |= language_filters(lambda: loader.words.language if loader else "en")
        for name in TEXT_FILTERS:
            self.filters[name] = self._keeping_places(self.filters[name])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%":
            return self._placed(left % right, [right])
        sizes = [len(each) if hasattr(each, "__len__") else each for each in (left, right)]
        if operator == "**" or abs(sizes[0] * sizes[1]) > LONGEST_REPEAT:
            raise OverflowError("a template cannot use powers or huge products")
        return super().call_binop(context, operator, left, right)

    def call(self, context: Context, callee: Any, /, *arguments: Any, **named: Any) -> Any:
        once: Any = self.globals["once"]
        if callee is once and named.keys() <= JINJAS_KEYWORDS:
            return once(*arguments)  # A deck's commonest call, and our own: it needs no checks.
        result = super().call(context, callee, *arguments, **named)
        owner = getattr(callee, "__self__", None)
        return self._placed(result, [owner]) if isinstance(owner, Located) else result

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Reads `obj.attribute`. A row's column called "items" is not the dictionary's method."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        if isinstance(obj, tuple) and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)  # A named tuple's field is never private.
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Reads `obj[argument]`. A cell that is none of the keys is its row's fault."""
        if isinstance(argument, Cell) and type(obj) is dict and argument not in obj:
            message = f"the template does not know {quoted(argument)}"
            fix = f"Type one of these, in the same letter case: {', '.join(map(str, obj))}."
            # Raised only when the value is used, so that `default` still works.
            fault: Any = lambda _: InputError(Problem(argument.place, message, fix))  # noqa: E731
            return self.undefined(message, exc=fault)
        return super().getitem(obj, argument)

    def joined(self, parts: Sequence[Any]) -> Any:
        return self._placed(markup_join(parts), parts)

    def _printable(self, value: Any) -> Any:
        if type(value) is Markup:
            return value
        if isinstance(value, Located) and (value or secrets_of(value)):
            return self.origins.tag(value) + str(value)
        if not isinstance(value, str | int | float | Fraction | jinja2.Undefined):
            kind = "function" if callable(value) else type(value).__name__
            raise TypeError(f"a {kind} cannot be printed: call it, or name one of its parts")
        return value

    def _keeping_places(self, text_filter: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(text_filter)
        def filtered(*arguments: Any, **named: Any) -> Any:
            return self._placed(text_filter(*arguments, **named), arguments)

        return filtered

    def _placed(self, made: Any, inputs: Sequence[Any]) -> Any:
        if not isinstance(made, str) or not made:
            return made
        parts = [p for each in inputs for p in (each if type(each) in (list, tuple) else [each])]
        text = derived(made, *parts)
        if isinstance(made, Markup) and isinstance(text, Located):
            return Markup(self.origins.tag(text)) + made
        return text


class _SourceStamps(Extension):
    """Stamps each tag with its file and line, and lets & and &nbsp; be typed as in HTML."""

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        file = _number(stream.name or "")
        for token in stream:
            if token.type == "data":
                token = token._replace(value=_stamped(token.value, file, token.lineno))
            yield token


def _number(name: str) -> int:
    """Returns a file's number in stamps. It is compiled in, so it depends on the name alone."""
    return crc32(ascii(name).encode())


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
