"""The statements that made a function and the objects that it uses: whole, and in the order that they ran."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from blockplay.course.marking.sources import NoSource, Source, globals_named, statements_in

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


class _Step(NamedTuple):
    source: Source
    reads: set[str]
    reads_when_called: set[str]
    sets: set[str]
    changes: set[str]


def replay(name: str, names: Mapping[str, Any], cells: list[str], can_change: Callable[[Any], bool]) -> str:
    """A statement is left out only if nothing that is kept depends on it. One too many does less harm."""
    objects = {each for each, value in names.items() if can_change(value)}
    steps = list(_steps(name, cells, objects))
    futures = {
        place for place, step in enumerate(steps) if getattr(step.source.node, "module", "") == "__future__"
    }
    kept = set(futures)
    # Each need is a name, the step that reads it, and the step at which its functions are called.
    needs, met = {(name, len(steps), len(steps))}, set()
    while needs:
        met.add(need := needs.pop())
        wanted, read_at, called_at = need
        for place in reversed(range(read_at)):
            step = steps[place]
            if wanted in step.changes:
                kept.add(place)
                held = step.changes & objects - {wanted}  # These may be parts of it, and change afterwards.
                needs |= {(each, place, at) for each in step.reads for at in (place, called_at)} - met
                needs |= {(each, called_at, called_at) for each in step.reads_when_called | held} - met
            if wanted in step.sets:
                break
    made = {each for place in kept for each in steps[place].changes}
    used = {each for place in kept for each in steps[place].reads | steps[place].reads_when_called}
    if ({name, *used} & names.keys()) - made - vars(builtins).keys():
        raise NoSource
    return "\n\n\n".join(steps[place].source.text() for place in [*futures, *sorted(kept - futures)]) + "\n"


def _steps(name: str, cells: list[str], objects: set[str]) -> Iterator[_Step]:
    effects: dict[str, set[str]] = {}
    for cell in cells:
        with suppress(SyntaxError):  # Some cells can be parsed, and yet never ran.
            for node in statements_in(cell):
                looked_up = set(globals_named(ast.unparse(node)))
                reads, changes = _reads(node, set()) & looked_up, _written(node, objects)
                if isinstance(node, _FUNCTIONS):
                    effects[node.name] = (changes | effects.keys()) & (looked_up | _bound(node)) - {node.name}
                if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
                    changes = {node.name}
                elif _only_shows(node) or (isinstance(node, ast.Expr) and name in reads):
                    continue
                else:
                    called = [each for each in reads if each in effects]
                    for each in called:
                        called += [other for other in effects.get(each, ()) if other not in called]
                    changes |= (reads & objects) | (set(called) - effects.keys())
                inner = (each for each in ast.walk(node) if isinstance(each, (*_FUNCTIONS, ast.Lambda)))
                later = looked_up & {word for each in inner for word in _names_in(each)}
                yield _Step(Source(node, cell.splitlines(keepends=True)), reads, later, _sets(node), changes)


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _only_shows(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and ast.unparse(node).startswith(("print(", "display("))


def _bound(node: ast.AST) -> set[str]:
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*" and node.module in sys.modules:
        exec(ast.unparse(node), imported := dict[str, Any]())  # It is loaded already, so this only lists it.
        return set(imported)
    return set(globals_named(ast.unparse(node), ("STORE_NAME", "STORE_GLOBAL")))


def _written(statement: ast.stmt, objects: set[str]) -> set[str]:
    """The names that it may set, or whose items it sets, and the objects in a call made for its effect."""
    found = _bound(statement)
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            found |= _names_in(node.value)
        elif isinstance(node, ast.Expr) and not _only_shows(node):
            found |= _names_in(node) & objects
    return found


def _sets(node: Any) -> set[str]:
    """The names that it is sure to set afresh."""
    if isinstance(node, ast.If):
        return set.intersection(*(set().union(*map(_sets, way)) for way in (node.body, node.orelse)))
    if isinstance(node, ast.Import):
        return {each.asname or each.name for each in node.names}
    is_sure = isinstance(node, (*_FUNCTIONS, ast.ClassDef, ast.Assign, ast.AnnAssign, ast.ImportFrom))
    return _bound(node) if is_sure else set()


def _reads(node: ast.AST, known: set[str]) -> set[str]:
    """The names that it uses as it runs, before it has set them itself."""
    if isinstance(node, ast.Name):
        return {node.id} - known if isinstance(node.ctx, ast.Load) else set()
    found = _names_in(node.target) - known if isinstance(node, ast.AugAssign) else set()
    for field, parts in ast.iter_fields(node):
        here = known | _names_in(node.target) if isinstance(node, ast.For) and field == "body" else known
        for part in parts if isinstance(parts, list) else [parts]:
            if isinstance(part, ast.AST) and not (isinstance(node, _FUNCTIONS) and field == "body"):
                found |= _reads(part, here)
                here = here | _sets(part)
    return found
