"""The files that set the kit up agree with each other, and nbval can fail."""

import runpy
import sys
from contextlib import nullcontext
from pathlib import PureWindowsPath
from types import SimpleNamespace

import nbformat
import pytest

from support.installing import (
    MANUAL,
    PROJECT,
    REQUIREMENTS,
    ROOT,
    attempt,
    copy_of_kit,
    lowest_versions,
    succeed,
)
from support.lab_server import SMALL_TOPIC


def test_conda_is_asked_for_what_pip_is_asked_for():
    conda = (ROOT / "environment.yml").read_text("utf-8").replace("matplotlib-base", "matplotlib")
    for requirement in [f"python{PROJECT['requires-python']}", *REQUIREMENTS]:
        assert f"  - {requirement}\n" in conda


def test_the_manual_gives_the_lowest_versions():
    for name, version in lowest_versions().items():
        assert f"| {name} | {version} |" in MANUAL.read_text("utf-8")


def start_on_windows(monkeypatch, length, setting):
    """The names in start.py, in a folder of this length, where pip always fails."""

    def query(key, name):
        if setting is None:
            raise FileNotFoundError
        return {"LongPathsEnabled": (setting, 4)}[name]

    registry = SimpleNamespace(HKEY_LOCAL_MACHINE=0, OpenKey=lambda *_: nullcontext(), QueryValueEx=query)
    monkeypatch.setitem(sys.modules, "winreg", registry)
    start = runpy.run_path(str(ROOT / "start.py"))["main"].__globals__
    start.update(
        ROOT=PureWindowsPath("C:/" + "k" * (length - 3)),
        RECEIPT=ROOT / "no such receipt",
        find_spec=lambda name: None,
        make_venv=lambda: None,
        subprocess=SimpleNamespace(run=lambda *_, **__: SimpleNamespace(returncode=1)),
        sys=SimpleNamespace(platform="win32", stderr=sys.stderr),
    )
    return start


@pytest.mark.parametrize(
    ("length", "setting", "reaches_pip", "speaks_of_length"),
    [
        (98, 0, False, True),
        (98, None, False, True),
        (97, 0, True, True),
        (20, 0, True, False),
        (200, 1, True, False),
    ],
)
def test_a_folder_too_deep_for_windows_is_named(
    length, setting, reaches_pip, speaks_of_length, monkeypatch, capsys
):
    assert start_on_windows(monkeypatch, length, setting)["main"](["check"]) == 1
    said = capsys.readouterr().err
    assert ("pip could not" in said) == reaches_pip
    assert ("too long" in said and "LongPathsEnabled" in said) == speaks_of_length


def test_only_a_site_gets_the_extra_and_a_failure_there_undoes_nothing(tmp_path, capsys):
    commands, receipt = [], tmp_path / "receipt"
    receipt.touch()
    failing = SimpleNamespace(run=lambda words, **_: commands.append(words) or SimpleNamespace(returncode=1))
    start = runpy.run_path(str(ROOT / "start.py"))["main"].__globals__
    start.update(RECEIPT=receipt, ready_python=lambda: "conda", hand_over=lambda *_: 0, subprocess=failing)
    assert [start["main"](words) for words in (["print", "pages"], ["site"], ["site", "--help"])] == [0, 0, 0]
    assert commands == []
    assert start["main"](["site", "my-site"]) == 1
    assert commands[-1][:4] == ["conda", "-m", "pip", "install"]
    assert set(PROJECT["optional-dependencies"]["class"]) < set(commands[-1])
    assert "pip could not" in capsys.readouterr().err and receipt.exists()


def test_start_passes_a_command_on_from_any_folder(tmp_path):
    succeed(sys.executable, ROOT / "start.py", "lab", "my folder", "--copy-only", cwd=tmp_path)
    assert (tmp_path / "my folder" / "00-start.ipynb").is_file()


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["a lab that raises", "other text"])
def test_nbval_fails_on(fault, tmp_path):
    kit = copy_of_kit(tmp_path / "kit")
    lesson = kit / "notebooks" / SMALL_TOPIC.notebook.name
    if fault == "other text":
        notebook = nbformat.read(lesson, as_version=4)
        outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
        next(output for output in outputs if output.output_type == "stream").text += "one line more\n"
        nbformat.write(notebook, lesson)
    else:
        for lab in kit.glob("engine/blockplay/topics/*/labs/[!_]*.py"):
            lab.write_text("raise RuntimeError('broken on purpose')")
    done = attempt(sys.executable, "-m", "pytest", lesson, cwd=kit, PYTHONPATH=kit / "engine")
    assert done.returncode == 1
    assert ("one line more" if fault == "other text" else "broken on purpose") in done.stdout
