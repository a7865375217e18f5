"""Finding the text of a learner's function."""

import __future__

import ast
import dis
import linecache
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple
from warnings import catch_warnings

from blockplay.base.text import one_line

LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_LOADS = "LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"
_LOOPS = ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp


class NoSource(Exception):
    pass


class Source(NamedTuple):
    """A statement or a lambda, and the lines of the cell or file that it stands in."""

    node: Any
    lines: list[str]

    def text(self) -> str:
        """As it was typed, comments and all. What was indented or shared its line is written afresh."""
        node = self.node
        typed = "".join(self.lines[_first_line(node) - 1 : node.end_lineno]).rstrip()
        return typed if list(map(ast.dump, statements_in(typed))) == [ast.dump(node)] else ast.unparse(node)


def is_library(module_name: object) -> bool:
    """Can this module be imported wherever the kit runs? The learner's own files cannot."""
    top = str(module_name).partition(".")[0]
    if top == "blockplay" or top in sys.stdlib_module_names:
        return True
    return top != "__main__" and "-packages" in str(getattr(sys.modules.get(top), "__file__", ""))


def line_at(frame: FrameType, number: int | None) -> str:
    return one_line(linecache.getline(frame.f_code.co_filename, number or 0, frame.f_globals).strip())


def loop_around(frame: FrameType) -> str:
    """The first line of the outermost loop that a running function is in, if it is in one."""
    text = "".join(linecache.getlines(frame.f_code.co_filename, frame.f_globals))
    loops = (node for node in ast.walk(ast.Module(statements_in(text), [])) if isinstance(node, _LOOPS))
    for loop in loops:
        if frame.f_code.co_firstlineno <= loop.lineno <= (frame.f_lineno or 0) <= (loop.end_lineno or 0):
            return line_at(frame, loop.lineno)
    return ""


def statements_in(text: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError), catch_warnings(action="ignore"):
        return ast.parse(text).body
    return []


def codes_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_within(constant)


def globals_named(text: str, uses: tuple[str, ...] = _LOADS) -> list[str]:
    """The names that this text takes from outside itself, or has other `uses` for, in order."""
    steps = (step for code in codes_within(_compiled(text)) for step in dis.get_instructions(code))
    return list(dict.fromkeys(step.argval for step in steps if step.opname in uses))


def source_of(function: FunctionType) -> Source | None:
    """A function's `def` or `lambda`. None if its text is gone, or its file was changed after it was read."""
    code = function.__code__
    lines = linecache.getlines(code.co_filename, function.__globals__)
    whole = statements_in("".join(lines))
    around = [each for each in whole if _first_line(each) <= code.co_firstlineno <= (each.end_lineno or 0)]
    # A notebook compiles a cell one statement at a time, which can give other instructions than a file does.
    modules = [ast.Module(body, []) for body in (*([each] for each in around), whole)]
    if not any(code in codes_within(_compiled(each, code.co_flags & LAZY_ANNOTATIONS)) for each in modules):
        return None
    found = [node for statement in around for node in ast.walk(statement) if _made(node, code)]
    return Source(found[-1], lines) if found else None


def _compiled(source: str | ast.Module, flags: int = 0) -> CodeType:
    with catch_warnings(action="ignore"):  # The learner saw them when the cell ran.
        code: CodeType = compile(source, "<learner>", "exec", flags, dont_inherit=True)
    return code


def _first_line(node: Any) -> int:
    return int(min(each.lineno for each in [node, *getattr(node, "decorator_list", ())]))


def _made(node: ast.AST, code: CodeType) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return (node.name, _first_line(node)) == (code.co_name, code.co_firstlineno)
    if isinstance(node, ast.Lambda) and (code.co_name, code.co_firstlineno) == ("<lambda>", node.lineno):
        # One line may hold several.
        body = node.body
        start, end = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
        return any(start <= (row or 0, column or 0) < end for row, _, column, _ in code.co_positions())
    return False
