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
from blockplay.base.language import _
from blockplay.base.originals import original_path, text_or_none

MAX_DEPTH = 4
MAX_OTHER_FOLDERS = 30
MAX_LOOKED_INTO = 100
"""For a notebook. A folder whose name starts with "own" is always looked into."""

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
        right = str(self.meaning.name).casefold()
        return {right: 0, f"{right}.txt": 1}.get(typed, 2)

    @cached_property
    def words(self) -> list[str] | None:
        return words_in(self.path)

    @cached_property
    def is_edited(self) -> bool:
        """Whether it differs from the kit's file, and from the one that was handed out."""
        kit = self.folder.kit
        if self.meaning.name and self.meaning.name not in kit:  # A lesson of the teacher's own.
            return True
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
        self._listings: dict[tuple[str, ...], list[tuple[str, bool]]] = {}
        self._own: dict[tuple[str, ...], list[Path]] = {}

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

    @cached_property
    def own_folders(self) -> dict[tuple[str, ...], list[Path]]:
        """Those that have a notebook and are no lesson's of the kit, in order, each with its notebook."""
        list(self.files(other_folders=0))
        found = sorted(filter(self._own.get, self._own), key=lambda parts: names.own_order(parts[-1]))
        return {parts: self._own[parts] for parts in found}

    @cached_property
    def own_lessons(self) -> dict[tuple[str, ...], list[Path]]:
        """Those of them that have questions too."""
        with_questions = {file.parts[:-1] for file in self.usable if file.meaning.name not in self.kit}
        return {parts: found for parts, found in self.own_folders.items() if parts in with_questions}

    def other_notebooks(self) -> list[Path]:
        """Those that are no lesson's: loose, in a folder of the kit's, or with no questions."""
        used = {path for found in self.own_lessons.values() for path in found}
        places = [parts for parts in self._listings if parts not in self.own_lessons]
        return [path for parts in places for path in self._notebooks(parts) if path not in used]

    def all_seen(self) -> list[Path]:
        """Every file and folder that `files` comes across, of whatever kind."""
        list(self.files())
        return [
            self.path.joinpath(*parts, name)
            for parts, found in self._listings.items()
            for name, _is_folder in found
        ]

    def files(
        self, other_folders: int = MAX_OTHER_FOLDERS, wanted: Callable[[str], object] = bool
    ) -> Iterator[TeachersFile]:
        """Whatever could be meant for the kit. It may be a whole shared drive, so the search is limited."""
        waiting: deque[tuple[str, ...]] = deque([()])
        while waiting:
            above = waiting.popleft()
            for name, is_folder in self._entries(above):
                parts = (*above, name)
                if not wanted(name) or names.is_set_aside(name) or parts == (names.LANGUAGES,):
                    continue
                if not is_folder or names.ending(name) in ("rtfd", "pages"):  # A Mac's documents.
                    yield from self._file(parts)
                elif len(parts) < MAX_DEPTH and not self._own.get(above):
                    if (
                        names.is_wrapper(name)
                        or self._is_own(parts)
                        or names.is_lesson_folder(name, self.kit)
                    ):
                        waiting.append(parts)
                    elif other_folders:
                        other_folders -= 1
                        waiting.append(parts)

    def _is_own(self, parts: tuple[str, ...]) -> bool:
        *above, name = parts
        is_due = len(self._own) < MAX_LOOKED_INTO or name.casefold().startswith("own")
        if parts not in self._own and is_due and all(map(names.is_wrapper, above)):
            beside = [path for path in self._notebooks(parts[:-1]) if path.stem == name]
            found = self._notebooks(parts) or beside
            if found and not names.is_kits_even_with_a_notebook(name, self.kit):
                named = [path for path in found if path.stem.casefold() == name.casefold()]
                titled = [path for path in found if not path.stem.startswith("Untitled")]  # Not translated.
                self._own[parts] = named or titled or found
            else:
                self._own[parts] = []
        return bool(self._own.get(parts))

    def _notebooks(self, parts: tuple[str, ...]) -> list[Path]:
        """None in a pupil's work folder, which a shared drive may hold too."""
        files = [name for name, is_folder in self._entries(parts) if not is_folder]
        found = [name for name in files if names.ending(name) == "ipynb" and not names.is_set_aside(name)]
        return [] if names.START_NOTEBOOK in found else [self.path.joinpath(*parts, name) for name in found]

    def _file(self, parts: tuple[str, ...]) -> Iterator[TeachersFile]:
        name = parts[-1]
        if name == names.ABOUT_A_LANGUAGE:
            return
        if not (names.says_toml(name) or names.ending(name) in names.PLAIN_ENDINGS + names.OTHER_ENDINGS):
            return
        meaning = names.meaning_in_own_lesson if self._own.get(parts[:-1]) else names.meaning
        file = TeachersFile(self, parts, meaning(parts, self.kit))
        if names.says_toml(name) or names.is_kind_alone(name, file.meaning) or file.is_toml:
            yield file

    def _entries(self, parts: tuple[str, ...]) -> list[tuple[str, bool]]:
        """Each name, and whether it is a folder's."""
        if parts not in self._listings:
            self._listings[parts] = self._listed(parts)
        return self._listings[parts]

    def _listed(self, parts: tuple[str, ...]) -> list[tuple[str, bool]]:
        folder = self.path.joinpath(*parts)
        try:
            with os.scandir(folder) as entries:
                return sorted((entry.name, _is_folder(entry)) for entry in entries)
        except OSError as error:
            if not parts:
                raise CannotOpen(
                    _(
                        "{folder}: the folder cannot be opened ({reason}).",
                        folder=folder,
                        reason=error.strerror,
                    )
                ) from None
            # A locked lesson's folder fails that lesson alone, when its file is read.
            inside = (name.partition("/") for name in self.kit)
            return [(file, False) for lesson, _slash, file in inside if (lesson,) == parts]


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
