"""Jinja's filters for sorting and capitals, in the language of the document."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from jinja2 import pass_context
from jinja2.filters import FILTERS, make_multi_attrgetter
from jinja2.runtime import Context
from markupsafe import Markup

from playaids.text import alphabets


def language_filters(language: Callable[[], str]) -> dict[str, Callable[..., Any]]:
    """Returns them by name. Each takes the context only so that Jinja does not run it early."""

    def collated(value: Any) -> Any:
        return alphabets.sort_key(language())(value) if isinstance(value, str) else value

    @pass_context
    def sort(
        context: Context,
        value: Iterable[Any],
        reverse: bool = False,
        case_sensitive: bool = False,
        attribute: str | int | None = None,
    ) -> list[Any]:
        each = None if case_sensitive else collated
        key = make_multi_attrgetter(context.environment, attribute, postprocess=each)
        return sorted(value, key=key, reverse=reverse)

    @pass_context
    def dictsort(
        context: Context,
        value: Mapping[Any, Any],
        case_sensitive: bool = False,
        by: str = "key",
        reverse: bool = False,
    ) -> list[Any]:
        if by not in ("key", "value"):
            raise ValueError('dictsort sorts by "key" or "value"')
        return sort(context, value.items(), reverse, case_sensitive, int(by == "value"))

    @pass_context
    def groupby(
        context: Context,
        value: Iterable[Any],
        attribute: str | int,
        default: Any = None,
        case_sensitive: bool = False,
    ) -> list[Any]:
        jinjas: Any = FILTERS["groupby"]
        groups = jinjas(context.environment, value, attribute, default, case_sensitive)
        return sort(context, groups, False, case_sensitive, 0)

    def recasing(name: str) -> Callable[..., str]:
        ours: Callable[[str, str], str] = getattr(alphabets, name)

        @pass_context
        def recased(context: Context, value: object) -> str:
            made = ours(str(value), language())
            return Markup(made) if isinstance(value, Markup) and name != "title" else made

        return recased

    cases = {name: recasing(name) for name in ("upper", "lower", "capitalize", "title")}
    return {"sort": sort, "dictsort": dictsort, "groupby": groupby, **cases}
