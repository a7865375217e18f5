"""Each change of a teacher's is used, or else named."""

import os
import shutil
from pathlib import Path

import pytest

from blockplay.base.places import Workspace, class_files
from blockplay.base.unused import _outside, outdated_copies, unused_edits
from blockplay.cli import main

HASHING = "02-hashing/questions.toml"
MINE = "format = 1\n# Mine\n"


def put(path, text=MINE):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def hand_out(folder):
    for name, source in class_files().items():
        put(folder / name, source.read_text("utf-8"))
    return folder


def notes():
    return "\n".join(map(str, unused_edits(Workspace.find())))


def used(name=HASHING):
    return Workspace.find().class_file(name)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """No class folder is named, and the current folder is `kit`, in the home folder."""
    monkeypatch.delenv("BLOCKPLAY_CLASS")
    monkeypatch.setattr("blockplay.base.unused._outside", _outside)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "kit").mkdir()
    monkeypatch.chdir(tmp_path / "kit")
    return tmp_path


MEANT = {
    HASHING: """02-hashing/questions.toml.txt|02-hashing/questions.txt|02-hashing/questions
        |02-hashing/questions (1).toml|02-hashing/questions - Copy.toml|02-hashing/questions - Copy (2).toml
        |02-hashing/questions copy 2.toml|02-hashing/questions 2.toml|02-hashing/Copy of questions.toml
        |02-hashing/questions-Copy1.toml|02-hashing/questions - copia.toml|02-hashing/questions.toml.toml
        |02-hashing/questions.toml (1).txt|02-hashing/question.toml|02-hashing/qestions.tmol
        |02-hashing/questions.tml|2-hashing/questions.toml|hashing/questions.toml|02_Hashing/questions.toml
        |02-hasing/questions.toml|02-hash/questions.toml|Lesson 2/questions.toml|02/questions.toml
        |02-hashing (1)/questions.toml|02-hashing/02-hashing/questions.toml|lessons/02-hashing/questions.toml
        |blockplay-class/02-hashing/questions.toml|02-hashing.toml|hashing-questions.toml""",
    "08-real-bitcoin/questions.toml": "8 real bitcoin/questions.toml|08-bitcoin/questions.toml",
    "deck.toml": "deck.txt|deck (1).toml|dek.toml|01-chains/deck.toml|blockplay-class/deck.toml",
    "board.toml": "bord.toml|board - Copy.toml|board.toml.toml|03-blocks/board.toml",
}


@pytest.mark.parametrize("name", MEANT)
def test_an_edit_that_leaves_no_doubt_wins_over_an_untouched_copy(class_folder, name):
    put(class_folder / name, class_files()[name].read_text("utf-8") + "\n\n")
    for place in MEANT[name].split("|"):
        mine = put(class_folder / place.strip())
        assert (used(name), notes()) == (mine, "")
        mine.unlink()


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ("questions.toml", "does not say which lesson"),
        ("questions 2.toml", "does not say which lesson"),
        ("14-taxes/questions.toml", "does not say which lesson"),
        ("03-hashing/questions.toml", "If it is meant as 02-hashing/questions.toml"),
        ("03-blocks/hashing.toml", "leaves doubt"),
        ("Year 9/02-hashing/questions.toml", "If it is meant as 02-hashing/questions.toml"),
        ("02-hashing/harder questions.toml", "If it is meant as 02-hashing/questions.toml"),
        ("02-hashing/quiz.txt", "If it is meant as 02-hashing/questions.toml"),
        ("02-hashing/questions.rtf", "only plain text"),
        ("02-hashing/questions.toml.rtf", "only plain text"),
        ("02-hashing/questions.rtfd/TXT.rtf", "only plain text"),
        ("02-hashing/questions (1).docx", "only plain text"),
        ("deck.odt", "Call it deck.toml"),
        ("short deck.toml", "If it is meant as deck.toml"),
        ("cards.toml", "Call it deck.toml, board.toml or"),
    ],
)
def test_a_file_in_doubt_is_named_and_not_used(class_folder, place, reason):
    path = put(class_folder / place)
    assert not any(map(used, class_files()))
    assert reason in notes() and str(path).removesuffix(f"{os.sep}TXT.rtf") in notes()


@pytest.mark.parametrize(("name", "text"), [("questions.txt", "Ask why."), ("questions (1).toml", "")])
def test_prose_or_an_empty_file_is_not_taken_for_questions(class_folder, name, text):
    put(class_folder / "02-hashing" / name, text)
    assert used() is None and 'has no line "format' in notes()


@pytest.mark.parametrize("other", [f"{HASHING}.txt", f"blockplay-class/{HASHING}", "hashing/questions.toml"])
@pytest.mark.parametrize("age", [-1000, 1000])
def test_of_two_edits_the_rightly_named_one_is_used_whatever_their_dates(class_folder, other, age):
    right, rival = put(class_folder / HASHING), put(class_folder / other, MINE + "# Too")
    os.utime(rival, (0, right.stat().st_mtime + age))
    assert used() == right
    assert f"{rival} is not used, because the kit uses {HASHING}" in notes()


