"""Every sentence in the source is marked, and marked in a way that can be translated.

What must stay as it is, such as a block's text, says so in a comment that starts "Not translated".
It stands on the text's line or above its statement. In a module's docstring, it speaks for the whole file.
"""

import ast
import re
import subprocess
import sys

import pytest

from blockplay.base.language import PLACE
from blockplay.translating.messages import KEYWORDS
from support.made_up import NAMES
from support.sources import PACKAGE

EXCUSE = "Not translated"
FILES = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))}
each_file = pytest.mark.parametrize("name", FILES)

_WORDS = re.compile(
    r"(?<![\w@-])[A-Za-z][a-z]+[,.:]? (?:[a-z]{2,}|a |\{\})(?![\w(=-])|\{\} [a-z]{3,}(?![\w(=-])"
)
_LABEL = re.compile(r"(?:[A-Z][a-z]{2,}|No|Go|Up)[.:!?…]?")
_FOR_PROGRAMS = re.compile(
    r"re\.\w+|.*\.add_argument|cast|TypeVar|ParamSpec|logging\.\w+|warnings\.\w+"
    r"|(Assertion|Runtime|Type|NotImplemented|Lookup|Key|Attribute)Error"
)
_NOT_READ = ("class_", "style", "d", "transform", "help", "preserveAspectRatio", "font_family", "steps")


def called(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def texts_in(node, lines):
    """The literal texts that no call marks, and no comment excuses."""
    if isinstance(node, ast.stmt | ast.expr) and is_excused(node, lines):
        return
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Assert() | ast.Assign(targets=[ast.Name(id="__all__")]):
            return
        case ast.Expr(value=ast.Constant()) | ast.keyword(arg=str()) if (
            getattr(node, "arg", "d") in _NOT_READ
        ):
            return
        case ast.Call() if called(node) in KEYWORDS:
            children = [
                each for each in children if not (each in node.args and isinstance(each, ast.Constant))
            ]
        case ast.Call() if _FOR_PROGRAMS.fullmatch(called(node)):
            return
        case ast.Constant(value=str(text)):
            yield node.lineno, text
        case ast.JoinedStr(values=values):
            yield (
                node.lineno,
                "".join(
                    getattr(each, "value", "") if isinstance(each, ast.Constant) else "{}" for each in values
                ),
            )
            children = [each.value for each in values if isinstance(each, ast.FormattedValue)]
    for child in children:
        if child not in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            yield from texts_in(child, lines)


def _is_for_people(text):
    return bool(_WORDS.search(text) or _LABEL.fullmatch(text)) and not text.startswith("@")  # CSS.


def is_excused(node, lines):
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
    above = lines[first - 2].strip() if first > 1 else ""
    return f"# {EXCUSE}" in lines[first - 1] or above.startswith(f"# {EXCUSE}")


def nodes_of_scope(scope):
    for child in ast.iter_child_nodes(scope):
        yield child
        yield from nodes_of_scope(child)


def tree_of(name):
    return ast.parse(FILES[name].read_text("utf-8"))


@each_file
def test_every_sentence_is_marked(name):
    tree, lines = tree_of(name), FILES[name].read_text("utf-8").splitlines()
    texts = [] if EXCUSE in (ast.get_docstring(tree) or "") else texts_in(tree, lines)
    texts = [(line, text) for line, text in texts if text not in NAMES]
    unmarked = [f"{line}: {text!r}" for line, text in texts if _is_for_people(text)]
    assert not unmarked, "\n".join(unmarked)


@each_file
def test_a_message_is_literal_text_and_is_given_its_places(name):
    for call in (node for node in ast.walk(tree_of(name)) if called(node) in KEYWORDS):
        where = f"line {call.lineno}"
        texts = call.args[: 1 if called(call) in ("_", "N_") else 2]
        for text in texts:
            parts = [text.body, text.orelse] if isinstance(text, ast.IfExp) else []
            assert not isinstance(text, ast.JoinedStr | ast.BinOp), f"{where}: it is put together"
            assert not any(isinstance(each, ast.Constant) for each in parts), f"{where}: mark each by itself"
        given = {keyword.arg for keyword in call.keywords}
        if given and None not in given and all(isinstance(text, ast.Constant) for text in texts):
            wanted = {found[1] for text in texts for found in PLACE.finditer(text.value)}
            assert wanted - {"count"} == given - {"count"}, where
            assert "count" not in wanted or "count" in given or called(call) == "ngettext", where


@each_file
def test_no_function_that_translates_uses_the_underscore_for_something_else(name):
    tree = tree_of(name)
    for scope in (
        node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ):
        nodes = list(nodes_of_scope(scope))
        stored = [each for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]
        if any(called(node) == "_" for node in nodes):
            assert "_" not in [each.id for each in stored], scope.name


_IMPORT_ALL = """
import gc, gettext, importlib, sys
from blockplay.base.language import Language, speak

MARK = chr(0x27E6)

class Marking(gettext.NullTranslations):
    gettext = pgettext = lambda self, *texts: MARK + texts[-1]
    ngettext = lambda self, one, many, count: MARK + many

speak(Language("xx", "", translations=Marking()))
for module in sys.argv[1:]:
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as error:  # It is of an extra that is not installed.
        assert not error.name.startswith("blockplay")
importlib.import_module("blockplay.games").PLANTED = [{"key": MARK + "planted"}]

waiting, seen = gc.get_objects(), set()
while waiting:
    each = waiting.pop()
    if isinstance(each, str) and MARK in each and each != MARK:
        print(ascii(each.replace(MARK, "")))
    elif id(each) not in seen and each is not waiting:
        seen.add(id(each))
        waiting += [*gc.get_referents(each), *(each if type(each) is dict else ())]
"""


def test_nothing_that_is_translated_on_import_is_kept():
    """It would stay in the language of that moment."""
    names = (name for name in FILES if not re.search("__main__|shell/", name))
    modules = [f"blockplay.{name[:-3].replace('/', '.')}".removesuffix(".__init__") for name in names]
    done = subprocess.run([sys.executable, "-c", _IMPORT_ALL, *modules], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["'planted'"], done.stderr
