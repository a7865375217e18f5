import json
import shutil

import pytest

from blockplay.base import places, translated_copies
from blockplay.base.reading import read_json
from blockplay.base.writing import write_json
from blockplay.cli import main
from blockplay.course.progress.own_code import OwnCode
from blockplay.course.progress.own_notebook import OwnNotebook
from blockplay.course.progress.versions import Versions
from support.own_lesson import write_lesson

LESSON = "02-hashing.ipynb"
WORDS = {"Go deeper": "Plus loin", "First": "Premier", "Second": "Second mot", "Mix it": "Mélange"}


def teach_french(class_folder, words=WORDS):
    folder = class_folder / "languages" / "fr"
    folder.mkdir(parents=True, exist_ok=True)
    entries = (f'msgctxt "text"\nmsgid "{old}"\nmsgstr "{new}"\n' for old, new in words.items())
    (folder / "own.po").write_text("\n".join(entries), "utf-8")


def cell(kind, name, source):
    unrun = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": name, "metadata": {"deletable": False}, "source": [source], **unrun}


def edition(opening):
    cells = [
        cell("markdown", "top", opening),
        cell("code", "start", "lesson = 1"),
        cell("markdown", "deeper", "## Go deeper"),
        cell("code", "ch", "def ch(): ...\nlesson.check(ch)"),
    ]
    return {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}


@pytest.fixture(autouse=True)
def kit(tmp_path, monkeypatch, class_folder):
    places.class_files()  # It is remembered, and must be the real kit's.
    real = places.kit_folder
    for module in (places, translated_copies):
        monkeypatch.setattr(
            module, "kit_folder", lambda name: tmp_path if name == "notebooks" else real(name)
        )
    write_json(tmp_path / LESSON, edition("First"))
    teach_french(class_folder)
    return tmp_path


@pytest.fixture
def copy(work_folder):
    return work_folder / LESSON


def lab(*words):
    assert main(["lab", "--copy-only", *words]) == 0


def sources(path):
    return ["".join(each["source"]) for each in read_json(path)["cells"]]


def change(path, name, **new):
    notebook = read_json(path)
    next(each for each in notebook["cells"] if each["id"] == name).update(new)
    write_json(path, notebook)


def test_a_folder_remembers_its_language_and_goes_back_to_the_very_same_english(kit, copy):
    lab("--language", "fr")
    copy.unlink()
    lab()
    assert sources(copy) == ["Premier", "lesson = 1", "## Plus loin", sources(kit / LESSON)[3]]
    assert OwnNotebook(copy).is_as_handed_out
    lab("--language", "en")
    assert copy.read_bytes() == (kit / LESSON).read_bytes()


def test_a_switch_keeps_code_outputs_and_all_text_of_the_learners_own(copy, capsys):
    lab()
    output = {"output_type": "stream", "name": "stdout", "text": ["First"]}
    change(copy, "ch", source=["First"], outputs=[output])
    change(copy, "top", source=["First\n\nMy note"])
    mine = read_json(copy)
    mine["cells"].append(cell("markdown", "mine", "First"))
    write_json(copy, mine)
    lab("--language", "fr")
    assert sources(copy) == ["First\n\nMy note", "lesson = 1", "## Plus loin", "First", "First"]
    lab("--language", "en")
    assert read_json(copy) == mine
    assert "You keep" not in capsys.readouterr().out


def test_a_link_to_a_section_follows_its_heading(kit, copy):
    write_json(kit / LESSON, edition("See [below](#Go-deeper)."))
    lab("--language", "fr")
    assert sources(copy)[0] == "See [below](#Plus-loin)."


def test_a_translated_cell_that_its_owner_has_changed_is_theirs(copy):
    lab("--language", "fr")
    change(copy, "top", source=["Premier !"])
    lab("--language", "en")
    assert sources(copy)[::2] == ["Premier !", "## Go deeper"]


@pytest.mark.parametrize(("then", "opening"), [("fr", "Second mot"), ("en", "Second")])
def test_a_newer_kit_renews_a_copy_that_was_only_translated_and_run(
    kit, copy, class_folder, then, opening, capsys
):
    lab("--language", "fr")
    change(copy, "start", execution_count=1)
    write_json(kit / LESSON, edition("Second"))
    teach_french(class_folder, WORDS | {"First": "Corrigé"})
    lab("--language", then)
    assert sources(copy)[0] == opening
    assert "You keep" not in capsys.readouterr().out


def test_an_older_copy_with_code_in_it_keeps_its_own_text_in_any_language(kit, copy, capsys):
    lab("--language", "fr")
    change(copy, "ch", source=["mine"])
    write_json(kit / LESSON, edition("Second"))
    lab("--language", "en")
    assert sources(copy) == ["First", "lesson = 1", "## Go deeper", "mine"]
    assert f"You keep your own {LESSON}" in capsys.readouterr().out


def test_a_corrected_translation_shows_and_a_language_that_has_gone_gives_way_to_english(copy, class_folder):
    lab("--language", "fr")
    teach_french(class_folder, {"First": "Tout premier"})
    lab()
    assert sources(copy)[::2] == ["Tout premier", "## Go deeper"]
    shutil.rmtree(class_folder / "languages")
    lab()
    assert sources(copy)[0] == "First"


def test_code_that_is_brought_in_finds_the_translated_heading(copy, workspace):
    lab("--language", "fr")
    OwnCode(workspace).add(Versions({"02-hashing": {"ch": "def ch(): 1", "00_001_mine": "added"}}))
    now = sources(copy)
    assert now[:3] == ["Premier", "lesson = 1", "## Plus loin"]
    assert now[4:] == ["added", "def ch(): 1"]


def test_a_deleted_notebook_gets_its_code_back_in_any_language(copy, workspace):
    lab("--language", "fr")
    change(copy, "ch", source=["mine"])
    lab()
    copy.unlink()
    lab()
    assert sources(copy)[2:] == ["## Plus loin", "mine"]


def test_a_teachers_own_lesson_is_translated_and_their_notebook_is_not(work_folder, class_folder):
    write_lesson(class_folder / "fees")
    lab("--language", "fr")
    assert any(each.startswith("## Mélange") for each in sources(work_folder / "own-fees.ipynb"))
    assert "Mix it" in (class_folder / "fees" / "lesson.ipynb").read_text("utf-8")


def test_the_kits_own_notebooks_are_never_rewritten(kit, capsys):
    before = (kit / LESSON).read_bytes()
    lab(str(kit), "--language", "fr")
    assert (kit / LESSON).read_bytes() == before
    assert "stays in English" in capsys.readouterr().out


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}', json.dumps({"cells": [{"id": "top"}]})])
def test_what_is_no_notebook_is_left_alone(copy, text):
    lab()
    copy.write_text(text)
    lab("--language", "fr")
    assert copy.read_text() == text


def test_an_unknown_language_is_refused_before_anything_is_written(work_folder, capsys):
    assert main(["lab", "--copy-only", "--language", "klingon"]) == 2
    assert "fr (fr)" in capsys.readouterr().err
    assert list(work_folder.iterdir()) == []
