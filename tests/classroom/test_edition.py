"""A teacher changes their questions while the class runs."""

import gzip
from types import SimpleNamespace

import pytest

from blockplay.topics.catalogue import topic_named
from support.classroom import edit, use_sample_questions
from support.own_lesson import write_lesson
from support.scripted_pupils import stand_in_laptop

pytestmark = pytest.mark.slow

RUNTIME = SimpleNamespace(
    python=dict,
    shell=lambda: dict.fromkeys(["main-A.js", "widgets-B.css", "worker.js"], b"") | {"licences.json": b"[]"},
    compiled=lambda _: {},
)


async def test_a_change_is_taken_up_and_a_slip_is_named(the_extra, runner, tmp_path, fixtures, class_folder):
    from blockplay.classroom.serving import _follow_edits

    laptop, hashing = stand_in_laptop(tmp_path / "class"), topic_named("hashing")
    kits = laptop.edition
    await _follow_edits(laptop, RUNTIME)
    assert laptop.edition is kits

    file = use_sample_questions(fixtures, class_folder)
    await _follow_edits(laptop, RUNTIME)
    own = laptop.edition
    assert own.questions[hashing] != kits.questions[hashing]
    assert all(address in own.page for address in own.files)

    edit(file, "[[question]]", "[[question]")
    await _follow_edits(laptop, RUNTIME)
    assert laptop.edition is own and "questions.toml" in laptop.trouble

    edit(file, "[[question]", "[[question]]")
    await _follow_edits(laptop, RUNTIME)
    assert laptop.edition is own and not laptop.trouble


async def test_an_own_lesson_comes_and_goes_and_a_slip_takes_nothing_away(
    the_extra, runner, tmp_path, class_folder
):
    from blockplay.classroom.serving import _follow_edits

    laptop = stand_in_laptop(tmp_path / "class")
    write_lesson(class_folder / "tips", questions="[")
    notebook = write_lesson(class_folder / "fees")
    await _follow_edits(laptop, RUNTIME)
    first = laptop.edition
    [screens] = (gzip.decompress(file) for address, file in first.files.items() if "screens-en" in address)
    assert first.part_at("own-fees").title == "Mix it" and b'data-address="own-fees/mix-it"' in screens
    assert not first.lesson_at("own-tips") and "tips" in laptop.trouble

    edit(notebook, "avalanche", "avalanch")
    await _follow_edits(laptop, RUNTIME)
    assert laptop.edition is first and "no lab called" in laptop.trouble

    edit(notebook, "avalanch", "avalanche")
    await _follow_edits(laptop, RUNTIME)
    assert laptop.edition is first

    notebook.unlink()
    await _follow_edits(laptop, RUNTIME)
    assert not laptop.edition.lesson_at("own-fees")


async def test_a_classs_own_language_is_taken_up(the_extra, runner, tmp_path, class_folder):
    from blockplay.classroom.serving import _follow_edits

    laptop = stand_in_laptop(tmp_path / "class")
    (folder := class_folder / "languages" / "fr").mkdir(parents=True)
    (folder / "page.po").write_text('msgid "My work"\nmsgstr "Mon travail"\n', "utf-8")
    await _follow_edits(laptop, RUNTIME)
    assert "Mon travail" in laptop.edition.page and laptop.edition.languages.chosen("fr-CA").code == "fr"
