import json

import nbformat
import pytest

from blockplay.base.copies import copy_notebooks
from blockplay.base.errors import BadFile
from blockplay.cli import main
from blockplay.course.progress.bringing_in import unpack
from blockplay.course.progress.own_code import OwnCode, settle_code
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
    following = jupyter.cells()[jupyter.cells().index(version(0)) + 1]
    for number in (1, 2):
        page.type_code("ch", version(number))
        jupyter.bring_in(page.file())
    place = jupyter.cells().index(version(0))
    assert jupyter.cells()[place : place + 3] == [version(0), version(2), following]
    nbformat.validate(json.loads(jupyter.notebook.read_bytes()))


@pytest.mark.parametrize("school", [Page, Jupyter])
@pytest.mark.parametrize("home", [Page, Jupyter])
def test_between_school_and_home_improved_code_takes_the_box_and_no_old_file_undoes_it(
    school, home, tmp_path
):
    here, there, files = school(tmp_path / "school", "Ada"), home(tmp_path / "home"), []
    for number in range(4):
        here.type_code("ch", version(number))
        files.append(here.file())
        for file in reversed(files):
            for device in (here, there):
                device.bring_in(file)
                assert device.code() == {"ch": version(number)}
        here, there = there, here


@pytest.mark.parametrize("kind", [Page, Jupyter])
@pytest.mark.parametrize("theirs", [3, 1], ids=["both went on", "one went back"])
def test_code_that_changed_on_both_sides_is_kept_twice(page, kind, theirs, tmp_path):
    here = kind(tmp_path / "here")
    for number in (1, 2):
        page.type_code("ch", version(number))
        here.bring_in(page.file())
    mine = 4 if theirs == 3 else 2
    here.type_code("ch", version(mine))
    page.type_code("ch", version(theirs))
    here.bring_in(page.file())
    assert list(here.code().values()) == [version(mine), version(theirs)]


def test_a_file_brings_back_code_that_was_taken_out(page):
    page.type_code("ch", version(1))
    file = page.file()
    (page.workspace.saved_work / "code" / LESSON / "ch.py").unlink()
    assert page.code() == {}
    page.bring_in(file)
    assert page.code() == {"ch": version(1)}


def test_added_cells_keep_their_order_and_their_place(page, jupyter, tmp_path):
    other = Jupyter(tmp_path / "other")
    for ids in (["f1", "8a", "2b"], ["c0", "09"]):
        notebook = json.loads(jupyter.notebook.read_bytes())
        cells = notebook["cells"]
        place = next(at for at, cell in enumerate(cells) if cell["id"] == "f1" or "check(ch)" in str(cell))
        cells[place:place] = [nbformat.v4.new_code_cell(f"step = '{each}'", id=each) for each in ids]
        jupyter.notebook.write_text(json.dumps(notebook))
        page.bring_in(jupyter.file())
        other.bring_in(page.file())
        assert other.cells() == jupyter.cells()
        assert list(page.code().values()) == [cell for cell in jupyter.cells() if cell.startswith("step =")]
        assert jupyter.bring_in(other.file()).cells == {}
    nbformat.validate(json.loads(other.notebook.read_bytes()))


@pytest.mark.parametrize("number", [0, 1], ids=["opening", "lab"])
def test_the_cells_that_show_the_lesson_are_never_replaced(jupyter, tmp_path, number):
    other = Jupyter(tmp_path / "other")
    before = jupyter.cells()
    for code in ("broken(", "still_broken("):
        notebook = json.loads(other.notebook.read_bytes())
        [cell for cell in notebook["cells"] if cell["cell_type"] == "code"][number]["source"] = code
        other.notebook.write_text(json.dumps(notebook))
        jupyter.bring_in(other.file())
        assert jupyter.cells() == [*before, code]
    assert "you brought in" in json.loads(jupyter.notebook.read_bytes())["cells"][-2]["source"][0]


def lose(device, how):
    device.notebook.write_text("{") if how == "damaged" else device.notebook.unlink()
    if how == "handed out again":
        copy_notebooks(device.folder)


@pytest.mark.parametrize("how", ["damaged", "deleted"])
def test_code_that_waits_for_a_lost_notebook_goes_into_the_fresh_copy(page, jupyter, how):
    lose(jupyter, how)
    page.type_code("ch", version(1))
    jupyter.bring_in(page.file())
    OwnCode(jupyter.workspace).renew(jupyter.notebook.name)
    assert version(1) in jupyter.cells()


@pytest.mark.parametrize("how", ["damaged", "deleted", "handed out again"])
def test_the_hand_in_keeps_the_newest_code_of_a_lost_notebook(page, jupyter, how):
    page.type_code("ch", version(1))
    jupyter.bring_in(page.file())
    jupyter.type_code("ch", version(2))
    jupyter.progress.hand_in_as("Ada")
    lose(jupyter, how)
    jupyter.answer("later")
    handed_in = json.loads(jupyter.progress.hand_in.file.path.read_bytes())
    assert handed_in["changed_cells"] == {LESSON: {"ch": version(2)}}


def test_kept_code_is_no_stray_in_a_collected_folder(page, jupyter):
    page.type_code("ch", version(1))
    jupyter.bring_in(page.file())
    (jupyter.folder / "essay.py").write_text("print(1)")
    assert find_work(jupyter.folder, GAMES).strays == ["essay.py"]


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
    assert unpack(page.file(), "file", GAMES).code.cells == {LESSON: {"ch": version(1)}}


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


def test_a_deleted_notebook_has_its_code_again_at_the_next_start(jupyter):
    jupyter.type_code("ch", version(1))
    jupyter.progress.hand_in_as("Ada")
    jupyter.notebook.unlink()
    assert main(["lab", str(jupyter.folder), "--copy-only"]) == 0
    assert version(1) in jupyter.cells()
