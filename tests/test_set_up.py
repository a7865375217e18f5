"""The files that set the kit up agree with each other, and nbval can fail."""

import sys
import tomllib

import nbformat
import pytest

from support.installing import ROOT, attempt, copy_of_kit, succeed
from support.lab_server import SMALL_TOPIC


def test_conda_is_asked_for_what_pip_is_asked_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    conda = (ROOT / "environment.yml").read_text("utf-8").replace("matplotlib-base", "matplotlib")
    wanted = project["dependencies"] + project["optional-dependencies"]["test"]
    for requirement in [f"python{project['requires-python']}", *wanted]:
        assert f"  - {requirement}\n" in conda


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
