import json

import nbformat
import pytest

from blockplay.base.errors import BadFile
from blockplay.course.progress.bringing_in import unpack
from blockplay.course.progress.own_code import settle_code
from blockplay.course.report.finding import find_work
from blockplay.course.report.pupils import pupils_in
from blockplay.games import GAMES, save
from blockplay.play import Match
from support.carrying import LESSON, Jupyter, Page
from support.classroom import save_a_game


def version(number, name="ch"):
    return f"def {name}(x, y, z):\n    return {number}  # é\n\n\nlesson.check({name})"


@pytest.fixture
def page(tmp_path):
    return Page(tmp_path / "page", "Ada")


@pytest.fixture
def jupyter(tmp_path):
    return Jupyter(tmp_path / "jupyter")


def play(device, *moves, file="survival-1.json"):
    match = Match(GAMES["survival"], ["Ada", "Ben", "Cy"], seed=1)
    for move in moves:
        match.play(move)
    save(match, device.workspace.saved_work / "games" / file)


def moves(device):
    return sorted(game["moves"] for game in device.contents()["games"])


def test_from_the_page_to_jupyter_and_back_it_is_the_same_file(page, jupyter, tmp_path):
    page.answer("one")
    page.type_code("ch", version(1))
    page.type_code("gone", "print('Its cell is no longer in the lesson')")
    for seed in range(4):
        save_a_game(page.folder, f"survival-{seed}.json", seed=seed)
    before = jupyter.cells()
    jupyter.bring_in(page.file())
    place = next(number for number, cell in enumerate(before) if "lesson.check(ch)" in cell)
    assert jupyter.cells() == [*before[:place], version(1), *before[place + 1 :], page.code()["gone"]]
    nbformat.validate(json.loads(jupyter.notebook.read_bytes()))
    tablet = Page(tmp_path / "tablet")
    tablet.bring_in(jupyter.file())
    assert page.contents() == jupyter.contents() == tablet.contents()
    assert page.bring_in(jupyter.file()) == (0, 0, {})


@pytest.mark.parametrize("kind", [Page, Jupyter])
def test_work_done_apart_adds_up_and_twice_is_as_once(page, kind, tmp_path):
    here = kind(tmp_path / "here", "Ada")
    for number, device in enumerate([page, here]):
        device.answer(f"question-{number}")
        device.type_code("ch", version(number))
    page.type_code("maj", version(5, "maj"))
    assert here.bring_in(page.file()).answers == 1
    [beside] = here.code().keys() - {"ch", "maj"}
    assert here.code() == {"ch": version(1), beside: version(0), "maj": version(5, "maj")}
    assert len(here.progress.work.answers[LESSON]) == 2
    files = {path: path.read_bytes() for path in here.folder.rglob("*.*") if path.is_file()}
    assert here.bring_in(page.file()) == (0, 0, {})
    assert files == {path: path.read_bytes() for path in here.folder.rglob("*.*") if path.is_file()}


def test_code_that_finds_its_cell_changed_stands_right_after_it(page, jupyter):
    jupyter.type_code("ch", version(0))
    for number in (1, 2):
        page.type_code("ch", version(number))
        jupyter.bring_in(page.file())
    place = jupyter.cells().index(version(0))
    assert jupyter.cells()[place : place + 3] == [version(0), version(1), version(2)]
    nbformat.validate(json.loads(jupyter.notebook.read_bytes()))


def test_code_outlives_an_open_notebook_that_is_saved_over_it(page, jupyter):
    as_open = jupyter.notebook.read_bytes()
    page.type_code("ch", version(1))
    jupyter.bring_in(page.file())
    jupyter.notebook.write_bytes(as_open)
    assert jupyter.code() == {"ch": version(1)}
    settle_code(jupyter.workspace)
    assert version(1) in jupyter.cells()


def test_code_that_was_brought_in_and_then_changed_does_not_come_back(page, jupyter):
    page.type_code("ch", version(1))
    jupyter.bring_in(page.file())
    jupyter.type_code("ch", version(2))
    settle_code(jupyter.workspace)
    assert jupyter.code() == {"ch": version(2)}


@pytest.mark.parametrize("damage", ["{", "[]", '{"metadata": {}, "cells": [3]}'])
def test_a_damaged_notebook_is_left_alone_and_its_code_waits(page, jupyter, damage):
    jupyter.notebook.write_text(damage)
    page.type_code("ch", version(1))
    jupyter.bring_in(page.file())
    assert (jupyter.notebook.read_text(), jupyter.code()) == (damage, {"ch": version(1)})


