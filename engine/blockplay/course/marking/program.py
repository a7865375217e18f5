"""A learner's function as a program that runs by itself, with the helpers, imports and constants it uses.

Not translated: every text here is code.
"""

import ast
import linecache
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from inspect import getattr_static
from types import FunctionType, ModuleType
from typing import Any

from blockplay.course.marking.replay import replay
from blockplay.course.marking.sources import (
    LAZY_ANNOTATIONS,
    NoSource,
    Source,
    globals_named,
    is_library,
    source_of,
    statements_in,
)
from blockplay.course.marking.values import is_literal

_LONGEST_CONSTANT = 20_000
_STUB_LINES = ("pass", "return", "return None", "return ...")


class _NotPlain(Exception):
    """A value that only the statements that made it can make again."""


def program_of(name: str, function: Any, starter: str = "") -> str:
    """Python that gives `name` this function. Empty for a stub or the `starter`, or if its text is gone."""
    with suppress(Exception):  # Whatever a notebook holds, its function must still be marked.
        if not _is_untouched(function, starter):
            try:
                program = _Program()
                program.add(name, function)
                return program.text()
            except _NotPlain:
                return _replayed(name, function)
    return ""


def _replayed(name: str, function: Any) -> str:
    inner = _unwrapped(function.func if isinstance(function, partial) else function)
    homes = getattr(inner, "__globals__", {}), vars(sys.modules["__main__"])
    names = next(home for home in homes if home.get(name) is function)
    cells = names.get("In") or ["".join(linecache.getlines(inner.__code__.co_filename))]
    text = replay(name, names, cells, _can_change)
    # A cell that failed, or ran under %%time, can leave another function than its text says.
    dump = "".join(map(ast.dump, statements_in(text)))
    for each in (_unwrapped(names.get(word)) for word in [name, *globals_named(text)]):
        if _is_own_function(each) and each.__globals__ is names:
            source = source_of(each)
            if not source or ast.dump(source.node) not in dump:
                raise NoSource
    return text


class _Program:
    """Imports, constants and plain functions, as they are at present. None depends on when it was run."""

    def __init__(self) -> None:
        self._imports: set[str] = set()
        self._statements: list[str] = []
        self._values: dict[str, Any] = {}

    def text(self) -> str:
        imports = sorted(self._imports, key=lambda line: ("__future__" not in line, line[0] == "f", line))
        return "\n\n\n".join(filter(None, ["\n".join(imports), *self._statements])) + "\n"

    def add(self, name: str, value: Any) -> str:
        """Define a value. Gives its name here, which is another if two files use one name for two things."""
        here = name
        while self._values.get(here, value) is not value:
            here += "_"
        if here not in self._values:
            self._values[here] = value
            self._define(here, value)
        return here

    def _define(self, here: str, value: Any) -> None:
        if isinstance(value, ModuleType):
            self._add_module(here, value)
        elif is_literal(value) and len(repr(value)) <= _LONGEST_CONSTANT:
            self._statements.append(f"{here} = {value!r}")
        elif line := _import_of(value, here):
            self._imports.add(line)
        elif _is_own_function(value) and not value.__closure__ and not vars(value):
            self._add_function(here, value)
        else:
            raise _NotPlain

    def _add_module(self, here: str, module: ModuleType) -> None:
        if is_library(module.__name__):
            self._imports.add(f"import {_as(module.__name__, here)}")
        else:  # The learner's own file. `_add_attributes` fills it.
            self._imports.add("import types")
            self._statements.append(f"{here} = types.SimpleNamespace()")

    def _add_function(self, here: str, function: FunctionType) -> None:
        if not (source := source_of(function)):
            raise NoSource
        node, names = source.node, function.__globals__
        defaults = filter(None, [*node.args.defaults, *node.args.kw_defaults])
        if getattr(node, "decorator_list", ()) or any(globals_named(ast.unparse(each)) for each in defaults):
            raise _NotPlain
        if function.__code__.co_flags & LAZY_ANNOTATIONS:
            self._imports.add("from __future__ import annotations")
        if isinstance(node, ast.Lambda):
            self._add_source(Source(ast.parse(f"{here} = {ast.unparse(node)}").body[0], []), names)
        elif here != node.name and names.get(node.name) is self._values.get(node.name, function) is function:
            self._statements.append(f"{here} = {self.add(node.name, function)}")
        else:
            node.name = here
            self._add_source(source, names)

    def _add_source(self, source: Source, names: Mapping[str, Any]) -> None:
        used = (name for name in globals_named(ast.unparse(source.node)) if not name.startswith("__"))
        renamed = {name: self.add(name, names[name]) for name in used if name in names}
        self._add_attributes(source.node, names, renamed)
        for node in ast.walk(source.node):
            if isinstance(node, ast.Name):
                node.id = renamed.get(node.id, node.id)
            elif isinstance(node, ast.arg):
                node.arg = renamed.get(node.arg, node.arg)
            elif isinstance(node, ast.Global):
                node.names = [renamed.get(name, name) for name in node.names]
        self._statements.append(source.text())

    def _add_attributes(self, tree: ast.AST, names: Mapping[str, Any], renamed: dict[str, str]) -> None:
        """What is reached through a module: `os.path` needs an import, and `my_file.helper` its code."""
        for dotted in (ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Attribute)):
            first, *path = dotted.split(".")
            owner, place = names.get(first), renamed.get(first)
            for step in path:
                if not place or not isinstance(owner, ModuleType) or step not in vars(owner):
                    break
                value, place = vars(owner)[step], f"{place}.{step}"
                if not is_library(owner.__name__):
                    statement = f"{place} = {self.add(step, value)}"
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


def _can_change(value: Any) -> bool:
    """Is it an object that a statement might change just by using it?"""
    fixed = int | float | str | bytes | type | ModuleType | FunctionType | None
    return not isinstance(_unwrapped(value), fixed) and not _import_of(value, "")
