"""One walk through a class's folders and ZIPs. It only ever reads."""

import io
import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _
from blockplay.base.originals import KIT_SETTINGS
from blockplay.base.places import CLASS_FOLDER
from blockplay.course.report.archives import MAX_DEPTH, MAX_INNER_BYTES, SIGNATURES, Allowance, Archive

MAX_FILES = 100_000
PUPILS_FOLDER, REMOVED_FOLDER = "pupils", ".removed"
"""Where `blockplay class` keeps work folders, and those of pupils who were removed or merged."""
LIVE_FOLDER = ".live"
"""Where it keeps games in play, and the network."""

_HEAD_BYTES = 4096
_LONGEST_SHOWN = 300
# What programs keep for themselves. Old copies of work in these must not come back to life.
_CLUTTER_FOLDER = re.compile(
    rf"{re.escape(KIT_SETTINGS)}|__macosx|__pycache__|\.ipynb_checkpoints|\.virtual_documents", re.IGNORECASE
)
_UNOPENED_FOLDER = re.compile(
    rf"{_CLUTTER_FOLDER.pattern}|{CLASS_FOLDER}|{re.escape(REMOVED_FOLDER)}|{re.escape(LIVE_FOLDER)}"
    r"|\.git|\.venv|\.trash(es|-\d+)?|\$recycle\.bin",
    re.IGNORECASE,
)

Place: TypeAlias = tuple[str, ...]
"""The names that lead to a file from the class's folder. A ZIP counts as a folder."""


class File(NamedTuple):
    place: Place
    size: int
    head: bytes
    read: Callable[[int], bytes]
    """Gives up to so many bytes from the start, until the walk moves on."""
    is_zipped: bool = False


class Unopened(NamedTuple):
    """A folder that the walk keeps out of."""

    place: Place

    @property
    def is_clutter(self) -> bool:
        return bool(_CLUTTER_FOLDER.fullmatch(self.place[-1]))


class Fault(NamedTuple):
    place: Place
    error: BadFile


Met: TypeAlias = File | Unopened | Fault


def shown(place: Place) -> str:
    path = "/".join(place)
    half = _LONGEST_SHOWN // 2
    return path if len(path) <= _LONGEST_SHOWN else f"{path[:half]}…{path[-half:]}"


def walk(root: Path) -> Iterator[Met]:
    """Everything in a folder or a ZIP, or one file. Trouble with `root` itself is raised."""
    if not os.path.lexists(root):
        raise BadInput(_("{path}: there is no such folder or file.", path=root))
    is_folder = os.path.isdir(root)  # noqa: PTH112
    for count, met in enumerate(_in_folder(root) if is_folder else _on_disk(root, (), str(root)), 1):
        if count > MAX_FILES:
            raise BadInput(
                _(
                    "{folder}: this holds over {most:,} files. Is it the right folder?",
                    folder=root,
                    most=MAX_FILES,
                )
            )
        if isinstance(met, Fault) and not met.place:
            raise met.error
        yield met if met.place else met._replace(place=(root.name,))


def _in_folder(root: Path) -> Iterator[Met]:
    waiting: list[tuple[Path, Place]] = [(root, ())]
    seen = set()
    while waiting:
        path, place = waiting.pop()
        if not os.path.isdir(path):  # noqa: PTH112
            yield from _on_disk(path, place, shown(place))
        elif place and _UNOPENED_FOLDER.fullmatch(path.name):
            yield Unopened(place)
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            try:
                waiting += [(each, (*place, each.name)) for each in sorted(path.iterdir(), reverse=True)]
            except OSError as error:
                where = shown(place) or root
                yield Fault(
                    place,
                    BadFile(
                        _(
                            "{where}: the folder cannot be opened ({cause}).",
                            where=where,
                            cause=error.strerror,
                        )
                    ),
                )


def _on_disk(path: Path, place: Place, where: str) -> Iterator[Met]:
    def read(most: int) -> bytes:
        with _opening(where), path.open("rb") as stream:
            return stream.read(most)

    try:
        with _opening(where):
            status = path.stat()
            # To open a pipe would be to wait for ever. Windows will not read a running class's empty lock.
            head = read(_HEAD_BYTES) if stat.S_ISREG(status.st_mode) and status.st_size else b""
            file = File(place, size=status.st_size, head=head, read=read if head else lambda _: b"")
            if head.startswith(SIGNATURES):
                with path.open("rb") as stream:
                    yield from _in_archive(file, stream, where, Allowance(), depth=1)
            else:
                yield file
    except BadFile as error:
        yield Fault(place, error)


@contextmanager
def _opening(where: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(
            _("{where}: the file cannot be opened ({cause}).", where=where, cause=error.strerror)
        ) from None


def _in_archive(file: File, stream: IO[bytes], where: str, allowance: Allowance, depth: int) -> Iterator[Met]:
    archive = Archive(stream, where, allowance)
    if archive.is_document or not (entries := archive.files()):
        yield file
        return
    if depth > MAX_DEPTH:
        raise BadFile(
            _("{where}: ZIPs are nested past the limit of {most} deep here.", where=where, most=MAX_DEPTH)
        )
    unopened = set()
    for parts, entry in entries:
        if folder := _unopened_folder(parts):
            if folder not in unopened:
                unopened.add(folder)
                yield Unopened(file.place + folder)
            continue
        place = file.place + parts
        read = partial(archive.read, entry, shown(place))
        try:
            inner = File(place, size=entry.file_size, head=read(_HEAD_BYTES), read=read, is_zipped=True)
            if inner.head.startswith(SIGNATURES):
                yield from _in_archive(inner, _in_memory(inner), shown(place), allowance, depth + 1)
            else:
                yield inner
        except BadFile as error:
            yield Fault(place, error)


def _unopened_folder(parts: Place) -> Place:
    ends = (end for end, part in enumerate(parts[:-1], 1) if _UNOPENED_FOLDER.fullmatch(part))
    return parts[: next(ends, 0)]


def _in_memory(file: File) -> IO[bytes]:
    if file.size > MAX_INNER_BYTES:
        raise BadFile(
            _(
                "{where}: this is larger than the limit of {most} MB for a ZIP or a document inside a ZIP.",
                where=shown(file.place),
                most=MAX_INNER_BYTES // 1000000,
            )
        )
    return io.BytesIO(file.read(file.size))
