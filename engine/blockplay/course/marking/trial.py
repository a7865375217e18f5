"""Calling a learner's function, which may be unfinished, raise, print without end or never return."""

import io
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NamedTuple, TypeAlias

from blockplay.base.language import N_, _
from blockplay.course.marking.calls import Call, luck_of, own_copy
from blockplay.course.marking.guard import Guard, Stopped
from blockplay.course.marking.sources import is_library, line_at
from blockplay.course.marking.values import Endless, brief, plain

Function: TypeAlias = Callable[..., Any]

MAX_PRINTED = 600

_REASONS = {
    "time": N_("This call ran for so long that it was stopped. Does a loop never end?"),
    "memory": N_("This call took so much memory that it was stopped. Does a loop never end?"),
    "endless": N_("This call gave one item after another until it was stopped. Does a loop never end?"),
    "recursion": N_("In this call, a function kept calling itself. When should it stop?"),
    "input": N_(
        "This call waits for someone to type, so it was stopped. Use its arguments in place of input()."
    ),
    "exit": N_("This call tried to exit from Python, so it was stopped. To leave a function, use return."),
    "ready-made": N_(
        "This call lets the kit's own {culprit} do the work. "
        "That is handy for comparing results, but this exercise is for you to write."
    ),
    "error": N_("This call stopped with an error."),
}
_PASTING = N_(
    "Only the check stops this call for you. If you run it yourself, be ready to press the stop button."
)
_ERRORS = {MemoryError: "memory", Endless: "endless", RecursionError: "recursion", SystemExit: "exit"}


class Failed(Exception):
    """The message says on which input, and how."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class Unfinished(Exception):
    """The function is still a stub."""


class Trouble(NamedTuple):
    sentence: str
    line: str = ""
    more: str = ""
    loop: str = ""
    culprit: str = ""

    def lines(self) -> tuple[str, str, str]:
        """Its sentence is translated only here, since it may come from a sandbox, which has no catalogue."""
        sentence = _(self.sentence).replace("{culprit}", self.culprit)
        if self.loop:
            return sentence, _("It was still inside the loop `{loop}`.", loop=self.loop), self.more
        return sentence, self.line and _("It was at the line `{line}`.", line=self.line), self.more


class Outcome(NamedTuple):
    """Of one call."""

    result: Any = None
    trouble: Trouble | None = None
    printed: str = ""


class _FirstLines(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)


class Trial:
    """A function under test. It gets copies of its arguments, and each call is watched by a `Guard`."""

    def __init__(
        self,
        name: str,
        function: Function,
        seconds: float,
        show: Callable[[Any], str],
        ready_made: Sequence[Function] = (),
    ) -> None:
        self._name, self._function, self._show = name, function, show
        self._guard = Guard(seconds, name, ready_made)
        self._last_call = Call(name, ())
        self._printed = ""
        self.calls = 0
        self.last_result: Any = None
        self.gave_only_none = True

    def call(self, arguments: tuple[Any, ...], about: str = "", written: str = "", like: Any = None) -> Any:
        """The result, made `plain`. `about` and `written` are those of a `Case`."""
        self._last_call = Call(self._name, arguments, about, written, luck_of(arguments))
        self.calls += 1
        self.last_result, trouble, self._printed = self._attempt(arguments, like)
        if trouble:
            self.gave_only_none = False
            raise Failed(self.told(*trouble.lines()))
        if self.last_result is Ellipsis:
            raise Unfinished
        if self.last_result is not None or self._printed:
            self.gave_only_none = False
        return self.last_result

    def told(self, sentence: str, *details: str) -> str:
        """A sentence about the last call, then that call on a line of its own, then details."""
        return "\n  ".join([f"{sentence}\n{self._last_line()}", *filter(None, details)])

    def printed(self) -> str:
        """What the last call printed, as part of a message."""
        lines = self._printed.splitlines()[:10]
        return "\n  ".join([_("It printed this (printing is not returning):"), *lines]) if lines else ""

    def _last_line(self) -> str:
        return self._last_call.line(self._show)

    def _attempt(self, arguments: tuple[Any, ...], like: Any) -> Outcome:
        return attempt(self._guard, self._function, [own_copy(each) for each in arguments], like, _(_PASTING))


def attempt(
    guard: Guard, function: Function, arguments: Sequence[Any], like: Any, warning: str = ""
) -> Outcome:
    """One call, watched. The `warning` is for one that had to be stopped at a limit."""
    printed = _FirstLines()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            result, trouble = guard.run(lambda: _outcome(function, arguments, like))
    except Stopped as stop:
        more = warning if stop.reason in ("time", "memory") else ""
        result, trouble = None, Trouble(_REASONS[stop.reason], stop.line, more, stop.loop, stop.culprit)
    return Outcome(result, trouble, printed.getvalue())


def _outcome(function: Function, arguments: Sequence[Any], like: Any) -> tuple[Any, Trouble | None]:
    """A result, or else what went wrong. Nothing of the learner's making leaves here, where it is watched."""
    try:
        return plain(function(*arguments), like), None
    except NotImplementedError:
        return ..., None
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        line = _last_own_line(error)
        for kind, reason in _ERRORS.items():
            if isinstance(error, kind):
                return None, Trouble(_REASONS[reason], line)
        return None, Trouble(_REASONS["error"], line, f"{type(error).__name__}: {brief(error, str)}")


def _last_own_line(error: BaseException) -> str:
    """Apart from the handler, where a name for a frame would keep all that the call had piled up."""
    steps = traceback.walk_tb(error.__traceback__)
    own = [step for step in steps if not is_library(step[0].f_globals.get("__name__"))]
    return line_at(*own[-1]) if own else ""
