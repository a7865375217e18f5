"""What comes out of the sandbox: a line of JSON for each call. A pupil's code may have written it all."""

import json
from fractions import Fraction
from typing import Any

from blockplay.course.marking.trial import Outcome, Trouble
from blockplay.course.marking.values import MAX_ITEMS, Other, brief

MAX_BYTES = 1_000_000
_MAX_DIGITS = 10_000
_DEEPEST = 20
_COLLECTIONS = {kind.__name__: kind for kind in (list, tuple, set, dict)}


class Unreadable(Exception):
    pass


def reply_of(outcome: Outcome) -> str:
    return json.dumps([_written(outcome.result), outcome.trouble])


def outcome_in(reply: bytes) -> Outcome:
    """It is made only of numbers, texts, bytes and collections of those."""
    try:
        match json.loads(reply):
            case [result, None]:
                return Outcome(_read(result, 0))
            case [_, [str(sentence), str(line), str(more), str(loop), str(culprit)]]:
                return Outcome(
                    trouble=Trouble(*(brief(each, str) for each in (sentence, line, more, loop, culprit)))
                )
    except (ValueError, TypeError, ZeroDivisionError, RecursionError) as error:
        raise Unreadable from error
    raise Unreadable


def _written(value: Any) -> Any:
    """`value` is `plain` already. One of the kit's objects goes as its text if it has one, as a move does."""
    kind: Any = type(value)
    if kind.__module__.startswith("blockplay.") and kind.__str__ is not object.__str__:
        return str(value)
    match value:
        case None | bool() | float() | str():
            return value
        case int():
            return ["int", hex(value)]
        case bytes():
            return ["bytes", value.hex()]
        case Fraction():
            return ["fraction", _written(value.numerator), _written(value.denominator)]
    for name, collection in _COLLECTIONS.items():
        if isinstance(value, collection):
            return [name, *map(_written, value.items() if isinstance(value, dict) else value)]
    return ["stub"] if value is ... else ["other", brief(value)]


def _read(data: Any, depth: int) -> Any:
    """Sizes are limited so that nothing is slow to build or to compare."""
    match data:
        case None | bool() | float() | str():
            return data
        case ["int", str(digits)] if len(digits) <= _MAX_DIGITS:
            return int(digits, 16)
        case ["bytes", str(digits)]:
            return bytes.fromhex(digits)
        case ["fraction", ["int", _] as above, ["int", _] as below]:
            return Fraction(_read(above, depth), _read(below, depth))
        case ["stub"]:
            return ...
        case ["other", str(text)]:
            return Other(text, str)
        case [str(name), *items] if name in _COLLECTIONS and len(items) <= MAX_ITEMS and depth < _DEEPEST:
            return _COLLECTIONS[name]([_read(item, depth + 1) for item in items])
    raise Unreadable
