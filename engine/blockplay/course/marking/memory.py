"""How much memory a process holds. Python's own `tracemalloc` would make a check several times slower."""

import mmap
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

_THIS_PROCESS = -1
_MAY_ASK_ABOUT_MEMORY = 0x1010  # PROCESS_QUERY_LIMITED_INFORMATION and PROCESS_VM_READ.


def bytes_in_use() -> int:
    """On macOS and in Pyodide it is the most held so far. It is 0 where the system will not say."""
    with suppress(OSError, ImportError, AttributeError):
        return _BY_PLATFORM.get(sys.platform, _peak)()
    return 0


def ceiling(room: int) -> int:
    """The reading at which so much more has been taken."""
    used = bytes_in_use()
    # A highest reading never falls, so each new try of a greedy loop would get all that room on top.
    is_raised_already = sys.platform not in ("linux", "win32") and used > room
    return used + (room // 10 if is_raised_already else room)


def bytes_held_by(child: int) -> int:
    """By its process id. It must not have been waited for. Where the system will not say, this raises."""
    if sys.platform == "linux":
        return _on_linux(child)
    return _in_a_windows_child(child) if os.name == "nt" else _by_ps(child)


def _by_ps(child: int) -> int:
    run = import_module("subprocess").run
    return 1024 * int(run(["ps", "-o", "rss=", "-p", str(child)], capture_output=True).stdout.strip() or 0)


def _in_a_windows_child(child: int) -> int:
    handle = _kernel32().OpenProcess(_MAY_ASK_ABOUT_MEMORY, False, child)
    if not handle:
        # Not translated: it is caught.
        raise OSError("Windows will not say how much memory a process holds.")
    try:
        return _on_windows(handle)
    finally:
        _kernel32().CloseHandle(handle)


def _on_linux(process: int | str = "self") -> int:
    return int(Path(f"/proc/{process}/statm").read_bytes().split()[1]) * mmap.PAGESIZE


def _on_windows(handle: int = _THIS_PROCESS) -> int:
    ctypes: Any = import_module("ctypes")
    # PROCESS_MEMORY_COUNTERS: eight bytes, then eight sizes, of which the seventh is what is committed.
    counters = (ctypes.c_size_t * (8 // ctypes.sizeof(ctypes.c_size_t) + 8))()
    _kernel32().K32GetProcessMemoryInfo(ctypes.c_void_p(handle), counters, ctypes.sizeof(counters))
    return int(counters[-2])


@cache
def _kernel32() -> Any:
    """Our own handle, since other libraries set argument types on the shared one."""
    return import_module("ctypes").WinDLL("kernel32")


def _in_pyodide() -> int:
    return int(import_module("pyodide_js")._module.HEAPU8.length)


def _peak() -> int:
    resource = import_module("resource")
    return int(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss) * (1 if sys.platform == "darwin" else 1024)


_BY_PLATFORM: dict[str, Callable[[], int]] = {
    "linux": _on_linux,
    "win32": _on_windows,
    "emscripten": _in_pyodide,
}
