"""`blockplay check` on computers that are not ready."""

import shutil
from importlib import metadata
from types import SimpleNamespace

import pytest

from blockplay.base import places
from blockplay.cli import main
from blockplay.jupyter import readiness
from blockplay.topics.catalogue import TOPICS


@pytest.fixture
def check(monkeypatch, capsys):
    """The exit status and the output, without the seconds that a kernel takes."""
    monkeypatch.setattr(readiness, "kernel", lambda: readiness.Finding("ok", "A kernel"))
    return lambda *words: (main(["check", *words]), capsys.readouterr().out)


def test_a_ready_computer_says_so_and_is_left_as_it_was(check, tmp_path):
    status, output = check(str(tmp_path / "new"))
    assert (status, output.splitlines()[-1]) == (0, "This computer is ready.")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("version", ["3.6.8", "4.3.10", "5.0.0"])
def test_a_jupyterlab_too_old_or_too_new(check, monkeypatch, version):
    real = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: version if name == "jupyterlab" else real(name))
    status, output = check()
    assert status == 1
    assert f"PROBLEM  jupyterlab is at {version}" in output and "Install blockplay again" in output


def test_a_missing_package(check, monkeypatch):
    monkeypatch.setattr(metadata, "requires", lambda name: ["not-installed>=1"])
    assert "PROBLEM  not-installed is missing" in check()[1]


def test_missing_lessons(check, monkeypatch, tmp_path):
    monkeypatch.setattr(places, "kit_folder", lambda name: tmp_path)
    assert "PROBLEM  The kit lacks" in check()[1]


def test_a_missing_jupyterlab_page(check, monkeypatch, tmp_path):
    monkeypatch.setenv("JUPYTERLAB_DIR", str(tmp_path))
    assert "PROBLEM  JupyterLab's page is missing" in check()[1]


def test_a_full_disk(check, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=3_000_000))
    assert "has 3 MB free" in check()[1]


def test_a_folder_that_cannot_be_made(check, tmp_path):
    (tmp_path / "file").touch()
    assert "PROBLEM  Work cannot be saved" in check(str(tmp_path / "file" / "work"))[1]


def test_each_of_the_teachers_files_is_read_and_a_misnamed_one_is_noticed(check, class_folder):
    main(["teach", "--class-folder"])
    (class_folder / "board.toml").unlink()
    (class_folder / "board for 9b.toml").write_text("format = 1")
    (class_folder / "deck.toml").write_text("format = ")
    (class_folder / "03-blocks/questions.toml").write_text("format = 1\nqestion = []")
    status, output = check()
    assert status == 1
    assert f"PROBLEM  {class_folder / 'deck.toml'}" in output
    assert 'Did you mean "question"?' in output and "If it is meant as board.toml" in output
    assert output.count("The class uses") == len(TOPICS) - 1
    assert "2 problems" in output


def test_a_class_folder_that_is_not_there(check, monkeypatch, tmp_path):
    monkeypatch.setenv("BLOCKPLAY_CLASS", str(tmp_path / "gone"))
    assert "PROBLEM  BLOCKPLAY_CLASS names" in check()[1]


@pytest.mark.slow
def test_a_real_kernel_is_tried(monkeypatch, tmp_path):
    assert readiness.kernel().verdict == "ok"
    (tmp_path / "networkx.py").write_text("raise ImportError('half installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "cannot load the kit (half installed)" in readiness.kernel().found
    (tmp_path / "ipykernel_launcher.py").write_text("raise SystemExit('blocked')")
    assert "does not start" in readiness.kernel().found
