"""The one place that writes users' files. A file is whole or untouched, whatever happens."""

import json
import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from blockplay.base.errors import CannotSave
from blockplay.base.text import one_line


def write_json(path: Path, data: object) -> None:
    write_text(path, json_text(data))


def json_text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def write_text(path: Path, text: str) -> None:
    """Write beside the file, then swap the two in one step."""
    draft = path.parent / f".{os.urandom(6).hex()}.draft"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Half an emoji cannot be encoded. Its escape means the same in JSON.
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (FileExistsError, NotADirectoryError):
        raise CannotSave(f"Could not save {path} (a file stands where its folder should be).") from None
    except OSError as error:
        raise CannotSave(f"Could not save {path} ({error.strerror}).") from None
    except ValueError:
        raise CannotSave(
            f"Could not save {one_line(str(path))} (a character in it is not allowed)."
        ) from None
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def rename(path: Path, new_path: Path) -> None:
    try:
        path.rename(new_path)
    except OSError as error:
        raise CannotSave(f"Could not rename {path} ({error.strerror}).") from None


def unused_path(path: Path) -> Path:
    """This path, or the first free one of name-2, name-3 and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    # Unlike Path.exists, this raises nothing for a closed folder or a name that is too long.
    return next(other for other in chain([path], numbered) if not os.path.lexists(other))


def keep_aside(path: Path) -> Path:
    """Move a damaged file out of harm's way, and say where it went."""
    aside = unused_path(path.with_name(f"{path.name}.damaged"))
    rename(path, aside)
    return aside
