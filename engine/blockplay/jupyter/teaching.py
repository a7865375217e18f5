"""A teacher's copies: the guides with their answers, and the start of a class folder."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from blockplay.base.copies import copy_files
from blockplay.base.places import kit_folder


def copy_teaching_files(folder: Path) -> list[str]:
    """Lay the guides, manual and notebooks out as in the kit, so that their links work.

    Returns the names of the changed files that are kept although the kit has newer ones.
    """
    texts = [*_kit_files("lessons", "*.md"), *_kit_files("lessons", "*.py"), *_kit_files("docs", "*.md")]
    outdated = copy_files(dict(texts), folder)
    notebooks = {path.name: path for path in kit_folder("notebooks").glob("*.ipynb")}
    outdated += [f"notebooks/{name}" for name in copy_files(notebooks, folder / "notebooks")]
    for name, picture in _kit_files("docs", "*.png"):
        with suppress(OSError):  # The manual can be read without a picture.
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if not (folder / name).exists():
                shutil.copyfile(picture, folder / name)
    return outdated


def _kit_files(top: str, pattern: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(kit_folder(top).rglob(pattern)):
        inside = path.relative_to(kit_folder(top))
        if not any(part.startswith(".") for part in inside.parts):
            yield f"{top}/{inside.as_posix()}", path
