import json
import warnings

import pytest

from blockplay.course import topic
from blockplay.course.questions.outline import outline

TOPIC = topic.Topic(number=1, name="sample", english_title="Sample", english_question="Why?")


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    monkeypatch.setattr(topic, "kit_folder", lambda name: tmp_path)
    return TOPIC.notebook


@pytest.fixture
def parts(notebook):
    """The labs and the asks of a notebook with these cells."""

    def read(*sources, kind="code"):
        cells = [{"cell_type": kind, "source": source.splitlines(keepends=True)} for source in sources]
        notebook.write_text(json.dumps({"cells": cells}))
        found = outline(TOPIC, ())
        return found.labs, found.asks

    return read


def test_parts_come_in_the_order_in_which_they_are_written(parts):
    first = 'display([lesson.lab("c")], lesson.lab("b"))\nlesson.lab("a")'
    assert parts(first, "lesson.ask('b')", 'lesson.ask("a")') == (["c", "b", "a"], ["b", "a"])


@pytest.mark.parametrize(
    "source",
    [
        '# lesson.lab("a")',
        'x = 1  # lesson.lab("a")',
        "print(\"Run lesson.lab('a') next\")",
        '"""\nlesson.lab("a")\n"""',
        'other_lesson.lab("a")',
        'lesson.check("a")',
        "lesson.lab(a)",
        "lesson.lab(1)",
        '!echo lesson.lab("a")',
    ],
)
def test_what_only_looks_like_a_call_does_not_count(parts, source):
    assert parts(source) == ([], [])


def test_a_call_in_a_cell_of_text_does_not_count(parts):
    assert parts('lesson.lab("a")', kind="markdown") == ([], [])


@pytest.mark.parametrize(
    "source",
    [
        'lesson.lab(\n    # The first lab.\n    "a",\n)',
        '(\n    lesson\n    .lab("a")\n)',
        'lesson.lab(name="a")',
        'print("#"); lesson.lab("a")',
        '  lesson.lab("a")',
        '%matplotlib inline\n!dir\nlesson.lab("a")',
        '%%time\nlesson.lab("a")',
        '%time lesson.lab("a")',
    ],
)
def test_a_call_counts_however_it_is_laid_out(parts, source):
    assert parts(source) == (["a"], [])


@pytest.mark.parametrize(
    "broken",
    ['lesson.lab("b")\ndef (', '"""', "\0", "'\ud800'", "1" + "+1" * 20_000, "-" * 20_000 + "1"],
    ids=["syntax", "open string", "null", "half an emoji", "long", "deep"],
)
def test_a_broken_cell_spoils_only_itself(parts, broken):
    assert parts('lesson.lab("a")', broken, 'lesson.ask(part="c")') == (["a"], ["c"])


def test_what_python_would_warn_of_in_a_cell_is_left_for_that_cell_to_say(parts):
    with warnings.catch_warnings(record=True, action="always") as said:
        assert parts(r'pattern = "\d"; lesson.lab("a")') == (["a"], [])
    assert said == []


@pytest.mark.parametrize(
    "text", ["{ broken", "[]", "{}", '{"cells": [7, {"cell_type": "code", "source": [7]}]}']
)
def test_a_broken_notebook_has_no_parts(notebook, text):
    notebook.write_text(text)
    assert outline(TOPIC, ()) == ((), [], [])
