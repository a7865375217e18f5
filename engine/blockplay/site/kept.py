"""The folder that keeps the slow pieces of a build. No piece ever changes, so builds can share it."""

import gzip
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from blockplay.base.writing import write_bytes
from blockplay.site.archives import Files, checksum, gzipped, unzipped, zipped

VERSIONS_KEPT = 6


def kept(folder: Path, kind: str, sources: Files, make: Callable[[], Files]) -> Files:
    """What `make` gave for these sources. It is called only if that is missing or damaged."""
    listing = sorted((name, checksum(content)) for name, content in sources.items())
    path = folder / f"{kind}-{checksum(ascii(listing).encode())}.zip.gz"
    with suppress(OSError):  # A USB stick may be read-only.
        os.utime(path)
    with suppress(FileNotFoundError, EOFError, gzip.BadGzipFile, zlib.error, BadZipFile):
        return unzipped(gzip.decompress(path.read_bytes()))
    files = make()
    write_bytes(path, gzipped(zipped(files)))  # gzip's checksum covers the names too.
    _drop_least_used(folder, kind, path)
    return files


def _drop_least_used(folder: Path, kind: str, newest: Path) -> None:
    with suppress(OSError):  # Another build is reading one, or has dropped it already.
        others = sorted(set(folder.glob(f"{kind}-{'[0-9a-f]' * 8}.zip.gz")) - {newest}, key=os.path.getmtime)
        for path in others[: 1 - VERSIONS_KEPT]:
            path.unlink()
