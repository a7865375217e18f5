"""Coding exercises that mark themselves."""

import copy
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from blockplay.base.errors import BlockplayError
from blockplay.base.language import N_, _, ngettext
from blockplay.base.places import worded
from blockplay.chain.sha256 import sha256
from blockplay.course.marking.borrowing import BORROWED, PYTHONS_HASHING, first_used
from blockplay.course.marking.program import program_of
from blockplay.course.marking.trial import Failed, Function, Trial, Unfinished
from blockplay.course.marking.values import Verdict, brief, compared


class Case(NamedTuple):
    """One input, and what the function should return for it."""

    arguments: tuple[Any, ...]
    expected: Any
    hint: str = ""
    """Shown when this case gets a wrong result: what it is there to catch."""
    about: str = ""
    """What the arguments are, where that is hard to see: "a ring of four cards"."""
    written: str = ""
    """The call as a line of Python, imports and all, where the arguments are more than literals."""


@dataclass(frozen=True)
class Exercise:
    """A function for the learner to write. It is marked by `cases`, then by `judge`; one of them will do.

    Exercise("double", cases=lambda: [Case((2,), 4), Case((-1,), -2, hint="The sign!")])
    """

    name: str
    """The function's name."""
    cases: Callable[[], Iterable[Case]] = tuple
    """A function, so that nothing is worked out until a learner asks."""
    judge: Callable[[Function], str | None] | None = None
    """Marks by a property, such as a bot's wins: calls the function at will, and returns a complaint or None.

    It need not catch anything. Seed its chance, so that the same function always gets the same mark.
    """
    hint: str = ""
    """For a function that is not written yet, that raises or is stopped, or whose case has no hint.

    A hint, and what a case is about, are translated when they are shown.
    """
    tidy: Callable[[Any], Any] | None = None
    """Applied to both results before they are compared: `sorted`, where order does not matter."""
    show: Callable[[Any], str] = repr
    """How an argument or a result is written in a message: `hex`, say. Where it fails, `repr` is used."""
    seconds: float = 3
    """How long one call may compute before it counts as endless."""
    takes_floats: bool = False
    """Whether 2.0 will do for 2. It may for an amount, unless whole numbers are the exercise's point."""
    ready_made: tuple[Function, ...] = ()
    """The kit's functions that would do the learner's work, besides any that has this exercise's name.

    Listing `sha256` rules out Python's own hashing too.
    """
    unseen: Callable[[Random], Iterable[Case]] | None = None
    """Cases made by chance, for `report --run-code`. No learner can have seen them, or their answers."""
    unseen_judge: Callable[[Function, Random], str | None] | None = None
    """Takes the place of `judge` for `report --run-code`, and makes its inputs by that chance."""
    starter: str = ""
    """The function's body in the notebook, where that is more than `...`. It is not the learner's work."""

    @property
    def modules_ruled_out(self) -> tuple[str, ...]:
        return PYTHONS_HASHING if self.name == "sha256" or sha256 in self.ready_made else ()


class Mark(NamedTuple):
    passed: bool
    message: str
    code: str = ""
    """The function as a program that runs by itself. Empty if it is not begun, or its text cannot be had."""


def by_chance(
    right: Function, arguments: Callable[[Random], tuple[Any, ...]], count: int = 20
) -> Callable[[Random], list[Case]]:
    """An `unseen`, from a function that is right and a way to draw its arguments."""
    return lambda chance: [Case(each, right(*each)) for each in (arguments(chance) for _case in range(count))]


def exercise_for(
    function: Any, exercises: Mapping[str, Exercise], names: Mapping[str, Any]
) -> Exercise | None:
    """By the function's own name, or else by what the learner's `names` call it, as with a lambda."""
    called = [getattr(function, "__name__", ""), *(name for name in exercises if names.get(name) is function)]
    return next((exercises[name] for name in called if name in exercises and callable(function)), None)


