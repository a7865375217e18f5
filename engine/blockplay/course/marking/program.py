"""A learner's function as a program that runs by itself, with the helpers, imports and constants it uses."""

import ast
import linecache
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from inspect import getattr_static
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from blockplay.course.marking.sources import (
    LAZY_ANNOTATIONS,
    Source,
    globals_read,
    is_library,
    last_bindings,
    source_of,
    statements_in,
)
from blockplay.course.marking.values import is_literal

_LONGEST_CONSTANT = 20_000
_STUB_LINES = ("pass", "return", "return None", "return ...")


class _NoSource(Exception):
    pass


class _Scope(NamedTuple):
    """What the names in some code stand for, and the lines around that code."""

    names: Mapping[str, Any]
    lines: list[str]


def program_of(name: str, function: Any, starter: str = "") -> str:
    """Python that gives `name` this function. Empty for a stub or the `starter`, or if its text is gone."""
    with suppress(Exception):  # Whatever a notebook holds, its function must still be marked.
        if not _is_untouched(function, starter):
            program = _Program()
            program.add(name, function, _home_of(function))
            return program.text()
    return ""


class _Program:
    """Statements in an order that runs. A name is followed to its present value, whichever cell set it."""

    def __init__(self) -> None:
        self._imports: set[str] = set()
        self._statements: list[str] = []
        self._values: dict[str, Any] = {}

    def text(self) -> str:
        imports = sorted(self._imports, key=lambda line: ("__future__" not in line, line[0] == "f", line))
        return "\n\n\n".join(filter(None, ["\n".join(imports), *self._statements])) + "\n"

    def add(self, name: str, value: Any, scope: _Scope) -> str:
        """Define a value. Gives its name here, which is another if two files use one name for two things."""
        here = name
        while self._values.get(here, value) is not value:
            here += "_"
        if here not in self._values:
            self._values[here] = value
            self._define(name, here, value, scope)
        return here

    def _define(self, name: str, here: str, value: Any, scope: _Scope) -> None:
        if isinstance(value, ModuleType):
            self._add_module(here, value)
        elif is_literal(value) and len(repr(value)) <= _LONGEST_CONSTANT:
            self._statements.append(f"{here} = {value!r}")
        elif line := _import_of(value, here):
            self._imports.add(line)
        elif _is_own_function(value) and not value.__closure__:
            self._add_function(here, value)
        elif scope.names.get(name) is value and (sources := last_bindings(name, *scope)):
            for source in sources:
                self._add_source(source, scope, {name: here})
        elif _is_own_function(value):
            self._add_function(here, value)
        elif _is_own_function(inner := _unwrapped(value)):
            self._add_function(here, inner, decorated=True)
        elif isinstance(value, partial):
            self._add_partial(here, value, scope)
        elif isinstance(value, type) and (home := sys.modules.get(value.__module__)):
            self._add_class(here, value, _scope_of_module(home))
        else:
            raise _NoSource

    def _add_module(self, here: str, module: ModuleType) -> None:
        if is_library(module.__name__):
            self._imports.add(f"import {_as(module.__name__, here)}")
        else:  # The learner's own file. `_add_attributes` fills it.
            self._imports.add("import types")
            self._statements.append(f"{here} = types.SimpleNamespace()")

    def _add_function(self, here: str, function: FunctionType, *, decorated: bool = False) -> None:
        if not (source := source_of(function)):
            raise _NoSource
        if function.__code__.co_flags & LAZY_ANNOTATIONS:
            self._imports.add("from __future__ import annotations")
        node, scope = source.node, _Scope(_names_seen_by(function), source.lines)
        if isinstance(node, ast.Lambda):
            assignment = ast.parse(f"{here} = {ast.unparse(node)}").body[0]
            self._add_source(Source(assignment, []), scope, {})
        elif (
            here != node.name
            and scope.names.get(node.name) is self._values.get(node.name, function) is function
        ):
            self._statements.append(f"{here} = {self.add(node.name, function, scope)}")
        else:
            if not decorated and scope.names.get(node.name) is not function:
                node.decorator_list = []  # It was reached through its wrapper.
            node.name = here
            self._add_source(source, scope, {})

    def _add_partial(self, here: str, value: "partial[Any]", scope: _Scope) -> None:
        parts = [self.add(f"{here}_part", each, scope) for each in (value.func, *value.args)]
        parts += [f"{key}={self.add(f'{here}_{key}', each, scope)}" for key, each in value.keywords.items()]
        self._imports.add("import functools")
        self._statements.append(f"{here} = functools.partial({', '.join(parts)})")

    def _add_class(self, here: str, value: type, home: _Scope) -> None:
        if not (sources := last_bindings(value.__name__, *home)):
            raise _NoSource
        for source in sources:
            self._add_source(source, home, {value.__name__: here})

    def _add_source(self, source: Source, scope: _Scope, renamed: dict[str, str]) -> None:
        for name in globals_read(ast.unparse(source.node)):
            if name in scope.names and name not in renamed and not name.startswith("__"):
                renamed[name] = self.add(name, scope.names[name], scope)
        self._add_attributes(source.node, scope, renamed)
        for node in ast.walk(source.node):
            if isinstance(node, ast.Name):
                node.id = renamed.get(node.id, node.id)
            elif isinstance(node, ast.arg):
                node.arg = renamed.get(node.arg, node.arg)
            elif isinstance(node, ast.Global):
                node.names = [renamed.get(name, name) for name in node.names]
        if isinstance(source.node, ast.ClassDef):
            source.node.name = renamed.get(source.node.name, source.node.name)
        self._statements.append(source.text())

    def _add_attributes(self, tree: ast.AST, scope: _Scope, renamed: dict[str, str]) -> None:
        """What is reached through a module: `os.path` needs an import, and `my_file.helper` its code."""
        for first, *path in _dotted_names(tree):
            owner, place = scope.names.get(first), renamed.get(first)
            for step in path:
                if not place or not isinstance(owner, ModuleType) or step not in vars(owner):
                    break
                value, place = vars(owner)[step], f"{place}.{step}"
                if not is_library(owner.__name__):
                    statement = f"{place} = {self.add(step, value, _scope_of_module(owner))}"
                    if statement not in self._statements:
                        self._statements.append(statement)
                elif isinstance(value, ModuleType) and value.__name__ == f"{owner.__name__}.{step}":
                    self._imports.add(f"import {value.__name__}")
                owner = value


