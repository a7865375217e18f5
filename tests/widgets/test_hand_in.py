import errno
import os
from base64 import b64decode

import pytest

from blockplay.widgets import Lesson
from support.driving import field, fill, markup, press, shown
from support.lessons import answer, card, new_kernel

pytestmark = pytest.mark.usefixtures("questions")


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
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    part = Lesson("hashing").exit_ticket()
    answer(card(part, "word"))
    assert "Right!" in shown(part)
    assert "No space left" in shown(part)
    fill(part, "Your name", "Ada", enter=True)
    assert b'"collision"' in b64decode(markup(part).split("base64,")[1].split('"')[0])