def test_code_that_would_make_the_file_unreadable_is_left_out(page):
    page.type_code("ch", version(1))
    page.type_code("maj", "é" * 1_000_000)
    assert unpack(page.file(), "file", GAMES).cells == {LESSON: {"ch": version(1)}}


@pytest.mark.parametrize(
    ("here", "there", "kept"),
    [
        (["roll 1"], ["roll 1", "roll 2"], [["roll 1", "roll 2"]]),
        (["roll 1", "roll 2"], ["roll 1"], [["roll 1", "roll 2"]]),
        (["roll 1"], ["roll 2"], [["roll 1"], ["roll 2"]]),
    ],
)
def test_the_further_stage_of_a_game_wins_and_one_that_forked_is_two(page, jupyter, here, there, kept):
    play(jupyter, *here)
    play(page, *there)
    for _ in range(2):
        jupyter.bring_in(page.file())
        assert moves(jupyter) == kept


def test_a_game_that_breaks_the_rules_is_named_and_not_written(page, jupyter):
    play(page, "roll 1")
    save_a_game(page.folder, "survival-2.json", seed=2)
    file = page.file().replace(b"roll 1", b"roll 7")
    assert "roll 7" in unpack(file, "file", GAMES).notes[0]
    jupyter.bring_in(file)
    assert moves(jupyter) == [["call"]]


@pytest.mark.parametrize("name", ["progress.json", "hand-in.json"])
@pytest.mark.parametrize("folder", ["format-1", "format-2"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_every_format_is_brought_in(jupyter, fixtures, folder, name, encoding):
    text = (fixtures.with_name(folder) / name).read_text("utf-8")
    jupyter.bring_in(text.replace("\n", "\r\n").encode(encoding))
    ours, theirs = jupyter.contents(), json.loads(text)
    assert (ours["name"], ours["learner"]) == (theirs["name"], theirs["learner"])
    assert ours["lessons"][LESSON]["answers"].keys() == theirs["lessons"][LESSON]["answers"].keys()
    assert len(ours["games"]) == len(theirs.get("games", []))


@pytest.mark.parametrize(
    "cells", [{"../up": {"ch": "1"}}, {LESSON: {"../../up": "1"}}, {LESSON: {"ch": 1}}, [1]]
)
def test_code_with_a_strange_name_or_shape_is_refused(page, cells):
    with pytest.raises(BadFile, match="changed_cells"):
        unpack(json.dumps(page.contents() | {"changed_cells": cells}).encode(), "file", GAMES)


def hand_in(device, name, teacher):
    device.progress.hand_in_as(name)
    teacher.mkdir(exist_ok=True)
    (teacher / f"{len(list(teacher.iterdir()))}.json").write_text(device.progress.hand_in.file.text)


def rows(teacher):
    pupils, _ = pupils_in(find_work(teacher, GAMES).files)
    return [(pupil.name, len(pupil.work.answers[LESSON]), pupil.games_played) for pupil in pupils]


@pytest.mark.parametrize("later_name", ["Ada", "Ada Lovelace"])
def test_the_report_counts_a_pupil_who_moved_once(page, jupyter, tmp_path, later_name):
    teacher, tablet = tmp_path / "teacher", Page(tmp_path / "tablet")
    save_a_game(page.folder)
    for number, (device, name) in enumerate([(page, "Ada"), (tablet, "Ada"), (jupyter, later_name)]):
        device.answer("everywhere", f"try {number}")
        device.answer(f"question-{number}")
        hand_in(device, name, teacher)
    assert len(rows(teacher)) == 3
    tablet.bring_in(page.file())
    jupyter.bring_in(tablet.file())
    hand_in(jupyter, later_name, teacher)
    assert rows(teacher) == [(later_name, 4, 1)]
    assert len(list((jupyter.folder / "hand-in").iterdir())) == 1


def test_a_pupil_whose_file_another_took_in_stays_in_the_report(page, jupyter, tmp_path):
    teacher = tmp_path / "teacher"
    page.answer("one")
    hand_in(page, "Ada", teacher)
    jupyter.answer("two")
    jupyter.progress.hand_in_as("Bo")
    jupyter.bring_in(page.file())
    hand_in(jupyter, jupyter.progress.work.name, teacher)
    assert rows(teacher) == [("Ada", 1, 0), ("Bo", 2, 0)]
