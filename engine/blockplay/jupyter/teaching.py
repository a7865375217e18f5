"""A teacher's copies: the guides with their answers, and the start of a class folder."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from blockplay.base.copies import copy_files
from blockplay.base.places import kit_folder
from blockplay.base.reading import read_text
from blockplay.base.text import shell_word

_COMMAND = re.compile(
    r"(?:(?<=`)|^)blockplay(?= (?:lab|teach|class|check|print|site|report|replay|simulate)\b)", re.M
)


def copy_teaching_files(folder: Path) -> list[str]:
    """Lay the guides, manual and notebooks out as in the kit, so that their links work.

    Returns the names of the changed files that are kept although the kit has newer ones.
    """
    texts = [*_kit_files("lessons", "*.md"), *_kit_files("lessons", "*.py"), *_kit_files("docs", "*.md")]
    outdated = copy_files(dict(texts), folder, _with_commands_that_work)
    notebooks = {path.name: path for path in kit_folder("notebooks").glob("*.ipynb")}
    outdated += [f"notebooks/{name}" for name in copy_files(notebooks, folder / "notebooks")]
    for name, picture in _kit_files("docs", "*.png"):
        with suppress(OSError):  # The manual can be read without a picture.
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if not (folder / name).exists():
                shutil.copyfile(picture, folder / name)
    return outdated


def kit_command() -> str:
    """What runs this kit from any folder of a new terminal."""
    if shutil.which("blockplay"):
        return "blockplay"
    python, start = shell_word(sys.executable), kit_folder("lessons").parent / "start.py"
    # start.py finds its own packages, so any name for Python will do, and PowerShell needs a plain one.
    names = ("py", "python") if sys.platform == "win32" else ("python3",)
    if start.is_file() and Path(sys.prefix) == start.with_name(".venv"):
        return f"{next(filter(shutil.which, names), python)} {shell_word(str(start))}"
    return f"{python} -m blockplay"


def _with_commands_that_work(path: Path) -> str:
    """The page on installing is left alone, since it tells of every way."""
    text, command = read_text(path), kit_command()
    return text if path.name == "install.md" else _COMMAND.sub(lambda _: command, text)


def _kit_files(top: str, pattern: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(kit_folder(top).rglob(pattern)):
        inside = path.relative_to(kit_folder(top))
        if not any(part.startswith(".") for part in inside.parts):
            yield f"{top}/{inside.as_posix()}", path
