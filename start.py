"""Set blockplay up, the first time, and run it. This needs nothing but Python.

  python start.py             open the lessons in JupyterLab
  python start.py class       run a class from this laptop
  python start.py test        run the tests
  python start.py check       say whether this computer is ready
  python start.py COMMAND     any other blockplay command, such as teach, site, print or report

With a folder "wheels" beside this file, nothing is fetched from the network: see docs/install.md.
"""

import math
import os
import signal
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

# An older Python must get as far as this message, so this file uses no new syntax.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"blockplay needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from https://www.python.org/downloads/ and run this again."
    )

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an install that failed or was interrupted is done again.
RECEIPT = VENV / "blockplay-installed.txt"
WHEELS = ROOT / "wheels"
MODULES = ("jupyterlab", "ipywidgets", "networkx", "matplotlib", "pytest", "nbval")
# A program that fails unless its arguments are installed. JupyterLab brings `packaging`.
HAS_PACKAGES = """
import importlib.metadata, packaging.requirements, sys
wanted = map(packaging.requirements.Requirement, sys.argv[1:])
sys.exit(any(importlib.metadata.version(each.name) not in each.specifier for each in wanted))
"""
# Unless long paths are switched on, Windows allows 259 characters. JupyterLab's deepest file adds 162.
LONGEST_WINDOWS_FOLDER = 259 - 162
SHORTER_PATH = (
    "Move the kit to a folder with a shorter path, such as C:\\blockplay,\n"
    "or ask an administrator to switch on Windows' setting LongPathsEnabled."
)


class SetUpFailed(Exception):
    """Says why, and what to do."""


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    try:
        python = ready_python()
        if builds_the_page(arguments):
            prepare_for_the_page(python)
    except (SetUpFailed, OSError) as error:
        print(f"\nblockplay could not be set up. {error}\nThen run this again.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Run this again to finish setting up.", file=sys.stderr)
        return 130
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        return hand_over(python, "pytest", arguments[1:])
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["lab", *arguments]
    return hand_over(python, "blockplay", arguments)


def ready_python() -> Path:
    """This Python if it has this copy of the kit, as in the conda environment. Otherwise that of .venv."""
    kit = find_spec("blockplay")
    is_this_copy = kit and kit.origin and ROOT / "engine" in Path(kit.origin).resolve().parents
    if is_this_copy and all(map(find_spec, MODULES)):
        return Path(sys.executable)
    if not (RECEIPT.is_file() and RECEIPT.read_text("utf-8") == requirements() and venv_has(*MODULES)):
        check_path_length()
        make_venv()
        install()
    return VENV_PYTHON


def project() -> dict[str, Any]:
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])


def requirements() -> str:
    return "\n".join(project()["dependencies"] + project()["optional-dependencies"]["test"])


def builds_the_page(arguments: list[str]) -> bool:
    only_asks = arguments == ["site"] or arguments[1:] in (["-h"], ["--help"])
    return arguments[:1] in (["site"], ["class"]) and not only_asks


def prepare_for_the_page(python: Path) -> None:
    """Add the extra "class". If that fails, the lessons still open as before."""
    extra = project()["optional-dependencies"]["class"]
    if subprocess.run([python, "-P", "-c", HAS_PACKAGES, *extra], capture_output=True).returncode:
        pip_install(python, "Installing the tools for a site and a class", extra)
    if WHEELS.is_dir():  # So what the first build fetches travels on the stick.
        os.environ.setdefault("BLOCKPLAY_RUNTIME", str(WHEELS / "runtime"))


def venv_has(*modules: str) -> bool:
    return is_true_in_venv(f"all(map(importlib.util.find_spec, {modules}))")


def is_true_in_venv(condition: str) -> bool:
    """False too for a .venv from another computer, or one whose Python has been removed."""
    probe = f"import importlib.util, sys; sys.exit(not ({condition}))"
    try:
        return subprocess.run([VENV_PYTHON, "-I", "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def spare_characters() -> float:
    """How much longer the kit's path could be, and still hold the packages."""
    if sys.platform == "win32" and not has_long_paths():
        return LONGEST_WINDOWS_FOLDER - len(str(ROOT))
    return math.inf


def has_long_paths() -> bool:
    # By name, since only Windows has this module.
    registry = import_module("winreg")
    try:
        with registry.OpenKey(
            registry.HKEY_LOCAL_MACHINE, r"SYSTEM\CurrentControlSet\Control\FileSystem"
        ) as key:
            return bool(registry.QueryValueEx(key, "LongPathsEnabled")[0])
    except OSError:
        return False


def check_path_length() -> None:
    if spare_characters() < 0:
        raise SetUpFailed(
            f"The path of its folder is too long for Windows: {ROOT}\n"
            f"It has {len(str(ROOT))} characters, and the packages leave room for {LONGEST_WINDOWS_FOLDER}.\n"
            f"{SHORTER_PATH}"
        )


def make_venv() -> None:
    # After a failure, someone may try again with another version of Python.
    is_this_python = is_true_in_venv(f"sys.version_info[:2] == {sys.version_info[:2]}")
    if is_this_python and venv_has("pip"):
        return
    afresh = [] if is_this_python else ["--clear"]
    if subprocess.run([sys.executable, "-m", "venv", *afresh, VENV], stdout=sys.stderr).returncode:
        raise SetUpFailed(
            f"Python could not make the folder {VENV}; its reason is above.\n"
            "Copy the kit to a folder of your own, with 1 GB free, on the computer's own disk.\n"
            "On Debian or Ubuntu, also run: sudo apt install python3-venv"
        )


def install() -> None:
    RECEIPT.unlink(missing_ok=True)
    pip_install(VENV_PYTHON, "Setting blockplay up", ["--editable", ".[test]"])
    RECEIPT.write_text(requirements(), "utf-8")


def pip_install(python: Path, doing: str, packages: list[str]) -> None:
    offline = WHEELS.is_dir()
    # All of this goes to stderr, so that `python start.py report --csv > marks.csv` holds only marks.
    source = WHEELS if offline else "the network"
    print(f"{doing} from {source}. This takes a few minutes, once.", file=sys.stderr)
    pip = [str(python), "-m", "pip", "install", "--disable-pip-version-check", *packages]
    options = ["--no-index", "--find-links", WHEELS.name] if offline else ["--retries", "2"]
    if subprocess.run(pip + options, cwd=ROOT, stdout=sys.stderr).returncode:
        advice = (
            f"{WHEELS} must be filled on the same kind of computer, with the same version of Python.\n"
            "Fill it again as docs/install.md shows, or remove it to use the network."
            if offline
            else "Check the network, and that the disk has 1 GB free. Behind a proxy, set HTTPS_PROXY.\n"
            "With no network, use a USB stick as docs/install.md shows."
        )
        # A newer package may reach deeper than those that were measured.
        if spare_characters() < 30:
            advice += (
                f"\nIf pip speaks of long paths, or cannot find a file, the path is too long.\n{SHORTER_PATH}"
            )
        raise SetUpFailed(f"pip could not install the packages; its reason is above.\n{advice}")


def hand_over(python: Path, module: str, arguments: list[str]) -> int:
    command = [str(python), "-P", "-m", module, *arguments]
    # .venv knows the kit by its full path, which changes when the folder is moved or copied.
    paths = [str(ROOT / "engine"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if os.name != "nt":
        os.execv(python, command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
