"""Files in memory, and the archives that carry them."""

import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

Files = dict[str, bytes]


def files_in(folder: Path, is_wanted: Callable[[str], object] = bool) -> Files:
    """By their paths from the folder, without what is hidden or what Python has left there."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if is_wanted(name) and "/." not in f"/{name}" and "__pycache__" not in name and path.is_file()
    }


def only(files: Files, is_wanted: Callable[[str], object]) -> Files:
    return {name: content for name, content in files.items() if is_wanted(name)}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def tarred(files: Files) -> bytes:
    """In the plainest format, which boot.ts unpacks. It holds no dates, so its checksum lasts."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT, encoding="utf-8") as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
