"""Typed records as plain data, which JSON can carry, and back. It is for our own data, and checks nothing."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeAlias, Union, get_args, get_origin, get_type_hints

Plain: TypeAlias = Any
"""None, a truth value, a number, a text, or a list or dict of these."""


class Spelling(NamedTuple):
    """How a class with no fields to go by is written: as a value of the type `like`."""

    like: Any
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


class Codec:
    """Knows named tuples, collections, enums and fractions by itself, and other classes by `spellings`."""

    def __init__(self, spellings: Mapping[type, Spelling] | None = None) -> None:
        self._spellings = {Fraction: Spelling(str, write=str, read=Fraction), **(spellings or {})}
        self._reader = cache(self._new_reader)

    def write(self, value: Any) -> Plain:
        if value is None or isinstance(value, str | int | float):
            return value
        if spelling := self._spellings.get(type(value)):
            return self.write(spelling.write(value))
        if isinstance(value, Enum):
            return value.name
        if hasattr(value, "_asdict"):
            value = value._asdict()
        if isinstance(value, Mapping):
            return {key: self.write(each) for key, each in value.items()}
        # A set's own order could tell how it came about.
        return [self.write(each) for each in (sorted(value) if isinstance(value, frozenset) else value)]

    def read(self, kind: Any, data: Plain) -> Any:
        return self._reader(kind)(data)

    def _new_reader(self, kind: Any) -> Callable[[Plain], Any]:
        origin, inside = get_origin(kind), get_args(kind)
        if spelling := self._spellings.get(kind):
            return lambda data: spelling.read(self.read(spelling.like, data))
        if origin in (Union, UnionType):
            # The first of several types stands for them all, as in `Fraction | int`.
            read = self._reader(next(each for each in inside if each is not NoneType))
            return lambda data: None if data is None else read(data)
        if origin is tuple and ... not in inside:
            return lambda data: tuple(map(self.read, inside, data))
        if origin in (tuple, Sequence, frozenset):
            collection, read = frozenset if origin is frozenset else tuple, self._reader(inside[0])
            return lambda data: collection(map(read, data))
        if isinstance(kind, type) and issubclass(kind, Enum):
            return kind.__getitem__
        if hasattr(kind, "_fields"):
            fields = {name: self._reader(hint) for name, hint in get_type_hints(kind).items()}
            return lambda data: kind(**{name: read(data[name]) for name, read in fields.items()})
        return lambda data: data
