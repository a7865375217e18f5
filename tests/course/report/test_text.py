import csv
import io

import pytest

from blockplay.course.marking.scores import Score
from blockplay.course.report.pupils import Pupil
from blockplay.course.report.results import LessonResults, Report, class_report
from blockplay.course.report.spreadsheet import as_csv
from blockplay.course.report.text import as_text
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS, topic_named
from support.classroom import hand_in, work_of


@pytest.fixture
def rows(tmp_path, workspace):
    def read():
        text = as_csv(class_report(tmp_path, GAMES, TOPICS, workspace))
        return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))

    return read


def test_the_spreadsheet_has_plain_numbers_and_blanks_for_a_lesson_not_started(tmp_path, rows):
    hand_in(tmp_path, work_of("Ada", chance=["1/2", "2/3"], word=["collision"]))
    hand_in(tmp_path, work_of("Ben"))
    columns = ["Hashing: out of", "Hashing: first try", "Hashing: final", "Hashing: exit ticket at first try"]
    assert [[row[column] for column in columns] for row in rows()] == [
        ["3", "1", "2", "1"],
        ["3", "", "", ""],
    ]


def test_a_name_stays_text_in_a_spreadsheet(tmp_path, rows):
    risky, safe = ["=1+1", "+1", "-1", "@A1", "007", "TRUE", "May 5"], ['Ada "A", B', "Zoé", "آدم"]
    for name in risky + safe:
        hand_in(tmp_path, work_of(name))
    assert {row["Name"] for row in rows()} == {*safe, *(f"'{name}" for name in risky)}


def test_an_answer_cannot_steer_the_terminal(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", word=["\x1b[2Jboo"]))
    assert r"said: \x1b[2Jboo" in report()


def test_each_figure_stands_under_its_own_heading():
    score = Score(
        marked=[],
        out_of=9,
        answered=8,
        first=5,
        final=7,
        extras=4,
        exercises=2,
        exit_ticket=3,
        is_started=True,
    )
    ada = Pupil("Ada", work_of("Ada"), games_played=6, games_finished=1)
    lesson = LessonResults(topic_named("blocks"), scores=[score], tallies=[], writings=[])
    report = Report(pupils=[ada], lessons=[lesson], notes=[])
    [row] = csv.DictReader(io.StringIO(as_csv(report).removeprefix("\ufeff")))
    assert row == {
        "Name": "Ada",
        "Blocks: out of": "9",
        "Blocks: answered": "8",
        "Blocks: first try": "5",
        "Blocks: final": "7",
        "Blocks: extras right": "4",
        "Blocks: exercises passed": "2",
        "Blocks: exit ticket at first try": "3",
        "Blocks: changed questions": "0",
        "Games played": "6",
        "Games finished": "1",
    }
    assert (
        "  Pupil  Answered  First try  Final  Extras  Exercises  Exit ticket, first try\n"
        "  Ada    8/9       5/9        7/9    4       2/3        3\n"
    ) in as_text(report)
