"""The language that is being spoken, and the calls that put a message into it.

    _("{name} has won.", name=name)
    ngettext("{count} card is left.", "{count} cards are left.", len(pile))

A message is a whole sentence with named places. It is looked up when it is shown, and never on import: one
that stands in a constant is marked with `N_`, and goes through `_` where it is used.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from gettext import NullTranslations
from numbers import Number
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

PLACE = re.compile(r"\{(\w+)(?::([^{}\s]+))?\}")
"""Such as {name} or {count:,}. Unlike `str.format`, it gives a translation no way into an object."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    """As its speakers call it."""
    thousands: str = ","
    decimal: str = "."
    translations: NullTranslations = field(default_factory=NullTranslations, repr=False)
    folders: tuple[Path, ...] = ()
    """The kit's, and then a class's, whose words come first."""
    faults: tuple[str, ...] = ()
    """Why English shows in place of something that these folders hold."""
    note: str = ""
    """What its readers should know, such as who has checked it."""


ENGLISH = Language("en", "English")  # Not translated.

_usual = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def spoken() -> Language:
    return _for_now.get() or _usual


def speak(language: Language) -> None:
    """From now on, in this process. It is for a notebook, whose cells we cannot wrap in `speaking`."""
    global _usual
    _usual = language


def speak_in_this_task(language: Language) -> None:
    """Until it ends, and in those that it starts. It is for a request, which we cannot wrap."""
    _for_now.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For this thread or task alone, so that one process can answer each person in their own language."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def _(message: str, /, **places: object) -> str:
    return with_places(spoken().translations.gettext(message) if message else "", places)


def ngettext(one: str, many: str, count: Any, /, **places: object) -> str:
    """The form that suits `count`, which also fills {count}. A fraction counts as two."""
    whole = int(count) if count == int(count) else 2
    return with_places(spoken().translations.ngettext(one, many, whole), {"count": count} | places)


def pgettext(context: str, message: str, /, **places: object) -> str:
    """For words that mean something else elsewhere, as "Mine" does."""
    return with_places(spoken().translations.pgettext(context, message) if message else "", places)


def N_(message: str) -> str:
    return message


def N_ngettext(one: str, many: str) -> tuple[str, str]:
    return N_(one), N_(many)


def N_pgettext(_context: str, message: str) -> str:
    return N_(message)


def numeral(value: object, spec: str = ",") -> str:
    """As `format` writes a number, with the language's own marks for thousands and decimals."""
    return with_own_marks(format(value, spec)) if isinstance(value, Number) else format(value, spec)


def with_own_marks(digits: str) -> str:
    """A number that is written as in English, such as "1,234.5"."""
    language = spoken()
    if language is ENGLISH:
        return digits
    return digits.translate({ord(","): language.thousands, ord("."): language.decimal})


def cache_by_language(most: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result has words in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=most)
        def cached(_language: Language, /, *arguments: Any, **keywords: Any) -> T:
            return function(*arguments, **keywords)

        return wraps(function)(lambda *arguments, **keywords: cached(spoken(), *arguments, **keywords))

    return decorate


def with_places(message: str, places: Mapping[str, object]) -> str:
    """With no places given, braces are left as they are."""
    if not places:
        return str(message)
    return PLACE.sub(lambda found: numeral(places[found[1]], found[2] or ""), message)
