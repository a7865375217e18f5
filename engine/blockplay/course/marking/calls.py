"""A call written as a line of Python, which a learner can paste into a cell to make it again."""

import ast
import copy
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import quoted
from blockplay.course.marking.values import is_literal

_failed: dict[str, "Call"] = {}


class Call(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    about: str = ""
    written: str = ""
    luck: tuple[Any, ...] = ()
    """The state of each source of chance among the arguments, as it was before the call."""

    def line(self, show: Callable[[Any], str]) -> str:
        """Nothing is cut short. Arguments that cannot be written out are kept, for the line to fetch."""
        if self.written:
            line = self.written
        elif is_literal(self.arguments):
            line = f"{self.name}({', '.join(_literal(each, show) for each in self.arguments)})"
        else:
            _failed[self.name] = self
            # Not translated: it is code.
            line = f'from {__name__} import failed_input; {self.name}(*failed_input("{self.name}"))'
        return f"{line}  # {_(self.about)}" if self.about else line


def luck_of(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(each.getstate() for each in arguments if isinstance(each, Random))


def failed_input(name: str) -> tuple[Any, ...]:
    """The arguments on which an exercise last failed, afresh each time, and with the same luck to come."""
    if name not in _failed:
        raise BadInput(
            _("No input is kept for {name}. Run its check again, and then this line.", name=quoted(name))
        )
    call = _failed[name]
    states = iter(call.luck)
    return tuple(
        _random_at(next(states)) if isinstance(each, Random) else own_copy(each) for each in call.arguments
    )


def own_copy(argument: Any) -> Any:
    """A source of chance must move on from call to call, and the kit's own records cannot be changed."""
    is_frozen = getattr(getattr(argument, "__dataclass_params__", None), "frozen", False)
    is_record = is_frozen or hasattr(argument, "_fields")
    if isinstance(argument, Random) or (is_record and type(argument).__module__.startswith("blockplay.")):
        return argument
    return copy.deepcopy(argument)


def _random_at(state: Any) -> Random:
    chance = Random()
    chance.setstate(state)
    return chance


def _literal(value: Any, show: Callable[[Any], str]) -> str:
    """As the exercise shows such values, if that is Python for this one."""
    with suppress(Exception):
        if ast.literal_eval(text := show(value)) == value and show is not repr:
            return text
    if isinstance(value, bytes) and not (value.isascii() and value.decode().isprintable()):
        return f'bytes.fromhex("{value.hex()}")'
    return repr(value)
