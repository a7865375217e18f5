"""A teacher's copies: the guides with their answers, and the start of a class folder."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from blockplay.base.copies import copy_files
from blockplay.base.language import spoken
from blockplay.base.originals import text_or_none
from blockplay.base.places import kit_folder
from blockplay.base.prose import MANUAL, translated
from blockplay.base.reading import read_text
from blockplay.base.text import shell_word
from blockplay.base.translated_copies import translate_copies

_COMMAND = re.compile(
    r"(?:(?<=`)|^)blockplay(?= (?:lab|teach|class|check|print|site|report|replay|simulate|translate)\b)", re.M
)
_LINK_TO_A_SECTION = re.compile(r"\]\(([\w./-]*)#([\w-]+)\)")
_HEADING = re.compile("^#+ .+", re.M)


def copy_teaching_files(folder: Path) -> list[str]:
    """Lay the guides, manual and notebooks out as in the kit, so that their links work.

    Returns the names of the changed files that are kept although the kit has newer ones.
    """
    texts = [*_kit_files("lessons", "*.md"), *_kit_files("lessons", "*.py"), *_kit_files("docs", "*.md")]
    outdated = copy_files(dict(texts), folder, _as_handed_out)
    notebooks = {path.name: path for path in kit_folder("notebooks").glob("*.ipynb")}
    outdated += [f"notebooks/{name}" for name in copy_files(notebooks, folder / "notebooks")]
    translate_copies(folder / "notebooks")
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
    # Not translated: it is a command.
    return f"{python} -m blockplay"


def _as_handed_out(path: Path) -> str:
    """In the language that is spoken, and with commands and links that work."""
    text, command = read_text(path), kit_command()
    if _is_translated(path):
        text = translated(text)
    if path == kit_folder("lessons") / "README.md" and spoken().note:
        text = text.replace("\n", f"\n\n*{spoken().note}*\n", 1)
    text = _LINK_TO_A_SECTION.sub(lambda found: _link(found[1], found[2], path), text)
    # The page on installing tells of every way.
    return text if path.name == "install.md" else _COMMAND.sub(lambda _: command, text)


def _is_translated(page: Path) -> bool:
    return page.name == "guide.md" or f"{page.parent.name}/{page.name}" in MANUAL


def _link(file: str, anchor: str, page: Path) -> str:
    """Links name a section by its English heading, in every language."""
    target = Path(os.path.normpath(page.parent / file)) if file else page
    for heading in _HEADING.findall(text_or_none(target) or "") if _is_translated(target) else ():
        if _anchor_of(heading) == anchor:
            return f"]({file}#{_anchor_of(translated(heading))})"
    return f"]({file}#{anchor})"


def _anchor_of(heading: str) -> str:
    """As GitHub makes it, and navigation.js."""
    return re.sub(r"[^\w -]", "", heading.lstrip("# ").lower()).replace(" ", "-")


def _kit_files(top: str, pattern: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(kit_folder(top).rglob(pattern)):
        inside = path.relative_to(kit_folder(top))
        if not any(part.startswith(".") for part in inside.parts):
            yield f"{top}/{inside.as_posix()}", path
