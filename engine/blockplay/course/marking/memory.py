"""How much memory this process holds. Python's own `tracemalloc` would make a check several times slower."""

import mmap
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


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


def _on_linux() -> int:
    return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE


def _on_windows() -> int:
    ctypes: Any = import_module("ctypes")
    # PROCESS_MEMORY_COUNTERS: eight bytes, then eight sizes, of which the seventh is what is committed.
    counters = (ctypes.c_size_t * (8 // ctypes.sizeof(ctypes.c_size_t) + 8))()
    this_process = ctypes.c_void_p(-1)
    _kernel32().K32GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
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


_BY_PLATFORM = {"linux": _on_linux, "win32": _on_windows, "emscripten": _in_pyodide}
