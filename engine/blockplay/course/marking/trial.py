"""Calling a learner's function, which may be unfinished, raise, print without end or never return."""

import copy
import dis
import io
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from random import Random
from types import FrameType
from typing import Any, NoReturn, TypeAlias

from blockplay.base.text import one_line

Function: TypeAlias = Callable[..., Any]

MAX_SHOWN = 200
MAX_PRINTED = 600
# On a busy computer the clock runs faster than the function. One that only sleeps must still be stopped.
_CLOCK_ALLOWANCE = 10
# Python 3.11 makes `while True: pass` this one instruction, which starts no new line.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Failed(Exception):
    """The message says on which input, and how."""


class Unfinished(Exception):
    """The function is still a stub."""


class _OutOfTime(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it by."""


class _FirstLines(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)


class Trial:
    """A function under test. It gets copies of its arguments, and a time limit for each call."""

    def __init__(self, name: str, function: Function, seconds: float, show: Callable[[Any], str]) -> None:
        self._name, self._function, self._seconds, self._show = name, function, seconds, show
        self._globals = getattr(function, "__globals__", None)
        self._arguments: tuple[Any, ...] = ()
        self._about = ""
        self._printed = _FirstLines()
        self.calls = 0
        self.last_result: Any = None
        self.gave_only_none = True

    def call(self, arguments: tuple[Any, ...], about: str = "") -> Any:
        self._arguments, self._about, self._printed = arguments, about, _FirstLines()
        self.calls += 1
        copies = [_own_copy(argument) for argument in arguments]
        try:
            with redirect_stdout(self._printed), self._time_limit():
                self.last_result = self._function(*copies)
        except NotImplementedError:
            raise Unfinished from None
        except _OutOfTime:
            self._fail(f"{self.last_call()} ran for so long that it was stopped. Does a loop never end?")
        except RecursionError:
            self._fail(f"{self.last_call()} kept calling itself. When should it stop?")
        except (Exception, SystemExit) as error:
            if line := self._last_own_line(error):
                self._fail(
                    f"{self.last_call()} stopped with an error in the line `{line}`.\n  {_told(error)}"
                )
            self._fail(f"{self.last_call()} stopped with an error.\n  {_told(error)}")
        if self.last_result is Ellipsis:
            raise Unfinished
        if self.last_result is not None or self._printed.tell():
            self.gave_only_none = False
        return self.last_result

    def last_call(self) -> str:
        if self._about:
            return f"{self._name}, for {self._about},"
        return f"{self._name}({', '.join(brief(argument, self._show) for argument in self._arguments)})"

    def printed(self) -> str:
        """What the last call printed, as part of a message."""
        lines = self._printed.getvalue().splitlines()[:10]
        return "\n  ".join(["It printed this (printing is not returning):", *lines]) if lines else ""

    def _fail(self, message: str) -> NoReturn:
        self.gave_only_none = False
        raise Failed(message) from None

    def _last_own_line(self, error: BaseException) -> str | None:
        """The last of the learner's own lines that ran, if its text can be had."""
        steps = traceback.walk_tb(error.__traceback__)
        own = [(frame, number) for frame, number in steps if frame.f_globals is self._globals]
        return traceback.StackSummary.extract(iter(own[-1:]))[0].line if own else None

    @contextmanager
    def _time_limit(self) -> Iterator[None]:
        """Watch the clock between the learner's lines. Unlike a signal, this works on Windows too."""
        clock, work = time.monotonic(), time.thread_time()

        def watch(frame: FrameType, event: str, argument: object) -> Any:
            if event == "call":
                if frame.f_globals is not self._globals:
                    return None
                frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
            waited = time.monotonic() - clock
            if waited > self._seconds and (
                time.thread_time() - work > self._seconds or waited > self._seconds * _CLOCK_ALLOWANCE
            ):
                raise _OutOfTime
            return watch

        debugger = sys.gettrace()
        sys.settrace(watch)
        try:
            yield
        finally:
            sys.settrace(debugger)


def brief(value: Any, show: Callable[[Any], str] = repr) -> str:
    """A value, short enough for a message."""
    if isinstance(value, Random):
        return "random"
    for write in (show, repr):
        with suppress(Exception):
            text = write(value)
            # An address differs from run to run, and tells a learner nothing.
            if " at 0x" not in text:
                return one_line(f"{text[:MAX_SHOWN]}…" if len(text) > MAX_SHOWN else text)
    return f"<{type(value).__name__}>"


def _told(error: BaseException) -> str:
    return f"{type(error).__name__}: {brief(error, str)}"


def _own_copy(argument: Any) -> Any:
    """A source of chance must move on from call to call, and the kit's own records cannot be changed."""
    is_frozen = getattr(getattr(argument, "__dataclass_params__", None), "frozen", False)
    is_record = is_frozen or hasattr(argument, "_fields")
    if isinstance(argument, Random) or (is_record and type(argument).__module__.startswith("blockplay.")):
        return argument
    return copy.deepcopy(argument)