def mark(exercise: Exercise, function: Function) -> Mark:
    """Try a learner's function. Whatever it does, the result is a message for them."""
    code = program_of(exercise.name, function, exercise.starter)  # First, since a call may change a constant.
    if culprit := first_used(exercise.modules_ruled_out, code):
        return _not_passed(_not_yet(_(BORROWED, culprit=culprit)), exercise.hint)._replace(code=code)
    return _tried(exercise, function)._replace(code=code)


def examine(exercise: Exercise, trial: Trial, cases: Iterable[Case]) -> None:
    """Raises `Failed` or `Unfinished`, unless the function is right in these cases and for the judge."""
    for case in cases:
        _try_case(exercise, trial, case)
    _try_property(exercise, trial)


def _tried(exercise: Exercise, function: Function) -> Mark:
    trial = Trial(exercise.name, function, exercise.seconds, exercise.show, exercise.ready_made)
    cases = list(exercise.cases())
    try:
        examine(exercise, trial, cases)
    except Unfinished:
        return _not_written(exercise)
    except Failed as failure:
        if trial.gave_only_none and _gives_nothing(trial, cases):
            return _not_written(exercise)
        return _not_passed(_not_yet(str(failure)), failure.hint or exercise.hint, trial.printed())
    praise = ngettext(
        "✓ {function} works. It was tried {count:,} time. Well done!",
        "✓ {function} works. It was tried {count:,} times. Well done!",
        trial.calls,
        function=exercise.name,
    )
    return Mark(passed=True, message=praise)


def _try_case(exercise: Exercise, trial: Trial, case: Case) -> None:
    result = trial.call(copy.deepcopy(case.arguments), case.about, case.written, like=case.expected)
    verdict = _verdict(exercise, result, case.expected)
    if not verdict.agrees:
        got, wanted = brief(result, exercise.show), brief(case.expected, exercise.show)
        details = _lined_up({_("gave"): got, _("should give"): wanted})
        raise Failed(trial.told(_("This call gives the wrong result."), *details, verdict.note), case.hint)


def _try_property(exercise: Exercise, trial: Trial) -> None:
    if exercise.judge is None:
        return
    try:
        complaint = exercise.judge(lambda *arguments: trial.call(arguments))
    except (Failed, Unfinished):
        raise
    except Exception as error:
        if not trial.calls:
            raise
        # The judge tripped over what the learner's function gave it.
        reason = str(error) if isinstance(error, BlockplayError) else _("Is it the right kind of thing?")
        result = _lined_up({_("gave"): brief(trial.last_result, exercise.show)})
        complaint = trial.told(_("This call gives something that cannot be used."), *result, reason)
    if complaint:
        raise Failed(complaint)


def _verdict(exercise: Exercise, result: Any, expected: Any) -> Verdict:
    tidy = exercise.tidy or (lambda value: value)
    wanted = tidy(expected)
    try:
        return compared(tidy(result), wanted, takes_floats=exercise.takes_floats)
    except Exception:  # A result of the wrong kind is a wrong result.
        return Verdict(False)


def _gives_nothing(trial: Trial, cases: list[Case]) -> bool:
    """None may be the right result for some cases, so a stub is known by giving it for all."""
    try:
        return all(trial.call(case.arguments) is None for case in cases)
    except (Failed, Unfinished):
        return False


def _not_written(exercise: Exercise) -> Mark:
    message = worded(
        N_("… {function} returns nothing yet. Finish it, run its cell, then run this check again."),
        on_the_page=N_("… {function} returns nothing yet. Finish it, then press Run."),
    )
    return _not_passed(_(message, function=exercise.name), exercise.hint)


def _not_yet(reason: str) -> str:
    return _("✗ Not yet. {reason}", reason=reason)


def _lined_up(values: Mapping[str, str]) -> list[str]:
    width = max(map(len, values))
    return [f"{name:{width}}  {value}" for name, value in values.items()]


def _not_passed(message: str, hint: str, printed: str = "") -> Mark:
    lines = [message]
    if hint:
        lines.append(_("Hint: {hint}", hint=_(hint)))
    if printed:
        lines.append(printed)
    return Mark(passed=False, message="\n".join(lines))
