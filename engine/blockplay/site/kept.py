"""The folder that keeps the slow pieces of a build. No piece ever changes, so builds can share it."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile

from blockplay.site.archives import Files, checksum, unzipped, write_whole, zipped

VERSIONS_KEPT = 6


def kept(folder: Path, kind: str, sources: Files, make: Callable[[], Files]) -> Files:
    """What `make` gave for these sources. It is called only if that is missing or damaged."""
    listing = sorted((name, checksum(content)) for name, content in sources.items())
    path = folder / f"{kind}-{checksum(ascii(listing).encode())}.piece"
    with suppress(OSError):  # A USB stick may be read-only.
        os.utime(path)
    with suppress(FileNotFoundError, BadZipFile, zlib.error):
        return unzipped(path.read_bytes())
    files = make()
    write_whole(path, zipped(files, ZIP_DEFLATED))
    _drop_least_used(folder, kind, path)
    return files


def _drop_least_used(folder: Path, kind: str, newest: Path) -> None:
    with suppress(OSError):  # Another build is reading one, or has dropped it already.
        others = sorted(set(folder.glob(f"{kind}-{'[0-9a-f]' * 8}.piece")) - {newest}, key=os.path.getmtime)
        for path in others[: 1 - VERSIONS_KEPT]:
            path.unlink()
