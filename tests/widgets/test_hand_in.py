import errno
import json
import os
from base64 import b64decode

import pytest

from blockplay.games import GAMES
from blockplay.play import Match
from blockplay.widgets import Lesson, Start, SurvivalTable
from support.driving import field, fill, labels, markup, press, shown
from support.lessons import answer, card, new_kernel, solutions

pytestmark = pytest.mark.usefixtures("questions")


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_handing_in_needs_a_name_and_says_where_the_file_is(work_folder):
    part = Lesson("hashing").exit_ticket()
    press(part, "Hand in")
    assert "Type your name first" in shown(part)
    answer(card(part, "chance"))
    fill(part, "Your name", "Ada", enter=True)
    press(part, "Hand in")
    [file] = (work_folder / "hand-in").iterdir()
    assert f"1 answer and 0 games. Give it to your teacher. It is here:\n{file}" in shown(part)
    assert field(new_kernel("hashing").exit_ticket(), "Your name").value == "Ada"


def test_on_a_full_disk_the_lesson_goes_on_and_the_work_can_be_downloaded(monkeypatch):
    monkeypatch.setattr(os, "fsync", full)
    part = Lesson("hashing").exit_ticket()
    answer(card(part, "word"))
    assert "Right!" in shown(part)
    assert "No space left" in shown(part)
    fill(part, "Your name", "Ada", enter=True)
    assert downloaded(part)["lessons"]["02-hashing"]["answers"]["word"]["latest"] == "collision"


def downloaded(part):
    return json.loads(b64decode(markup(part).split("base64,")[1].split('"')[0]))


def handed_in_as(name):
    part = Lesson("hashing").exit_ticket()
    fill(part, "Your name", name, enter=True)
    return part


def files(work_folder):
    return [json.loads(path.read_bytes()) for path in (work_folder / "hand-in").iterdir()]


def test_the_download_and_the_file_follow_later_answers(work_folder):
    part = handed_in_as("Ada")
    answer(card(Lesson("hashing").ask("avalanche"), "same-text"))
    answer(card(part, "word"))
    assert "holds 2 answers" in shown(part)
    assert set(downloaded(part)["lessons"]["02-hashing"]["answers"]) == {"same-text", "word"}
    assert files(work_folder) == [downloaded(part)]


def test_the_file_follows_a_game_from_its_start_to_its_end(work_folder):
    handed_in_as("Ada")
    table, match = SurvivalTable(), Match(GAMES["survival"], ["Ada", "Ben", "Cy"], seed=1)
    match.play("roll 3")
    table.act(lambda: table.sit_down(match))
    assert [game["moves"] for game in files(work_folder)[0]["games"]] == [["roll 3"]]
    press(table, "End the game")
    press(table, "Yes, end it")
    assert files(work_folder)[0]["games"][0]["moves"][-1] == "call"


def test_a_hand_in_carries_the_code_that_was_checked(work_folder):
    def rotr(word, places):
        return word >> places

    lesson = Lesson("hashing")
    part = handed_in_as("Ada")
    for function, passed in [(rotr, False), (solutions("hashing")["rotr"], True)]:
        lesson.check(function)
        code = downloaded(part)["lessons"]["02-hashing"]["code"]["rotr"]
        names = {}
        exec(code["text"], names)
        assert (code["passed"], names["rotr"](1, 1)) == (passed, function(1, 1))


@pytest.mark.parametrize("name", ["Ben Okafor", "BEN", "Okafor, Bén"])
def test_a_name_in_full_needs_no_question_and_leaves_one_file(work_folder, name):
    part = handed_in_as("Ben")
    fill(part, "Your name", name, enter=True)
    assert [file["name"] for file in files(work_folder)] == [name]


def test_the_question_about_a_name_goes_when_the_name_is_changed():
    part = handed_in_as("Ada")
    fill(part, "Your name", " Eve", enter=True)
    assert "you typed Eve" in shown(part)
    fill(part, "Your name", "Ad")
    assert "Eve" not in shown(part) + str(labels(part))


def test_another_name_over_a_saved_one_is_asked_about(work_folder):
    handed_in_as("<Ada>")
    part = new_kernel("hashing").exit_ticket()
    fill(part, "Your name", "Eve", enter=True)
    assert "<Ada>’s work, and you typed Eve" in shown(part)
    assert "Download" not in shown(part)
    press(part, "I am not <Ada>")
    assert "Nothing was handed in" in shown(part)
    assert [file["name"] for file in files(work_folder)] == ["<Ada>"]
    press(part, "Hand in")
    press(part, "I am <Ada>. Call me Eve")
    assert [(file["name"], file["former_names"]) for file in files(work_folder)] == [("Eve", ["<Ada>"])]


@pytest.mark.parametrize("form", [lambda: Lesson("hashing").exit_ticket(), Start])
def test_handing_in_once_there_is_room_clears_every_warning(monkeypatch, work_folder, form):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        earlier = Lesson("hashing").ask("avalanche")
        answer(card(earlier, "same-text"))
        part = form()
    assert "No space left" in shown(earlier) and "No space left" in shown(part)
    fill(part, "Your name", "Ada", enter=True)
    assert "⚠" not in shown(earlier) + shown(part)
    assert "same-text" in (work_folder / "my-work" / "progress.json").read_text()
