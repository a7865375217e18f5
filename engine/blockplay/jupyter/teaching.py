"""A teacher's copies: the guides with their answers, and the start of a class folder."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from blockplay.base.copies import copy_files
from blockplay.base.places import kit_folder
from blockplay.course.questions.loading import FILE_NAME
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS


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


def class_files() -> dict[str, Path]:
    """Each file that a class folder can hold, and the kit's file that it replaces."""
    sources = {}
    for game in GAMES.values():
        name = f"{game.equipment.name}.toml"
        sources[name] = Path(str(files(f"blockplay.{game.name}") / name))
    for topic in TOPICS:
        sources[f"{topic.folder}/{FILE_NAME}"] = kit_folder("lessons") / topic.folder / FILE_NAME
    return sources


def _kit_files(top: str, pattern: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(kit_folder(top).rglob(pattern)):
        inside = path.relative_to(kit_folder(top))
        if not any(part.startswith(".") for part in inside.parts):
            yield f"{top}/{inside.as_posix()}", path
