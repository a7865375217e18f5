"""A project's steps: exercises whose seen and unseen cases are made in the same way."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from random import Random
from typing import Any

from blockplay.base.language import cache_by_language
from blockplay.course.marking.exercises import Case, Exercise

LONGEST_CALL = 1100
"""In characters. A longer one would push the hint out of sight, so its line fetches the arguments."""


class Step(Exercise):
    def arguments(self, number: int) -> tuple[Any, ...]:
        """Those of a case, for a learner to try their function on."""
        return deepcopy(list(self.cases())[number].arguments)


def step(name: str, make: Callable[[Random], Iterable[Case]], hint: str, *, home: str, **fields: Any) -> Step:
    """`home` is the module that holds the step, under its name in capitals."""

    def fetched(number: int, case: Case) -> Case:
        if len(repr(case.arguments)) <= LONGEST_CALL:
            return case
        held = name.upper()
        # Not translated: it is code.
        return case._replace(written=f"from {home} import {held}; {name}(*{held}.arguments({number}))")

    seen = cache_by_language(2)(
        lambda: tuple(fetched(number, case) for number, case in enumerate(make(Random(0))))
    )
    return Step(name, cases=seen, unseen=make, hint=hint, **fields)
