import pytest

from blockplay.base import copies
from blockplay.base.copies import notebook_names
from blockplay.base.errors import CannotSave
from blockplay.cli import main
from blockplay.commands import lab


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr(lab, "serve", lambda served, options: calls.append((served.root, options)))
    return calls


def test_a_pupils_folder_holds_notebooks_and_no_answers(tmp_path, served):
    assert main(["lab", str(tmp_path / "Zoë's work"), "--copy-only"]) == 0
    assert sorted(path.name for path in tmp_path.glob("Zoë's work/[!.]*")) == notebook_names()
    assert all(".ipynb" in path.name for path in tmp_path.rglob("*") if path.is_file())
    assert served == []


def test_jupyterlabs_options_are_passed_on_and_not_taken_for_the_folder(work_folder, served):
    assert main(["lab", "--port", "9000", "--no-browser", "--ServerApp.base_url=/a"]) == 0
    assert served == [(work_folder, ["--port=9000", "--no-browser", "--ServerApp.base_url=/a"])]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["my", "folder"], "Name one folder"),
        (["--ServerApp.base_url", "/a"], "--name=value"),
        (["--copyonly"], "not an option"),
        (["--port=many"], "should be a number"),
        (["--port=70000"], "should be a number"),
        (["a-file"], "is a file"),
        (["a-file/inside"], "Could not save"),
        (["x" * 300], "Could not save"),
        (["--hub"], "for JupyterHub to use"),
    ],
)
def test_bad_input_gets_one_line(words, cause, tmp_path, monkeypatch, served, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JUPYTERHUB_SERVICE_URL", raising=False)
    (tmp_path / "a-file").touch()
    assert main(["lab", *words]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert served == []


def test_on_a_full_disk_the_notebooks_that_are_there_still_open(work_folder, monkeypatch, served, capsys):
    def full_disk(path, text):
        raise CannotSave("No space left.")

    (work_folder / "00-start.ipynb").write_text("{}")
    monkeypatch.setattr(copies, "write_text", full_disk)
    assert main(["lab"]) == 0
    assert "Warning: No space left." in capsys.readouterr().err
    assert len(served) == 1
