"""The hidden files in which saves are prepared, and clearing away those that a killed writer left."""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

NAMES_PER_SAVE = 100
"""A larger folder is looked through less often, so that on average a save costs the same in any."""
LONGEST_SAVE_SECONDS = 60

# Drafts of version 1.0 do not name their writer.
DRAFT = re.compile(r"\.(?:[0-9a-f]{12}|(?P<computer>[0-9a-f]{8})-(?P<process>[0-9]{1,9})-[0-9a-f]{8})\.draft")
_saves_before_next_look: dict[Path, int] = {}


def new_draft(folder: Path) -> Path:
    return folder / f".{_this_computer()}-{os.getpid()}-{os.urandom(4).hex()}.draft"


def clear_drafts_beside(saved: Path) -> None:
    """Remove the abandoned drafts around a file that has just been saved."""
    folder = saved.parent
    if _saves_before_next_look.get(folder):
        _saves_before_next_look[folder] -= 1
        return
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each name would take far longer)
        _saves_before_next_look[folder] = len(names) // NAMES_PER_SAVE
        for name in filter(None, map(DRAFT.fullmatch, names)):
            with suppress(OSError):
                if name[0] != saved.name and _is_abandoned(name, saved):
                    (folder / name[0]).unlink()


def _is_abandoned(name: re.Match[str], saved: Path) -> bool:
    # On Windows, os.kill would end the process that it asks about.
    if name["computer"] == _this_computer() and sys.platform in ("linux", "darwin"):
        return not _is_running(int(name["process"]))
    # The writer cannot be asked. Both times are the disk's own, and its clock may have gone either way.
    apart = saved.stat().st_mtime - saved.with_name(name[0]).lstat().st_mtime
    return abs(apart) > LONGEST_SAVE_SECONDS


def _is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


@cache
def _this_computer() -> str:
    """Tells apart the computers, and the containers, that share a folder. Each numbers its own processes."""
    marks = [] if sys.platform == "win32" else [os.uname().nodename]
    with suppress(OSError):
        marks.append(str(Path("/proc/self/ns/pid").readlink()))
    return f"{crc32(ascii(marks).encode()):08x}"
