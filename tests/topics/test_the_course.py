"""What makes the lessons one course: their size, their thread, and questions that need the idea."""

import re
from statistics import mean

import pytest

from blockplay.base.places import kit_folder
from blockplay.course.parts import Cell, Text, asked_in, read_notebook
from blockplay.course.questions.loading import kit_questions
from blockplay.course.questions.outline import lesson_calls, outline
from blockplay.course.questions.question import plain
from blockplay.toolkit.journey import STEPS
from blockplay.topics.catalogue import LESSONS, TOPICS

each_lesson = pytest.mark.parametrize("topic", LESSONS, ids=lambda topic: topic.name)
MEASURES = {
    "characters": lambda question, choice: len(plain(choice)),
    "words": lambda question, choice: len(choice.split()),
    "place": lambda question, choice: question.choices.index(choice),
}
MOST_ABOVE_CHANCE = 0.10


def main_path(topic):
    return [part for part in read_notebook(topic.notebook).parts if part.kind == "main"]


def text_of(blocks):
    return "\n".join(block.markdown for block in blocks if isinstance(block, Text))


def on_the_main_path(topic):
    plan = outline(topic, kit_questions(topic))
    return [question for part in main_path(topic) for question in asked_in(part, plan)]


@each_lesson
def test_the_main_path_has_three_labs_and_eight_questions_at_most(topic):
    cells = [block.source for part in main_path(topic) for block in part.blocks if isinstance(block, Cell)]
    assert 1 <= sum(method == "lab" for cell in cells for method, _ in lesson_calls(cell)) <= 3
    assert len(on_the_main_path(topic)) <= 8
    assert {each.id for each in on_the_main_path(topic)} == {
        each.id for each in kit_questions(topic) if not each.extra
    }


@each_lesson
def test_a_lesson_opens_with_its_place_in_the_journey_and_closes_on_what_it_added(topic):
    notebook = read_notebook(topic.notebook)
    assert topic.steps and set(topic.steps) <= set(STEPS)
    assert "lesson.journey()" in topic.notebook.read_text(encoding="utf-8")
    assert all(word in text_of(notebook.opening) for word in ("Bitcoin", "Ada", "Ben"))
    assert "**What today added.**" in text_of(main_path(topic)[-2].blocks)


@each_lesson
def test_a_lesson_asks_for_the_learners_own_words_and_never_scores_them(topic):
    written = [each for each in kit_questions(topic) if each.kind == "written"]
    assert written
    assert all(each.explain and not each.is_scored for each in written)


def share_won(questions, measure, rank):
    """By always taking the choice of one rank, such as the second longest. A tie is settled by lot."""

    def won(question):
        sizes = {choice: measure(question, choice) for choice in question.choices}
        ranked = sorted(sizes.values())
        size = ranked[max(-len(ranked), min(rank, len(ranked) - 1))]
        return (sizes[question.answer] == size) / ranked.count(size)

    return mean(map(won, questions))


def rules_that_beat_chance(questions):
    choices = [each for each in questions if each.kind == "choice"]
    chance = mean(1 / len(each.choices) for each in choices)
    won = {
        (name, rank): share_won(choices, measure, rank)
        for name, measure in MEASURES.items()
        for rank in (0, 1, 2, -3, -2, -1)
    }
    return {
        rule: round(share - chance, 2) for rule, share in won.items() if share - chance > MOST_ABOVE_CHANCE
    }


@pytest.mark.parametrize(
    "is_counted",
    [lambda each: True, lambda each: each.is_scored, lambda each: each.is_scored and not each.extra],
    ids=["all", "scored", "in the score"],
)
def test_no_rule_of_length_or_position_beats_chance(is_counted):
    assert (
        rules_that_beat_chance(
            [each for topic in TOPICS for each in kit_questions(topic) if is_counted(each)]
        )
        == {}
    )


def test_a_rule_that_works_is_found():
    questions = [each for topic in TOPICS for each in kit_questions(topic) if each.kind == "choice"]
    longest_is_right = [each for each in questions if each.answer == max(each.choices, key=len)]
    assert ("characters", -1) in rules_that_beat_chance(longest_is_right)


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_question_makes_sense_on_paper_too(topic):
    """The worksheet and its key print these very words."""
    of_the_screen = (
        r"(?i)\b(?:press\w*|click\w*|tap|buttons?|sliders?|screen|labs?|typed?|step through|this computer)\b"
    )
    for question in kit_questions(topic):
        words = [question.prompt, question.explain, question.hint, *(each.hint for each in question.wrong)]
        assert re.findall(of_the_screen, " ".join(words)) == [], question.id


def test_each_false_belief_is_met_by_a_scored_question_on_a_main_path():
    table = (kit_folder("lessons") / "README.md").read_text(encoding="utf-8").partition("## Say it truly")[2]
    rows = re.findall(r"^\| [^|]+ \| [^|]+ \| (\d+: `.+`) \|$", table, re.MULTILINE)
    assert len(rows) == len(re.findall(r"^\| ", table.partition("\n## ")[0], re.MULTILINE)) - 1 >= 15
    met = {
        (str(topic.number), each.id)
        for topic in LESSONS
        for each in on_the_main_path(topic)
        if each.is_scored
    }
    assert set(re.findall(r"(\d+): `([\w-]+)`", " ".join(rows))) <= met