def test_back_ups_clutter_and_copies_that_change_nothing_pass_in_silence(class_folder):
    right = put(hand_out(class_folder) / HASHING)
    clutter = """questions.toml~ questions.toml.bak .questions.toml.swp #questions.toml# ~$questions.docx
        ._questions.toml questions-old.toml questions.toml.orig .ipynb_checkpoints/questions-checkpoint.toml
        old/questions.toml __MACOSX/questions.toml Thumbs.db desktop.ini .DS_Store board.png deck.pptx
        exam-questions.docx 02-hashing.docx survival-board.html"""
    for name in clutter.split():
        put(right.parent / name, MINE + "# Earlier")
    put(right.parent / "notes.txt", "Bring dice.")
    shutil.copy(right, right.with_name("questions - Copy.toml"))
    shutil.copy(class_folder / "deck.toml", class_folder / "spare.toml")
    assert (used(), notes()) == (right, "")


def test_an_untouched_copy_from_an_older_kit_loses_to_an_edit_and_is_named_when_alone(
    class_folder, workspace
):
    old = put(class_folder / HASHING, "format = 1")
    put(class_folder / f".blockplay/originals/{HASHING}.original", "format = 1")
    assert (used(), notes()) == (old, "")
    assert HASHING in str(outdated_copies(workspace)[0])
    assert put(old.with_name("questions.txt")) == used()
    assert outdated_copies(workspace) == []


@pytest.mark.parametrize("second", ["blockplay-class", "kit/blockplay-class (1)", "kit/Blockplay class 2"])
def test_a_second_class_folder_wins_over_an_untouched_one_and_is_named_beside_an_edited_one(home, second):
    first = hand_out(home / "kit/blockplay-class")
    mine = put(hand_out(home / second) / HASHING)
    assert (used(), notes()) == (mine, "")
    put(first / "deck.toml")
    assert used() == first / HASHING
    assert f"The changes to {HASHING} in {home / second} are not used" in notes()
    shutil.copy(mine, first / HASHING)
    assert notes() == ""


def test_a_named_class_folder_is_never_overruled(home, monkeypatch):
    put(home / "blockplay-class" / HASHING)
    monkeypatch.setenv("BLOCKPLAY_CLASS", "~/drive")
    (home / "drive").mkdir()
    assert (used(), notes()) == (None, "")
    assert hand_out(home / "drive") / HASHING == used()
    assert str(home / "blockplay-class") in notes()


def test_whoever_names_one_of_their_classes_is_not_told_of_the_others(home, monkeypatch):
    put(home / "blockplay-class-9a" / HASHING)
    put(home / "blockplay-class-9b" / HASHING, MINE + "# 9b")
    assert used() is None and "9a" in notes() and "9b" in notes()
    monkeypatch.setenv("BLOCKPLAY_CLASS", str(home / "blockplay-class-9a"))
    assert notes() == ""


@pytest.mark.parametrize(
    "place",
    [
        f"blockplay-teaching/lessons/{HASHING}",
        "blockplay-teaching/deck.toml",
        "blockplay-teaching/blockplay-class/deck.toml",
        "blockplay-work/blockplay-class/board.toml",
        f"blockplay-work/{HASHING}",
        "kit/questions.toml",
        "board.toml.txt",
        "blockplay-class.zip",
    ],
)
def test_a_file_outside_the_class_folder_is_named(home, place):
    put(home / "Documents/deck.toml")
    put(home / "interview questions.txt", "Why here?")
    path = put(home / place)
    [note] = unused_edits(Workspace.find())
    assert path.name in note.reason and str(home / "blockplay-class") in note.advice


def test_links_that_lead_in_circles_end_the_search(class_folder):
    mine = put(class_folder / "deck.toml")
    try:
        (class_folder / "blockplay-class").symlink_to(class_folder)
        (class_folder / "loop").symlink_to(class_folder / "loop")
    except OSError:
        pytest.skip("this account may not make links")
    assert (used("deck.toml"), notes()) == (mine, "")


def test_a_tilde_in_either_variable_is_the_home_folder(home, monkeypatch):
    monkeypatch.setenv("BLOCKPLAY_WORK", "~/ada")
    monkeypatch.setenv("BLOCKPLAY_CLASS", '"~/kit" ')
    found = Workspace.find()
    assert (found.folder, found.class_folder()) == (home / "ada", Path.cwd())


def test_a_class_folder_made_where_it_will_not_be_found_says_so(home, capsys):
    main(["teach", "--class-folder", str(home)])
    assert "BLOCKPLAY_CLASS" not in capsys.readouterr().out
    main(["teach", "--class-folder", str(home / "stick")])
    assert "name it in BLOCKPLAY_CLASS" in capsys.readouterr().out
