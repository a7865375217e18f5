import csv
import io

import pytest

from blockplay.course.report.class_list import class_list_from
from blockplay.course.report.gradebook import gradebook_csv
from blockplay.course.report.results import class_report
from blockplay.course.report.spreadsheet import as_csv
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS
from support.classroom import hand_in, work_of


@pytest.fixture
def results(tmp_path, workspace):
    hand_in(tmp_path, work_of("lovelace ada", chance=["1/2", "2/3"]))
    hand_in(tmp_path, work_of("Ben", chance=["1/2"]))
    hand_in(tmp_path, work_of("Cy"))
    return class_report(tmp_path, GAMES, TOPICS, workspace)


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def test_everyone_has_a_row_and_no_work_is_no_zero(results):
    people = b"Name,ID\nDi Fox,007\nAda Lovelace,008\nBen Okafor,009\nCy,010"
    rows = rows_of(gradebook_csv(results, class_list_from(people, "list")))
    assert [[row[0], *row[-4:]] for row in rows] == [
        ["Name", "ID", "Total", "Total out of", "Percentage"],
        ["Ben", "", "0", "3", "0"],
        ["Di Fox", "007", "", "3", ""],
        ["lovelace ada", "008", "1", "3", "33"],
        ["Ben Okafor", "009", "", "3", ""],
        ["Cy", "010", "", "3", ""],
    ]
    assert set(rows[2][1:-4]) == {""}
    assert all(row in [each[:-4] for each in rows] for row in rows_of(as_csv(results)))


def test_without_a_list_the_total_follows_the_released_columns(results):
    rows = rows_of(gradebook_csv(results, None))
    assert [row[:-3] for row in rows] == rows_of(as_csv(results))
    assert rows[-1][-3:] == ["1", "3", "33"]


def test_the_total_is_of_every_lesson_and_a_half_goes_up(results):
    [lesson] = results.lessons
    other = lesson._replace(scores=[score._replace(out_of=5, final=4) for score in lesson.scores])
    assert rows_of(gradebook_csv(results._replace(lessons=[lesson, other]), None))[-1][-3:] == [
        "5",
        "8",
        "63",
    ]


def test_nothing_from_the_list_is_a_live_formula(results):
    rows = rows_of(gradebook_csv(results, class_list_from(b"Name,=ID,Email\n=Eve(),+1,@a", "list")))
    assert [rows[0][-5], rows[-1][0], *rows[-1][-5:-3]] == ["'=ID", "'=Eve()", "'+1", "'@a"]
