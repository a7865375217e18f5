"""The one place that writes users' files. A file is whole or untouched, whatever happens."""

import errno
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from blockplay.base.drafts import clear_drafts_beside, new_draft
from blockplay.base.errors import CannotSave
from blockplay.base.language import _
from blockplay.base.text import one_line

# Two seconds in all, which is less than another notebook waits for its turn at a file.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2, 0.3, 0.4, 0.4, 0.4)
_LONGEST_WINDOWS_FOLDER = 247


def write_json(path: Path, data: object) -> None:
    write_text(path, json_text(data))


def json_text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def write_text(path: Path, text: str) -> None:
    # Half an emoji cannot be encoded. Its escape means the same in JSON.
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_bytes(path: Path, content: bytes) -> None:
    """Write beside the file, then swap the two in one step."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write_through_draft(path, content)
        except FileNotFoundError:
            # A computer whose clock differs may have taken the draft for an abandoned one.
            _write_through_draft(path, content)
    except (FileExistsError, NotADirectoryError):
        raise CannotSave(
            _("Could not save {path} (a file stands where its folder should be).", path=path)
        ) from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112
            raise CannotSave(_("Could not save {path} (a folder has that name).", path=path)) from None
        if _is_too_long(error):
            raise CannotSave(
                _("Could not save {path} (its path is too long). Use a shorter name or folder.", path=path)
            ) from None
        raise CannotSave(_("Could not save {path} ({reason}).", path=path, reason=error.strerror)) from None
    except ValueError:
        raise CannotSave(
            _("Could not save {path} (a character in it is not allowed).", path=one_line(str(path)))
        ) from None
    clear_drafts_beside(path)


def _write_through_draft(path: Path, content: bytes) -> None:
    draft = new_draft(path.parent)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _patiently(draft.replace, path)
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def rename(path: Path, new_path: Path) -> None:
    try:
        _patiently(path.rename, new_path)
    except OSError as error:
        if _is_too_long(error):
            raise CannotSave(
                _("Could not rename {path} (its new path would be too long).", path=path)
            ) from None
        raise CannotSave(_("Could not rename {path} ({reason}).", path=path, reason=error.strerror)) from None


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise CannotSave(_("Could not remove {path} ({reason}).", path=path, reason=error.strerror)) from None


def _patiently(move_to: Callable[[Path], Path], new_path: Path) -> Path:
    """Windows refuses to move a file that a virus scanner, a backup or another notebook has open."""
    for pause in _PAUSES:
        try:
            return move_to(new_path)
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
        time.sleep(pause)
    return move_to(new_path)


def _is_too_long(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno in (errno.ENOENT, errno.EINVAL):
        # Windows says only that there is no such path.
        paths = filter(None, [error.filename, error.filename2])
        return any(len(str(Path(path).absolute())) > _LONGEST_WINDOWS_FOLDER for path in paths)
    return error.errno == errno.ENAMETOOLONG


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
