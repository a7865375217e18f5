import pytest

from blockplay.base.copies import copy_notebooks
from blockplay.base.locks import lock
from blockplay.base.originals import original_path
from blockplay.base.places import kit_folder
from blockplay.base.reading import read_json
from blockplay.base.writing import write_json

LESSON = "03-blocks.ipynb"
LAB, EXERCISE = 'lesson.lab("tampering")', "lesson.check(write_block)"


def cell_with(text, notebook):
    return next(cell for cell in notebook["cells"] if text in "".join(cell["source"]))


@pytest.fixture
def old_copy(work_folder):
    """As a kit with no locks handed it out."""
    notebook = read_json(kit_folder("notebooks") / LESSON)
    for cell in notebook["cells"]:
        cell["metadata"] = {}
    write_json(original_path(work_folder, LESSON), notebook)
    notebook["metadata"]["language_info"]["version"] = "3.11"
    return notebook


def updated(notebook, folder):
    write_json(folder / LESSON, notebook)
    return copy_notebooks(folder), read_json(folder / LESSON)


@pytest.mark.parametrize("path", sorted(kit_folder("notebooks").glob("*.ipynb")), ids=lambda path: path.stem)
def test_each_notebook_has_its_locks_and_its_exercises_are_open(path):
    cells = read_json(path)["cells"]
    due = [cell | {"metadata": {}} for cell in cells]
    lock(due)
    assert cells == due, "Run tests/tools/store_outputs.py on it."
    for cell in cells:
        if cell["cell_type"] == "code" and "lesson." in (source := "".join(cell["source"])):
            assert cell["metadata"].get("editable", True) == ("lesson.check(" in source)


@pytest.mark.parametrize("lab", [LAB, f"{LAB}x", f"q{LAB}", LAB[:-1]])
def test_an_old_copy_with_nothing_but_a_stray_key_in_it_is_renewed(old_copy, work_folder, lab):
    cell_with(LAB, old_copy)["source"] = lab
    assert updated(old_copy, work_folder) == ([], read_json(kit_folder("notebooks") / LESSON))


def test_an_old_copy_gets_the_locks_and_keeps_all_that_its_owner_wrote(old_copy, work_folder):
    cell_with(EXERCISE, old_copy)["source"].append("x")
    cell_with("# 3.", old_copy)["source"].append("!")
    cell_with('lesson.ask("tampering")', old_copy)["source"].append("\nprint('mine')")
    old_copy["cells"].append({"cell_type": "code", "id": "own", "metadata": {}, "source": ["2 + 2"]})
    outdated, now = updated(old_copy, work_folder)
    assert outdated == [LESSON]
    assert [cell["source"] for cell in now["cells"]] == [cell["source"] for cell in old_copy["cells"]]
    for text in (LAB, "# 3."):
        assert cell_with(text, now)["metadata"] == {"deletable": False, "editable": False}
    for text in (EXERCISE, "print('mine')"):
        assert cell_with(text, now)["metadata"] == {"deletable": False}
    assert cell_with("2 + 2", now)["metadata"] == {}

    cell_with(LAB, now).update(metadata={"deletable": False}, source=[f"{LAB};"])
    assert updated(now, work_folder)[1] == now, "A cell that was unlocked on purpose stays so."


@pytest.mark.parametrize(
    ("text", "change"),
    [(LAB, {"source": [f"# {LAB}"]}), ("# 3.", {"cell_type": "code", "source": ["print('mine')"]})],
    ids=["a lab that is switched off", "text that was made into code"],
)
def test_a_change_that_was_meant_is_kept_and_stays_open(old_copy, work_folder, text, change):
    cell_with(text, old_copy).update(change)
    _, now = updated(old_copy, work_folder)
    assert cell_with(change["source"][0], now)["metadata"] == {"deletable": False}


@pytest.mark.parametrize("broken", [[], {"cells": 3}, {"cells": [7]}, {"cells": [{"id": "cell-1"}]}])
def test_what_is_no_notebook_is_left_alone(old_copy, work_folder, broken):
    assert updated(broken, work_folder) == ([LESSON], broken)
