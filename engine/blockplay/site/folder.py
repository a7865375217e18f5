"""The folder of a site. Only a file that is still as a build wrote it is ever replaced or deleted."""

import os
from collections.abc import Iterable
from pathlib import Path

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _
from blockplay.base.reading import read_json
from blockplay.base.writing import write_bytes, write_json
from blockplay.site.archives import Files, checksum
from blockplay.site.building import FILES_FOLDER

INDEX = "index.html"
RECORD = f"{FILES_FOLDER}/blockplay.json"


class SiteFolder:
    def __init__(self, path: Path) -> None:
        """What can be refused is refused here, before the slow work."""
        self.path = path
        for folder in (path, path / FILES_FOLDER):
            if os.path.isfile(folder):  # noqa: PTH113 (Path.is_file raises on a name that is too long.)
                raise BadInput(_("{path} is a file. Name a folder for the site.", path=folder))
        if path.resolve().is_relative_to(Path(__file__).resolve().parent.parent):
            raise BadInput(
                _(
                    "{path} is inside the kit's code, which goes into the site. Name another folder.",
                    path=path,
                )
            )
        if os.path.lexists(path) and not os.access(path, os.W_OK):
            raise BadInput(_("{path} is read-only. Name another folder.", path=path))
        self._current, self._written = self._read_record()
        self._check_ours(INDEX)

    def write(self, files: Files, index: bytes) -> None:
        """index.html goes last, so a visitor gets the old site or the new one, and never a mixture."""
        wanted = files | {INDEX: index}
        changed = {name: content for name, content in wanted.items() if self._content(name) != content}
        for name in changed:
            self._check_ours(name)
        # First, so that the files of a killed build are known to the next.
        self._written |= {_mark(name, content) for name, content in changed.items()}
        self._write_record()
        for name, content in changed.items():
            write_bytes(self.path / name, content)
        for name in self._outdated(files):
            (self.path / name).unlink()
        self._current, self._written = (
            set(files),
            set(filter(None, map(self._our_mark, [INDEX, *self._names()]))),
        )
        self._write_record()

    def _outdated(self, files: Iterable[str]) -> list[str]:
        """Each file's last version stays, since a tab that is still open may yet ask for it."""
        retired = self._current.difference(files)
        older = set(self._names()).difference(files, retired)
        return [name for name in older if _kind(name) in map(_kind, retired) and self._our_mark(name)]

    def _names(self) -> list[str]:
        return [f"{FILES_FOLDER}/{path.name}" for path in (self.path / FILES_FOLDER).iterdir()]

    def _content(self, name: str) -> bytes | None:
        path = self.path / name
        return path.read_bytes() if path.is_file() else None

    def _our_mark(self, name: str) -> str | None:
        content = self._content(name)
        return mark if content is not None and (mark := _mark(name, content)) in self._written else None

    def _check_ours(self, name: str) -> None:
        if os.path.lexists(self.path / name) and not self._our_mark(name):
            raise self._in_the_way(name)

    def _in_the_way(self, name: str) -> BadInput:
        return BadInput(
            _(
                "{path} is in the way: blockplay did not write it, or it has been changed since. "
                "Move it, or name another folder.",
                path=self.path / name,
            )
        )

    def _read_record(self) -> tuple[set[str], set[str]]:
        if not os.path.lexists(self.path / RECORD):
            return set(), set()
        try:
            record = read_json(self.path / RECORD)
            return set(map(str, record["current"])), set(map(str, record["written"]))
        except (BadFile, KeyError, TypeError):
            raise self._in_the_way(RECORD) from None

    def _write_record(self) -> None:
        record = {"format": 1, "current": sorted(self._current), "written": sorted(self._written)}
        write_json(self.path / RECORD, record)


def _mark(name: str, content: bytes) -> str:
    """Git for Windows changes line ends, and that is nobody's edit."""
    return name + " " + checksum(content.replace(b"\r\n", b"\n"))


def _kind(name: str) -> tuple[str, str]:
    return name.rpartition("-")[0], name.rpartition(".")[2]
