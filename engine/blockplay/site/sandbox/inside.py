"""In Pyodide: loads a pupil's program and calls its function. It is never told a right answer."""

import gc
import linecache
import pickle
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from blockplay.base.language import N_
from blockplay.course.marking.borrowing import BORROWED, PYTHONS_HASHING, first_used
from blockplay.course.marking.guard import Guard
from blockplay.course.marking.trial import Function, Outcome, Trouble, attempt
from blockplay.site.sandbox.replies import reply_of

_FILE = "<handed in>"  # Not translated: it is a file's name.
_UNWATCHED = N_("This code uses settrace, which would hide from the check whose functions do the work.")


class Inside:
    def answer(self, request: Any) -> str:
        """Requests come from the teacher's Python, so they can be pickles."""
        method, arguments = pickle.loads(request.to_bytes())
        return reply_of(getattr(self, method)(*arguments))

    def load(
        self, name: str, code: str, seconds: float, ready_made: Sequence[str], ruled_out: Sequence[str]
    ) -> Outcome:
        if culprit := first_used(ruled_out, code):
            return Outcome(trouble=Trouble(BORROWED, culprit=culprit))
        if first_used(["settrace"], code):
            return Outcome(trouble=Trouble(_UNWATCHED))
        _let_import_all_but(ruled_out)
        program = sys.modules["__main__"] = ModuleType("__main__")
        gc.collect()  # The last program may have piled up much.
        linecache.cache[_FILE] = len(code), None, code.splitlines(keepends=True), _FILE

        def run() -> None:
            exec(compile(code, _FILE, "exec"), vars(program))
            getattr(program, name)

        self._name, self._guard = name, Guard(seconds, name, list(map(_function_named, ready_made)))
        return attempt(self._guard, run, (), None)

    def call(self, arguments: tuple[Any, ...], wants_bytes: bool) -> Outcome:
        function = getattr(sys.modules["__main__"], self._name)
        return attempt(self._guard, function, arguments, b"" if wants_bytes else None)


def _function_named(name: str) -> Function:
    """It may be behind a property."""
    found = resolve_name(name)
    function: Function = getattr(found, "fget", None) or getattr(found, "func", found)
    return function


def _let_import_all_but(ruled_out: Sequence[str]) -> None:
    """Python refuses to import a module whose entry is None, however the name was put together."""
    modules: dict[str, Any] = sys.modules
    for name in PYTHONS_HASHING:
        modules.pop(name, None)
    modules.update(dict.fromkeys(ruled_out))
