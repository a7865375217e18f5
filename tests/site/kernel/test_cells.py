import json
import sys
from contextlib import redirect_stdout

import pytest

from blockplay.course.progress.saving import progress_in
from blockplay.site.kernel.cells import Namespace, NoKeyboard
from blockplay.site.kernel.outbox import Outbox
from blockplay.site.kernel.outputs import FIRST_CHARACTERS, LAST_CHARACTERS, Outputs


@pytest.fixture
def run(monkeypatch):
    """Runs cells in one namespace. Each gives what it showed, by form."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(sys, "stdin", NoKeyboard())
    events = []
    outbox = Outbox(lambda text: events.extend(json.loads(text)))
    outbox.call = "1"
    outputs = Outputs(outbox)
    namespace = Namespace(outputs.display)

    def run(source):
        events.clear()
        with redirect_stdout(outputs):
            outputs.end_cell(namespace.run(source))
        forms = {event["form"] for event in events}
        return {form: "".join(each["value"] for each in events if each["form"] == form) for form in forms}

    return run


def test_a_cell_shows_what_it_prints_and_its_last_expression(run):
    assert run("word = 'hi'\nprint(word)\nword\nword * 2") == {"text": "hi\n'hihi'\n"}
    assert run("word") == {"text": "'hi'\n"}
    assert run("") == run("None") == run("# Only a comment") == {}


def test_what_can_draw_itself_does_but_not_its_class(run):
    assert run("class Bold:\n    def _repr_html_(self): return '<b>'\nBold()") == {"html": "<b>"}
    assert run("Bold") == {"text": "<class '__main__.Bold'>\n"}
    assert run("import ipywidgets\nbutton = ipywidgets.Button()\nbutton") == {
        "widget": run("print(button.model_id, end='')")["text"]
    }


@pytest.mark.parametrize(
    ("source", "explained"),
    [
        ("x = 1\nx / 0", "Line 2:\n    x / 0\nZeroDivisionError: division by zero"),
        (
            "x = (1,\nprint(2)",
            "Python cannot read line 1:\n    x = (1,\n        ^\nSyntaxError: '(' was never closed",
        ),
        (
            "exit_code = 3\nraise SystemExit(exit_code)",
            "Line 2:\n    raise SystemExit(exit_code)\nSystemExit: 3",
        ),
        (
            "input()",
            "Line 1:\n    input()\nCode cannot ask for typing here. Put the value in the code itself.",
        ),
    ],
)
def test_an_error_names_its_line(run, source, explained):
    assert run(source) == {"error": explained}


def test_an_error_shows_only_the_learners_own_lines_and_each_once(run):
    run("def down(n):\n    return down(n - 1)")
    assert run("down(1)")["error"].startswith(
        "Line 1:\n    down(1)\nLine 2 of the box with down:\n    return down(n - 1)\nRecursionError"
    )
    explained = run("from blockplay.chain import sha256\nsha256('a')")["error"]
    assert explained.startswith("Line 2:\n    sha256('a')\nSHA-256 takes bytes")


def test_a_flood_of_printing_keeps_its_start_and_its_end(run):
    whole = "".join(f"{number}\n" for number in range(20_000))
    left_out = len(whole) - FIRST_CHARACTERS - LAST_CHARACTERS
    gap = f"\n… {left_out:,} characters are left out …\n"
    assert run("for number in range(20_000): print(number)") == {
        "text": whole[:FIRST_CHARACTERS] + gap + whole[-LAST_CHARACTERS:]
    }
    assert run("print('next')") == {"text": "next\n"}


def test_an_exercises_code_is_kept_with_a_helper_from_another_cell(run, workspace):
    run("from blockplay.widgets import Lesson\nlesson = Lesson('hashing')")
    run("def both(a, b):\n    return a & b")
    assert run("def ch(x, y, z):\n    return both(x, y) | both(~x, z)\nlesson.check(ch)")["text"][0] == "✓"
    assert "return a & b" in progress_in(workspace).work.code["02-hashing"]["ch"].text
