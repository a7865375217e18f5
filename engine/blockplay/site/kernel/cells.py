"""Running a notebook's cells, and putting their errors so that a beginner can read them."""

import ast
import linecache
import sys
import traceback
from collections.abc import Callable
from itertools import count
from types import ModuleType
from typing import NoReturn

from blockplay.base.errors import BlockplayError
from blockplay.base.language import _

MOST_LINES_TRACED = 4
_CELL = "<cell "
_numbers = count(1)


class Namespace:
    """One notebook's names. Its cells' text is kept as IPython keeps it, where the marking looks for it."""

    def __init__(self, display: Callable[..., None]) -> None:
        self._module, self._display = ModuleType("__main__"), display
        self.results: list[object] = []
        """The last expression of each cell that had one."""
        self._cells: list[str] = []
        vars(self._module).update(In=self._cells, display=display)

    def run(self, source: str) -> str:
        """Run a cell, and display its last expression. Returns what went wrong, if anything."""
        name = f"{_CELL}{next(_numbers)}>"
        linecache.cache[name] = (len(source), None, f"{source}\n".splitlines(keepends=True), name)
        self._cells.append(source)
        sys.modules["__main__"] = self._module
        try:
            self._execute(source, name)
        except BaseException as error:  # Such as exit(), which must not end Python.
            return explained(error, name)
        return ""

    def _execute(self, source: str, name: str) -> None:
        statements, names = ast.parse(source, name).body, vars(self._module)
        last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
        exec(compile(ast.Module(statements, []), name, "exec"), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), name, "eval"), names)
            if value is not None:
                self.results.append(value)
                self._display(value)


class NoKeyboard:
    def readline(self, _size: int = -1) -> NoReturn:
        raise BlockplayError(_("Code cannot ask for typing here. Put the value in the code itself."))

    read = readline


def explained(error: BaseException, cell: str = "") -> str:
    """The learner's own lines that led to the error, and then the error. The kit's lines are left out."""
    if isinstance(error, SyntaxError) and error.filename == cell:
        _file, *pointer, message = "".join(traceback.format_exception_only(error)).splitlines()
        return "\n".join([_("Python cannot read line {line}:", line=error.lineno), *pointer, message])
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.startswith(_CELL)]
    places = dict.fromkeys(_place(frame, cell) for frame in frames)  # A recursion repeats them.
    if isinstance(error, BlockplayError):
        message = str(error)
    else:
        message = "".join(traceback.TracebackException.from_exception(error).format_exception_only())
    return "\n".join([*list(places)[-MOST_LINES_TRACED:], message.rstrip()])


def _place(frame: traceback.FrameSummary, cell: str) -> str:
    if frame.filename == cell:
        where = _("Line {line}:", line=frame.lineno)
    else:
        where = _("Line {line} of the box with {function}:", line=frame.lineno, function=frame.name)
    return f"{where}\n    {frame.line}"
