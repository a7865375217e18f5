"""Checks on what a learner's program hands to the public functions."""

import operator
import os
from math import inf
from numbers import Real
from pathlib import Path
from typing import Any, TypeVar

from blockplay.base.errors import BadInput
from blockplay.base.language import _, with_places
from blockplay.base.text import quoted, suggestion

T = TypeVar("T")


def plain_int(value: Any) -> Any:
    """An integer of any type, such as numpy's, as Python's own. A bool, and all else, stays as it is."""
    try:
        return value if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return value


def whole(value: object, refusal: str, least: float = 0, most: float = inf) -> int:
    """A whole number within limits. `refusal` may hold {found}, {least} and {most}."""
    number = plain_int(value)
    if isinstance(number, int) and least <= number <= most:
        return int(number)
    raise refused(value, refusal, least=least, most=most)


def proportion(value: Any, refusal: str) -> float:
    """A number from 0 to 1. `refusal` may hold {found}."""
    number: Any = plain_int(value)
    if isinstance(number, Real) and not number < 0 and number <= 1:
        return float(number)
    raise refused(value, refusal)


def file_path(value: Any, refusal: str) -> Path:
    """A file's name or path, in which ~ is the home folder. `refusal` may hold {found}."""
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not (isinstance(name, str) and name):
        raise refused(value, refusal)
    return Path(with_home(name))


def with_home(path: str) -> str:
    """With ~ as the home folder. Unlike pathlib's, this raises nothing for a name such as "~game.json"."""
    return path if "\0" in path else os.path.expanduser(path)  # noqa: PTH111


def refused(value: object, refusal: str, **limits: float) -> BadInput:
    """`refusal` has been through `_`, which leaves its places for us to fill."""
    message = with_places(refusal, {"found": quoted(value), **limits})
    # The message alone would refuse "3" and seem to ask for 3.
    if isinstance(value, str) and value.strip().replace(".", "", 1).isdecimal():
        return BadInput(" ".join([message, _("That is text: write a number without quotation marks.")]))
    return BadInput(message)


class NoSuchName(BadInput, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])  # A KeyError would put it in quotation marks.


class ByName(dict[str, T]):
    """A dict that answers a wrong name with the nearest right one."""

    def __missing__(self, name: object) -> T:
        nearest = suggestion(quoted(name)[1:-1], self)
        raise NoSuchName(
            _("Nothing here is called {name}. {suggestion}", name=quoted(name), suggestion=nearest)
        )
