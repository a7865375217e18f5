"""A teacher's folder: what is in it, and which file stands in for each of the kit's. No date decides."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from blockplay.base import class_names as names
from blockplay.base.errors import CannotOpen
from blockplay.base.originals import original_path, text_or_none

MAX_DEPTH = 4
MAX_OTHER_FOLDERS = 30

_A_LINE_OF_OURS = re.compile(rb"(?im)^\W{0,4}format[ \t]*=[ \t]*\d|^\[\[question\]\]|^\[cards\]")


@dataclass
class TeachersFile:
    folder: "ClassFolder"
    parts: tuple[str, ...]
    meaning: names.Meaning

    @property
    def path(self) -> Path:
        return self.folder.path.joinpath(*self.parts)

    @property
    def is_document(self) -> bool:
        return names.ending(self.parts[-1]) in names.OTHER_ENDINGS

    @cached_property
    def is_toml(self) -> bool:
        """By its right name, or else by what is in it: "questions.txt" may be the teacher's own notes."""
        return self.rank < 2 or (not self.is_document and self.reads_like_ours)

    @cached_property
    def reads_like_ours(self) -> bool:
        with suppress(OSError):
            if self.path.is_file():
                with self.path.open("rb") as file:
                    return bool(_A_LINE_OF_OURS.search(file.read(20_000).replace(b"\0", b"")))
        return False

    @property
    def rank(self) -> int:
        """The right name comes first, and then that name as Notepad saves it."""
        typed = "/".join(self.parts).casefold()
        return {self.meaning.name: 0, f"{self.meaning.name}.txt": 1}.get(typed, 2)

    @cached_property
    def words(self) -> list[str] | None:
        return words_in(self.path)

    @cached_property
    def is_edited(self) -> bool:
        """Whether it differs from the kit's file, and from the one that was handed out."""
        kit = self.folder.kit
        homes = [self.folder.path.joinpath(*self.parts[:depth]) for depth in range(len(self.parts))]
        for name in [self.meaning.name] if self.meaning.name else kit:
            sources = [kit[name], *(original_path(home, name) for home in homes)]
            if self.words is not None and self.words in map(words_in, sources):
                return False
        return True


class ClassFolder:
    """One look at a folder. `kit` goes from each name that it can hold to the kit's own file."""

    def __init__(self, path: Path, kit: Mapping[str, Path]) -> None:
        self.path, self.kit = path, kit

    def chosen(self, name: str) -> TeachersFile | None:
        """An edited file wins over an untouched one, and among equals the better name wins."""
        rivals = [file for file in self.usable if file.meaning.name == name]
        if len(rivals) == 1 and rivals[0].rank < 2:
            return rivals[0]
        untouched = (file for file in rivals if file.rank < 2)
        return next((file for file in rivals if file.is_edited), None) or next(untouched, None)

    @cached_property
    def usable(self) -> list[TeachersFile]:
        """The files that leave no doubt about which of the kit's they replace, best name first."""
        files = (file for file in self.files(other_folders=0) if file.meaning.is_sure and file.is_toml)
        return sorted(files, key=lambda file: (file.rank, len(file.parts), file.parts))

    def files(
        self, other_folders: int = MAX_OTHER_FOLDERS, wanted: Callable[[str], object] = bool
    ) -> Iterator[TeachersFile]:
        """Whatever could be meant for the kit. It may be a whole shared drive, so the search is limited."""
        waiting: deque[tuple[str, ...]] = deque([()])
        while waiting:
            above = waiting.popleft()
            for name, is_folder in self._entries(above):
                parts = (*above, name)
                if not wanted(name) or names.is_set_aside(name):
                    continue
                if not is_folder or names.ending(name) in ("rtfd", "pages"):  # A Mac's documents.
                    yield from self._file(parts)
                elif len(parts) < MAX_DEPTH:
                    if names.is_wrapper(name) or names.is_lesson_folder(name, self.kit):
                        waiting.append(parts)
                    elif other_folders:
                        other_folders -= 1
                        waiting.append(parts)

    def _file(self, parts: tuple[str, ...]) -> Iterator[TeachersFile]:
        name = parts[-1]
        if not (names.says_toml(name) or names.ending(name) in names.PLAIN_ENDINGS + names.OTHER_ENDINGS):
            return
        file = TeachersFile(self, parts, names.meaning(parts, self.kit))
        if names.says_toml(name) or names.is_kind_alone(name, file.meaning) or file.is_toml:
            yield file

    def _entries(self, parts: tuple[str, ...]) -> list[tuple[str, bool]]:
        """Each name, and whether it is a folder's."""
        folder = self.path.joinpath(*parts)
        try:
            with os.scandir(folder) as entries:
                return sorted((entry.name, _is_folder(entry)) for entry in entries)
        except OSError as error:
            if not parts:
                raise CannotOpen(f"{folder}: the folder cannot be opened ({error.strerror}).") from None
            # A locked lesson's folder fails that lesson alone, when its file is read.
            inside = (name.partition("/") for name in self.kit)
            return [(file, False) for lesson, _, file in inside if (lesson,) == parts]


def words_in(path: Path) -> list[str] | None:
    """An editor that only saves a file again may change its spaces."""
    text = text_or_none(path)
    return None if text is None else text.split()


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link that leads in a circle.
        return False


def class_folders_in(folder: Path) -> list[Path]:
    """Whatever is called more or less like a class folder."""
    try:
        found = filter(names.resembles_class_folder, os.listdir(folder))  # noqa: PTH208 (A Path for each is slow.)
    except OSError:
        return []
    return [folder / name for name in sorted(found)]
