"""What a learner's result means, whichever type it came in, and whether that is what was wanted."""

import math
import operator
from collections import UserString
from collections.abc import Callable, Iterable, Mapping, Set, Sized
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from numbers import Rational, Real
from typing import Any, NamedTuple

from blockplay.base.language import _
from blockplay.base.text import one_line

MAX_ITEMS = 10_000
MAX_SHOWN = 200
_DEEPEST = 6
_SIMPLE = frozenset({type(None), type(...), bool, int, float, str, bytes})
# numpy's float32 holds seven digits.
_CLOSE = 1e-6


class Endless(Exception):
    """A result that goes on giving items."""


class Other:
    """Stands for a value of no kind that an exercise asks for. It is equal to nothing."""

    def __init__(self, value: Any, show: Callable[[Any], str] = repr) -> None:
        self._text = brief(value, show)

    def __repr__(self) -> str:
        return self._text


class Verdict(NamedTuple):
    agrees: bool
    note: str = ""
    """Why a result that looks right is not."""


def plain(value: Any, like: Any = None, depth: int = 0) -> Any:
    """The same meaning in Python's own types or the kit's, so that using it runs none of the learner's code.

    `like` is the sort of thing that is wanted: it tells whether an array of small numbers is bytes.
    """
    kind: Any = type(value)
    if kind in _SIMPLE:
        return value
    if depth > _DEEPEST:
        return Other(value)
    if kind.__module__.startswith("blockplay.") and not isinstance(value, tuple):
        return value
    if isinstance(value, tuple):
        parts = tuple.__getitem__(value, slice(MAX_ITEMS))
        items = [part if type(part) in _SIMPLE else plain(part, depth=depth + 1) for part in parts]
        return tuple.__new__(_record_behind(kind), items)
    if isinstance(value, str | UserString):
        return str.__str__(value.data if isinstance(value, UserString) else value)
    if isinstance(value, bytes | bytearray | memoryview) or (isinstance(like, bytes) and _holds_bytes(value)):
        return memoryview(value).tobytes()
    if isinstance(value, Sized) and _is_long(value):
        return Other(value)
    if hasattr(kind, "tolist"):  # numpy's arrays and single values, and those of libraries like it.
        listed = value.tolist()
        if type(listed) is not kind:
            return plain(listed, depth=depth + 1)
    if isinstance(value, Iterable):
        return _collection(value, depth + 1)
    return _number(value)


def compared(result: Any, expected: Any, *, takes_floats: bool = False) -> Verdict:
    """Are two plain values the same, but for a float's rounding and a list in place of a tuple?"""
    if isinstance(expected, list | tuple):
        if isinstance(result, set) and all(item in expected for item in result):
            return Verdict(False, _("A set has no order, and here the order matters. Return a list."))
        if not isinstance(result, list | tuple) or len(result) != len(expected):
            return Verdict(False)
        each = [compared(*pair, takes_floats=takes_floats) for pair in zip(result, expected, strict=True)]
        return min(each, default=Verdict(True))
    if isinstance(result, bool) and not isinstance(expected, bool):
        return Verdict(False, _("Return a number, and not True or False.") if result == expected else "")
    if isinstance(expected, float) and isinstance(result, int | float | Fraction):
        return Verdict(math.isclose(result, expected, rel_tol=_CLOSE, abs_tol=1e-12))
    if isinstance(expected, int) and isinstance(result, float) and result == expected and not takes_floats:
        return Verdict(False, _("A float is not exact enough here. Return a whole number, which is an int."))
    return Verdict(bool(result == expected))


def is_literal(value: Any) -> bool:
    """Is it of a modest size, and does its `repr` make it again with nothing imported?"""
    parts = [value]
    for part in parts:
        kind = type(part)
        if kind in (list, tuple, set, frozenset, dict):
            if len(parts) + len(part) > MAX_ITEMS:
                return False
            parts += part.items() if kind is dict else part
        elif kind not in {*_SIMPLE, bytearray, range} or (kind is float and not math.isfinite(part)):
            return False
    return True


def brief(value: Any, show: Callable[[Any], str] = repr) -> str:
    """A value, short enough for a message."""
    for write in (show, repr):
        with suppress(Exception):
            text = str.__str__(write(value))
            # An address differs from run to run, and tells a learner nothing.
            if " at 0x" not in text:
                return one_line(f"{text[:MAX_SHOWN]}…" if len(text) > MAX_SHOWN else text)
    return f"<{type(value).__name__}>"


@lru_cache(32)
def _record_behind(kind: type) -> Any:
    """A move stays a move. Any other kind of tuple is just a tuple."""
    return next((each for each in kind.__mro__ if each.__module__.startswith("blockplay.")), tuple)


def _holds_bytes(value: Any) -> bool:
    with suppress(TypeError, ValueError), memoryview(value) as view:
        return view.format == "B" and view.ndim == 1
    return False


def _is_long(value: Sized) -> bool:
    try:
        return len(value) > MAX_ITEMS
    except TypeError:  # An array that holds a single value.
        return False
    except OverflowError:
        return True


def _collection(value: Iterable[Any], depth: int) -> Any:
    source = iter(value)
    try:
        items = [plain(item, depth=depth) for item in islice(source, MAX_ITEMS + 1)]
    finally:
        with suppress(RuntimeError):  # A generator's last lines must run now, while they are watched.
            getattr(source, "close", tuple)()
    if len(items) > MAX_ITEMS:
        raise Endless
    with suppress(TypeError):
        # A dict's keys are a Set too, but they have an order.
        if isinstance(value, set | frozenset):
            return set(items)
        if isinstance(value, Mapping) and not isinstance(value, Set):
            return {key: plain(value[key], depth=depth) for key in items}
    return items


def _number(value: Any) -> Any:
    with suppress(TypeError, ValueError, OverflowError):
        if hasattr(value, "__index__"):
            return operator.index(value)
        if isinstance(value, Rational | Decimal):
            parts = (
                value.as_integer_ratio()
                if isinstance(value, Decimal)
                else (value.numerator, value.denominator)
            )
            exact = Fraction(*map(operator.index, parts))
            return exact.numerator if exact.denominator == 1 else exact
        if isinstance(value, Real):
            return float(value)
    return Other(value)
