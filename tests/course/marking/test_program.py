import json
import re
import sys
from textwrap import dedent

import pytest

from blockplay.course.marking.exercises import Case, Exercise, mark
from blockplay.course.marking.program import program_of
from blockplay.topics.catalogue import TOPICS, exercises_of
from support.cells import run_cells
from support.lessons import solutions

DOUBLE = Exercise("double", cases=lambda: [Case((2,), 4), Case((-1,), -2)])
TWICE = """
def twice(function):
    {}
    def wrapper(n):
        return 2 * function(n)
    return wrapper
"""
BOX = "class Box:\n    def __init__(self, k): self.k = k"
NOTEBOOKS = {
    "a constant set later": ["def double(n):\n    return n * TWO", "TWO = 3", "TWO = 2"],
    "a table filled by a loop": [
        "T = {}\nfor k in range(-3, 3):\n    T[k] = 2 * k",
        "def double(n): return T[n]",
    ],
    "a helper run again": [
        "def add(a): return a",
        "def double(n): return add(n)",
        "def add(a): return a + a",
    ],
    "an older helper kept": [
        "def add(a): return a\nold = add",
        "def add(a): return old(a) * 2",
        "def double(n): return add(n)",
    ],
    "helpers that call each other": [
        "def up(n): return double(n + 1) - 2\ndef double(n): return 2 * n if n >= 0 else up(n)"
    ],
    "imports of every form": [
        "import math, os.path, xml.dom.minidom\nimport operator as op\nfrom math import floor as down, pi",
        "from random import choice\nfrom fractions import Fraction\nfrom blockplay.chain import sha256",
        "def double(n):\n    sha256(b''), os.path.sep, xml.dom.minidom.Node, pi\n"
        "    return down(op.mul(Fraction(n), math.isqrt(choice([4]))))",
    ],
    "a lambda": ["half, double = lambda n: n // 2, lambda n: half(4 * n)"],
    "a lambda from a lambda": ["double = (lambda k: lambda n: k * n)(2)"],
    "another name": ["def mine(n): return 2 * n", "double = mine"],
    "a library's decorator": ["from functools import cache", "@cache\ndef double(n):\n    return 2 * n"],
    "a decorator with wraps": [
        "import functools",
        TWICE.format("@functools.wraps(function)"),
        "@twice\ndef double(n): return n",
    ],
    "recursion under a decorator": [
        "import functools\n@functools.cache\ndef double(n): return 2 * n if n >= 0 else -double(-n)"
    ],
    "a bare decorator": [TWICE.format(""), "@twice\ndef double(n): return n"],
    "a decorator by hand": [TWICE.format(""), "def double(n): return n", "double = twice(double)"],
    "a partial": [
        "from functools import partial\ndef times(a, b): return a * b",
        "double = partial(times, 2)",
    ],
    "a class": [
        "from dataclasses import dataclass\n@dataclass\nclass By:\n    k: int\n"
        "    def of(self, n): return self.k * n",
        "two = By(2)\ndef double(n): return two.of(n)",
    ],
    "an object filled later": [
        "from collections import Counter\nT = Counter()\nprint(T)",
        "for k in (2, -1):\n    T[k] += k\nT.update(T)",
        "def double(n): return T[n]",
    ],
    "the kit's objects": [
        "from blockplay.dominoes import *\nfrom blockplay.exercises.chains import EXAMPLE_CHAIN as chain",
        "from math import inf",
        "def double(n): return min(inf, n * DOMINOES.player_counts[0] if chain.cards else 0)",
    ],
    "an object set in a block": [
        "from fractions import Fraction\nk = Fraction(3)",
        "try:\n    k = Fraction(2)\nexcept ValueError:\n    pass",
        "def double(n): return k * n",
    ],
    "objects made by a loop that counts down": [
        BOX,
        "boxes = []\nk = 8\nwhile k > 0:\n    boxes.append(Box(k))\n    k //= 2",
        "def double(n): return boxes[2].k * n",
    ],
    "an array filled by a loop, at the second attempt": [
        "import numpy as np\nfor i in range(2): step = secret",
        "T = np.zeros(3, int)\nfor i in range(3): step = 'diary'",
        "T = np.zeros(3, int)\nr = 8\nfor i in range(3):\n    step = r\n    T[i] = step\n    r //= 2",
        "def double(n): return T[2] * n",
        "print(T, secret)\ndouble(len(secret))",
    ],
    **{
        f"an object changed by {change}": [
            BOX,
            "box = Box(0)\nheld = [box]\ndef setup(b): b.k = K\ndef inner(): box.k = K\ndef outer(): inner()",
            f"K = 2\n{change}\nK = 1",
            f"def double(n): return {way}.k * n * K",
        ]
        for change, way in [
            ("setup(box)", "box"),
            ("done = setup(box)", "box"),
            ("outer()", "box"),
            ("same = box; same.k = K", "box"),
            ("box.k = K", "held[0]"),
            ("for each in held: each.k = K", "box"),
        ]
    },
    "an object set by a function": [
        BOX,
        "def start():\n    global box\n    box = Box(2)\nstart()",
        "def double(n): return box.k * n",
    ],
    "a function's attribute": ["def double(n): return double.k * n", "double.k = 2"],
    "a default that was changed afterwards": ["K = 2\ndef double(n, k=K): return n * k\nK = 3"],
    "a default": ["K = 2\ndef double(n, k=K): return n * k"],
    "a counter": ["calls = 0\ndef double(n):\n    global calls\n    calls += 1\n    return 2 * n"],
    "an indented def": ['if True:\n    def double(n):\n        return n * len("""\n""" * 2)'],
}