def _is_untouched(function: Any, starter: str) -> bool:
    source = source_of(function) if _is_own_function(function) else None
    if source is None:
        return False
    body = [ast.Return(source.node.body)] if isinstance(source.node, ast.Lambda) else source.node.body
    said = [
        each for each in body if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
    ]
    lines = list(map(ast.unparse, said))
    is_stub = all(line in _STUB_LINES or line.startswith("raise NotImplementedError") for line in lines)
    return is_stub or lines == list(map(ast.unparse, statements_in(starter)))


def _unwrapped(value: Any) -> Any:
    """What decorators have wrapped, found without running any `__getattr__` of the learner's."""
    inner = getattr_static(value, "__wrapped__", None)
    return value if inner is None else _unwrapped(inner)


def _is_own_function(value: Any) -> bool:
    return isinstance(value, FunctionType) and not is_library(value.__globals__.get("__name__"))


def _import_of(value: Any, here: str) -> str:
    """The line that imports a library's value, from as near the top of its package as it can be had."""
    home = getattr(value, "__module__", None) or type(value).__module__
    if not is_library(home):
        return ""
    steps = home.removeprefix("_").split(".")
    for module in [*(".".join(steps[: count + 1]) for count in range(len(steps))), home]:
        names = [
            name for name, each in getattr(sys.modules.get(module), "__dict__", {}).items() if each is value
        ]
        if names:
            return f"from {module} import {_as(here if here in names else names[0], here)}"
    return ""


def _as(name: str, here: str) -> str:
    return name if name == here else f"{name} as {here}"


def _dotted_names(tree: ast.AST) -> Iterator[list[str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield ast.unparse(node).split(".")


def _names_seen_by(function: FunctionType) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return function.__globals__ | {name: cell.cell_contents for name, cell in cells}


def _scope_of_module(module: ModuleType) -> _Scope:
    return _Scope(vars(module), linecache.getlines(getattr(module, "__file__", None) or ""))


def _home_of(function: Any) -> _Scope:
    """Where the function got its name: beside the code that it wraps, or else in the notebook."""
    inner = _unwrapped(function.func if isinstance(function, partial) else function)
    if _is_own_function(inner):
        return _Scope(inner.__globals__, linecache.getlines(inner.__code__.co_filename))
    return _scope_of_module(sys.modules["__main__"])
