"""Finding the text that made a learner's function, or that gave one of their names its value."""

import __future__

import ast
import dis
import linecache
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple
from warnings import catch_warnings

from blockplay.base.text import one_line

LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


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


def statements_in(text: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError), catch_warnings(action="ignore"):
        return ast.parse(text).body
    return []


def codes_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_within(constant)


def globals_read(text: str) -> list[str]:
    """The names that this text takes from outside itself, in order."""
    steps = (step for code in codes_within(_compiled(text)) for step in dis.get_instructions(code))
    loads = "LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"
    return list(dict.fromkeys(step.argval for step in steps if step.opname in loads))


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


def last_bindings(name: str, namespace: Mapping[str, Any], lines: list[str]) -> list[Source]:
    """The statement that last set a name afresh, and those that built on it: `f = cache(f)`, `table[0] = 1`.

    They are sought in the cells that IPython has run, or else in `lines`.
    """
    history = namespace.get("In")
    cells = history if isinstance(history, list) else ["".join(lines)]
    found: list[Source] = []
    for cell in (each for each in reversed(cells) if name in each or "import *" in each):
        for statement in reversed(statements_in(cell)):
            binds = _binds(statement, name)
            if binds or _changes(statement, name):
                found.insert(0, Source(statement, cell.splitlines(keepends=True)))
            if binds and (
                isinstance(statement, _DEFINITIONS) or name not in globals_read(ast.unparse(statement))
            ):
                return found
    return []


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


def _binds(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
        return hasattr(sys.modules.get(statement.module or ""), name)
    steps = dis.get_instructions(_compiled(ast.Module([statement], [])))
    return any(step.opname in ("STORE_NAME", "STORE_GLOBAL") and step.argval == name for step in steps)


def _changes(statement: ast.stmt, name: str) -> bool:
    """Does it set an item or an attribute of what has this name, or call a method of it for its effect?"""
    for node in () if isinstance(statement, _DEFINITIONS) else ast.walk(statement):
        is_set = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        if (is_set or is_call) and ast.unparse(node).startswith((f"{name}[", f"{name}.")):
            return True
    return False
