"""Each file as it was handed out, which tells its owner's changes from a newer kit's."""

from pathlib import Path

from blockplay.base.errors import BadFile
from blockplay.base.reading import read_text

KIT_SETTINGS = ".blockplay"


def original_path(folder: Path, name: str) -> Path:
    return folder / KIT_SETTINGS / "originals" / f"{name}.original"


def text_or_none(path: Path) -> str | None:
    try:
        return read_text(path)
    except BadFile:
        return None
