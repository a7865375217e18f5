"""Reading a ZIP where it lies, within limits that hold whatever its headers claim."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO, cast

from blockplay.base.errors import BadFile
from blockplay.base.language import _

MAX_ENTRIES = 50_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_INNER_BYTES = 50_000_000
"""A ZIP inside a ZIP is held in memory."""
MAX_DEPTH = 3
SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")

_MAX_LIST_BYTES = 15_000_000
_MOST_FOLDERS = 20
_LISTED_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
# Python unpacks bzip2 and LZMA with no bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# Office, OpenDocument and EPUB files are ZIPs too.
_SIGNS_OF_A_DOCUMENT = {"[Content_Types].xml", "mimetype"}


@dataclass
class Allowance:
    """What is left for one ZIP and all the ZIPs inside it."""

    entries: int = MAX_ENTRIES
    unpacked_bytes: int = MAX_UNPACKED_BYTES


class Archive:
    def __init__(self, stream: IO[bytes], where: str, allowance: Allowance) -> None:
        watched = _Watched(stream, where, allowance.entries)
        with _refusing_damage(
            _("{where}: this ZIP is damaged or cut short. Download it again.", where=where)
        ):
            self._zip = zipfile.ZipFile(cast("IO[bytes]", watched))
        watched.is_listing = False
        entries = self._zip.infolist()
        allowance.entries -= len(entries)
        self.is_document = any(entry.filename in _SIGNS_OF_A_DOCUMENT for entry in entries)
        if not self.is_document:
            # No entry is read past either of the sizes that it claims, and entries may overlap.
            size = sum(max(entry.file_size, entry.compress_size) for entry in entries)
            if size > allowance.unpacked_bytes:
                raise BadFile(
                    _(
                        "{where}: this ZIP unpacks past the limit of {most} MB.",
                        where=where,
                        most=MAX_UNPACKED_BYTES // 1000000,
                    )
                )
            allowance.unpacked_bytes -= size

    def files(self) -> list[tuple[tuple[str, ...], zipfile.ZipInfo]]:
        """Each with the parts of its name, which only ever serve as words for the teacher."""
        entries = self._zip.infolist()
        files = (each for each in entries if each.file_size or not each.filename.endswith(("/", "\\")))
        return sorted(((_parts(entry), entry) for entry in files), key=lambda file: file[0])

    def read(self, entry: zipfile.ZipInfo, where: str, most: int) -> bytes:
        if entry.flag_bits & _ENCRYPTED:
            raise BadFile(_("{where}: this is locked with a password. Unpack its ZIP first.", where=where))
        if entry.compress_type not in _METHODS:
            raise BadFile(_("{where}: this is packed in an unusual way. Unpack its ZIP first.", where=where))
        with (
            _refusing_damage(_("{where}: this is damaged in its ZIP.", where=where)),
            self._zip.open(entry) as file,
        ):
            return file.read(most)


class _Watched:
    """ZipFile reads its list of entries in one go, and takes 500 bytes for each. This counts them first."""

    def __init__(self, stream: IO[bytes], where: str, most_entries: int) -> None:
        self._stream, self._where, self._most_entries = stream, where, most_entries
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, stream.seekable
        self.is_listing = True

    def read(self, size: int = -1) -> bytes:
        if not self.is_listing:
            return self._stream.read(size)
        data = self._stream.read(min(size, _MAX_LIST_BYTES + 1))
        if data.count(_LISTED_ENTRY) > self._most_entries:
            raise BadFile(
                _(
                    "{where}: this ZIP goes past the limit of {most:,} entries.",
                    where=self._where,
                    most=MAX_ENTRIES,
                )
            )
        if len(data) > _MAX_LIST_BYTES:
            raise BadFile(
                _(
                    "{where}: this ZIP's list of entries is longer than the limit of {most} MB.",
                    where=self._where,
                    most=_MAX_LIST_BYTES // 1000000,
                )
            )
        return data


@contextmanager
def _refusing_damage(message: str) -> Iterator[None]:
    try:
        yield
    except BadFile:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        struct.error,
        EOFError,
        OSError,
        ValueError,
        OverflowError,
        NotImplementedError,
    ):
        raise BadFile(message) from None


def _parts(entry: zipfile.ZipInfo) -> tuple[str, ...]:
    name = entry.filename.replace("\\", "/")
    if not entry.flag_bits & _NAMED_IN_UTF8:
        # A Mac writes names in UTF-8 without saying so, and Python takes them for code page 437.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return tuple(part for part in name.rsplit("/", _MOST_FOLDERS) if part not in ("", ".")) or ("?",)
