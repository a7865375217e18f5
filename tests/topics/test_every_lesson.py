"""What holds for all lessons alike."""

import ast
import json
import re
from importlib import import_module
from inspect import isclass
from pkgutil import iter_modules

import pytest

from blockplay.base.places import Workspace, kit_folder
from blockplay.course.marking.exercises import Exercise, mark
from blockplay.course.progress.saving import Progress
from blockplay.course.questions.judging import judge
from blockplay.course.questions.loading import kit_questions
from blockplay.course.questions.outline import outline
from blockplay.course.questions.question import KINDS, plain
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import discard
from blockplay.topics.catalogue import LESSONS, exercises_of, lab_class, paper_task_for
from blockplay.widgets.part import Part
from support.driving import press, shown
from support.lessons import answer
from support.solved_notebooks import solved_cells
from support.sources import ROOT

pytestmark = pytest.mark.parametrize("topic", LESSONS, ids=lambda topic: topic.name)


def cells(topic, kind):
    every = json.loads(topic.notebook.read_text(encoding="utf-8"))["cells"]
    return [cell for cell in every if cell["cell_type"] == kind]


def source(topic, kind):
    return "\n".join("".join(cell["source"]) for cell in cells(topic, kind))


def words(text):
    return " ".join(plain(text).split())


def defined_in(module):
    return [each for each in vars(module).values() if getattr(each, "__module__", None) == module.__name__]


def a_wrong_answer(question):
    if question.wrong:
        return question.wrong[0].answer
    return {"number": "-987654321", "text": "no idea"}.get(question.kind, question.options)


def test_it_has_six_questions_of_every_kind_and_an_exit_ticket_of_three(topic):
    questions = kit_questions(topic)
    roles = [question.role for question in questions]
    assert roles.count("exit") == 3
    assert len(roles) - 3 >= 6
    assert {"predict", "check"} < set(roles)
    assert {question.kind for question in questions} == set(KINDS)


def test_each_likely_mistake_has_a_hint_of_its_own(topic):
    for question in kit_questions(topic):
        assert question.explain, question.id
        for mistake in question.wrong:
            assert judge(question, mistake.answer) == (False, mistake.hint), question.id
        for accepted in filter(None, question.answers):
            assert judge(question, accepted).right, question.id
        if question.kind == "choice":
            assert {question.answer, *(each.answer for each in question.wrong)} == set(question.choices)
        else:
            assert question.hint or not question.is_scored, question.id


@pytest.mark.slow
def test_every_check_is_answered_wrongly_then_rightly_on_its_card(topic, tmp_path):
    progress = Progress(Workspace(tmp_path))
    for question in (each for each in kit_questions(topic) if each.is_scored):
        part = Part(progress, topic, [question])
        [card], wrong = part.checks, a_wrong_answer(question)
        answer(card, wrong)
        assert f"Not yet. {words(judge(question, wrong).message)}" in words(shown(card))
        answer(card)
        assert f"Right! {words(question.explain)}" in words(shown(card))
        assert card.record[:3] == (wrong, question.answer, 2)
        discard(part)


@pytest.mark.slow
def test_every_prediction_is_made_wrongly_and_rightly_on_its_card(topic, tmp_path):
    for question in (each for each in kit_questions(topic) if each.is_guess):
        for given, told in [(a_wrong_answer(question), "The answer:"), (question.answer, "Well guessed!")]:
            part = Part(Progress(Workspace(tmp_path / f"{question.id}-{told[0]}")), topic, [question])
            answer(part.predictions[0], given)
            assert words(question.explain) not in words(shown(part))
            press(part, "Was I right?")
            assert told in shown(part)
            discard(part)


def test_its_questions_and_labs_are_those_that_the_notebook_calls_for(topic):
    questions, labs, asks = outline(topic, kit_questions(topic))
    assert {each.part for each in questions if each.role == "predict"} <= set(labs)
    assert sorted({each.part for each in questions if each.role == "check"}) == sorted(asks)
    assert sorted(labs) == sorted(topic.labs)
    assert len({lab_class(name) for name in labs}) == len(labs)