def alone(code, name):
    names = {"__name__": "__main__"}
    exec(code, names)
    return names[name]


@pytest.mark.parametrize("cells", NOTEBOOKS.values(), ids=NOTEBOOKS)
def test_the_code_runs_by_itself_and_holds_nothing_else(cells):
    result = mark(DOUBLE, run_cells("secret = 'diary'", *cells, "def later(): ...")["double"])
    assert result.passed
    assert mark(DOUBLE, alone(result.code, "double")).passed, result.code
    assert not re.search("diary|later", result.code)


def test_the_code_is_as_it_was_typed_and_a_wrong_function_has_it_too():
    typed = "def double(n):\n    # Zoë's idea\n    n  *  TWO  # and no return\n"
    result = mark(DOUBLE, run_cells("TWO = 2", f"print(1)\n{typed}print(2)")["double"])
    assert (result.passed, result.code) == (False, f"TWO = 2\n\n\n{typed}")


def test_a_helper_from_the_learners_own_file_comes_along(tmp_path, monkeypatch):
    (tmp_path / "my_tools.py").write_text("K = 2\ndef double(n):\n    return K * n\n", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    cells = ["import my_tools\nK = 0\ndef double(n): return my_tools.double(n) + K"]
    code = mark(DOUBLE, run_cells(*cells)["double"]).code
    del sys.modules["my_tools"]
    assert "import my_tools" not in code
    assert mark(DOUBLE, alone(code, "double")).passed, code


def test_text_that_is_not_what_ran_is_never_given(tmp_path):
    path, names = tmp_path / "work.py", {}
    path.write_text("def double(n):\n    return n * 2\n", encoding="utf-8")
    exec(compile("def double(n):\n    return n + 2\n", str(path), "exec"), names)
    assert mark(DOUBLE, names["double"]).code == ""
    assert mark(DOUBLE, alone("def double(n): return 2 * n", "double"))[::2] == (True, "")


def test_an_older_statement_is_not_given_for_a_function_that_the_cells_do_not_show():
    names = run_cells(BOX, "def double(n): return Box(3).k * n", "def double(n): return Box(2).k * n")
    names["In"].pop()
    assert mark(DOUBLE, names["double"])[::2] == (True, "")


@pytest.mark.parametrize("body", ["...", "pass", '"""Twice n."""', "raise NotImplementedError('soon')"])
def test_a_stub_has_no_code(body):
    assert mark(DOUBLE, run_cells(dedent(f"def double(n):\n    {body}"))["double"]).code == ""


WITH_EXERCISES = [topic for topic in TOPICS if topic.exercises]


@pytest.mark.parametrize("topic", WITH_EXERCISES, ids=lambda topic: topic.name)
def test_no_starter_in_a_notebook_has_code(topic):
    cells = ["".join(cell["source"]) for cell in json.loads(topic.notebook.read_text("utf-8"))["cells"]]
    names = run_cells(*(cell.partition("lesson.check")[0] for cell in cells if cell.startswith("def ")))
    for name, exercise in exercises_of(topic).items():
        assert program_of(name, names[name], exercise.starter) == ""


@pytest.mark.parametrize("topic", WITH_EXERCISES, ids=lambda topic: topic.name)
def test_the_code_of_each_model_solution_passes_by_itself(topic):
    models = solutions(topic.name)
    for name, exercise in exercises_of(topic).items():
        code = program_of(name, models[name], exercise.starter)
        assert mark(exercise, alone(code, name)).passed, code
