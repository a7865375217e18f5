"""Taking turns at a file. The system lets go of a lock when its holder dies, so none is ever left behind."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from blockplay.base.errors import CannotSave
from blockplay.base.language import _

PATIENCE_SECONDS = 3
_BUSY = (errno.EACCES, errno.EAGAIN)

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, is_held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if is_held else msvcrt.LK_UNLCK, 1)

elif sys.platform == "emscripten":

    def _set_lock(descriptor: int, is_held: bool) -> None:
        """Each tab of the page has files of its own, and one thread."""

else:
    import fcntl

    def _set_lock(descriptor: int, is_held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if is_held else fcntl.LOCK_UN)


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Wait until no other kernel is using this file.

    In a read-only folder, or on a drive that has no locks, the block runs without one.
    """
    with ExitStack() as held:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = held.enter_context(path.with_name(f".{path.stem}.lock").open("ab")).fileno()
            _wait_for_lock(descriptor, path)
            held.callback(_set_lock, descriptor, is_held=False)
        yield


def _wait_for_lock(descriptor: int, path: Path) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return _set_lock(descriptor, is_held=True)
        except OSError as error:
            if error.errno not in _BUSY:
                raise
        time.sleep(0.002)
    raise CannotSave(_("Could not save {path} (another notebook is using it).", path=path))