def test_it_declares_all_that_its_folder_holds(topic):
    home = f"blockplay.topics.{topic.name.replace('-', '_')}"
    labs = import_module(f"{home}.labs")
    modules = [import_module(each.name) for each in iter_modules(labs.__path__, f"{labs.__name__}.")]
    panels = {
        each for module in modules for each in defined_in(module) if isclass(each) and issubclass(each, Panel)
    }
    assert panels == {lab_class(name) for name in topic.labs}
    exercises = [
        each for each in vars(import_module(f"{home}.exercises")).values() if isinstance(each, Exercise)
    ]
    assert {each.name: each for each in exercises} == exercises_of(topic)
    tasks = [
        each.__name__
        for each in defined_in(import_module(f"{home}.paper"))
        if each.__name__.endswith("_task")
    ]
    assert sorted(tasks) == sorted(
        f"{lab.replace('-', '_')}_task" for lab in topic.labs if paper_task_for(lab)
    )


def test_its_labs_are_worked_in_a_kernel_and_in_a_browser(topic):
    assert (ROOT / "tests" / "notebooks" / topic.notebook.name).is_file()
    in_browser = ROOT / "tests" / "browser" / f"test_lesson_{topic.name.replace('-', '_')}.py"
    source = in_browser.read_text(encoding="utf-8")
    assert "pytestmark = BOTH_WAYS_IN" in source
    assert f'check_every_lab_was_worked(lab, "{topic.name}")' in source


def test_the_notebook_has_the_shape_of_a_lesson(topic):
    text, code = source(topic, "markdown"), source(topic, "code")
    opening = re.sub('[“”"*]', "", "".join(cells(topic, "markdown")[0]["source"])).replace("’", "'")
    assert re.sub("[“”]", "", topic.leading_question) in opening
    assert "Start lesson" in opening
    assert re.search(
        "^#+ (The game|Our model|Our network) and real Bitcoin.*^#+ Go deeper", text, re.MULTILINE | re.DOTALL
    )
    assert f'lesson = Lesson("{topic.name}")' in code
    assert code.count("lesson.exit_ticket()") == 1


def test_the_notebook_stores_real_text_and_no_widget(topic):
    outputs = [output for cell in cells(topic, "code") for output in cell["outputs"]]
    texts = ["".join(output.get("text") or output["data"]["text/plain"]) for output in outputs]
    assert any(re.search(r"\d", text) and "returns nothing yet" not in text for text in texts)
    assert "jupyter.widget" not in topic.notebook.read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_notebooks_stubs_do_not_pass(topic):
    exercises, code = exercises_of(topic), source(topic, "code")
    assert sorted(re.findall(r"^lesson\.check\((\w+)\)", code, re.MULTILINE)) == sorted(exercises)
    assert len(exercises) >= 2
    definitions = [
        node
        for node in ast.parse(code).body
        if isinstance(node, ast.FunctionDef | ast.ImportFrom | ast.Import)
    ]
    stubs = {}
    exec(compile(ast.Module(definitions, []), topic.notebook.name, "exec"), stubs)
    for name, exercise in exercises.items():
        assert not mark(exercise, stubs[name]).passed, name


@pytest.mark.slow
def test_the_model_solutions_pass_when_pasted_into_the_notebook(topic, capsys):
    names = {}
    for code in solved_cells(topic.name):
        exec(code, names)
    said = capsys.readouterr().out
    assert [name for name in exercises_of(topic) if f"✓ {name} works" not in said] == []


def test_the_guide_has_its_sections_and_can_be_read_in_ten_minutes(topic):
    guide = (kit_folder("lessons") / topic.folder / "guide.md").read_text(encoding="utf-8")
    # "What to say" may be a column of the plan.
    headings = " ".join(re.findall(r"^#+ .*|^\|.*(?=\n\| ?:?-)", guide, re.MULTILINE)).casefold()
    sections = ["aims", "prepare", "plan", "say", "mistakes", "easier", "harder", "paper", "answers"]
    assert [section for section in sections if section not in headings] == []
    assert len(re.findall(r"\w+", guide)) < 2400
