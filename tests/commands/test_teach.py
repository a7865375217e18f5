import re
import subprocess

from blockplay.base.places import Workspace, class_files
from blockplay.base.text import shell_word
from blockplay.cli import main
from blockplay.jupyter.teaching import kit_command
from support.sources import ROOT


def test_a_teacher_gets_guides_and_solutions_and_keeps_their_notes(tmp_path):
    assert main(["teach", str(tmp_path), "--copy-only"]) == 0
    guide = tmp_path / "lessons/02-hashing/guide.md"
    assert guide.is_file() and guide.with_name("solutions.py").is_file()
    assert list(tmp_path.glob("notebooks/teacher*.ipynb"))
    guide.write_text("My notes")
    main(["teach", str(tmp_path), "--copy-only"])
    assert guide.read_text() == "My notes"


def test_a_new_class_folder_is_found_and_hides_no_file_of_the_teachers(class_folder):
    (class_folder / "Deck.toml.txt").write_text("mine")
    assert main(["teach", "--class-folder"]) == 0
    assert not (class_folder / "deck.toml").exists()
    for name, source in class_files().items():
        expected = "mine" if name == "deck.toml" else source.read_text("utf-8")
        assert Workspace.find().class_file(*name.split("/")).read_text("utf-8") == expected


def test_a_guides_command_works_in_any_folder_with_no_blockplay_on_the_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    main(["teach", str(tmp_path), "--copy-only"])
    guides = "".join(path.read_text("utf-8") for path in tmp_path.glob("lessons/*/guide.md"))
    assert "`blockplay " not in guides
    [command] = set(re.findall("`([^`]* print) FOLDER`", guides))
    subprocess.run(f"{command} pages", shell=True, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "pages" / "index.html").is_file()


def test_a_kit_that_start_py_set_up_is_run_through_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("sys.prefix", str(ROOT / ".venv"))
    assert kit_command().endswith(shell_word(str(ROOT / "start.py")))
    monkeypatch.setattr("shutil.which", lambda name: f"/usr/bin/{name}")
    assert kit_command() == "blockplay"
