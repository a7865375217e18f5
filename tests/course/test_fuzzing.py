"""Whatever is typed or stored, only the kit's own errors come out."""

import copy
import json
import tomllib
from contextlib import suppress
from random import Random

import pytest

from blockplay import BadFile
from blockplay.course.questions.judging import judge
from blockplay.course.questions.loading import questions_from_data, read_questions
from blockplay.course.questions.quantities import Unclear
from blockplay.course.report.results import class_report
from blockplay.course.report.spreadsheet import as_csv
from blockplay.course.report.text import as_text
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS
from blockplay.widgets.pictures.report import lesson_in_full, overview
from support.classroom import use_sample_questions

PIECES = [
    *"01.,/%^e-+x½²⁻₃٣①⅟()'_:km\0\ud800\u202eéßİ🙂",
    *["23", "000", "999999", "**", " ", " in ", " of ", " and ", " a "],
    *["half", "point ", "one ", "thirds", " million", "bits", "hundred "],
]
ODDITIES = [
    *[None, True, 0, -1, 1.5, float("nan"), 10**200],
    *["", " ", "1,000", "\ud800", "x" * 3000, [], [[]], ["a"], {}],
]
ROUNDS = [1, pytest.param(25, marks=pytest.mark.slow)]


@pytest.fixture(params=["format-1", "format-2"])
def samples(request, fixtures):
    return fixtures.with_name(request.param)


def spoiled(data, chance):
    data = node = copy.deepcopy(data)
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and chance.random() < 0.85:
            node = node[key]
        elif chance.random() < 0.2:
            del node[key]
            return data
        else:
            node[key] = chance.choice([*ODDITIES, "".join(chance.choices(PIECES, k=3))])
            return data


@pytest.mark.parametrize("rounds", ROUNDS)
def test_answers(fixtures, rounds):
    chance, marked = Random(rounds), 0
    typed = [each for each in read_questions(fixtures / "questions.toml") if not each.options]
    for _ in range(300 * rounds):
        with suppress(Unclear):
            judge(chance.choice(typed), "".join(chance.choices(PIECES, k=chance.choice([1, 2, 3, 4, 6, 40]))))
            marked += 1
    assert marked > 60


def test_long_repetitive_answers(fixtures):
    question = read_questions(fixtures / "questions.toml")[0]
    for piece in [
        "bits",
        "bit s",
        " of a bit",
        "1k",
        "1 million ",
        "hundred ",
        "1/",
        "1,",
        "one and ",
        "9^9x",
    ]:
        with pytest.raises(Unclear):
            judge(question, (piece * 200)[:190] + " what")


@pytest.mark.parametrize("rounds", ROUNDS)
def test_question_files(samples, rounds):
    chance, refused = Random(rounds), 0
    data = tomllib.loads((samples / "questions.toml").read_text(encoding="utf-8"))
    for _ in range(100 * rounds):
        try:
            questions = questions_from_data(spoiled(data, chance), "test")
        except BadFile:
            refused += 1
        else:
            assert all(judge(question, question.answer).right for question in questions)
    assert refused > 50


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("name", ["hand-in.json", "progress.json"])
def test_pupils_files(workspace, samples, tmp_path, class_folder, name, rounds):
    use_sample_questions(samples, class_folder)
    chance, data = Random(rounds), json.loads((samples / name).read_text(encoding="utf-8"))
    for number in range(60 * rounds):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / name).write_text(
            json.dumps(spoiled(data | {"learner": str(number)}, chance))
        )
    report = class_report(tmp_path, GAMES, TOPICS, workspace)
    assert report.pupils
    assert report.notes
    for text in [
        as_text(report),
        as_csv(report),
        overview(report),
        lesson_in_full(report, report.lessons[0]),
    ]:
        assert "Zoé".encode() in text.encode()
