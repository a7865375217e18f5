"""The languages of a site, and what Python is sent of each."""

import json
from collections.abc import Iterable, Sequence
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from blockplay.base import po, prose
from blockplay.base.language import ENGLISH, Language, speaking, spoken
from blockplay.base.language_folders import catalogue, language_folders, plain_code, po_files, read_language
from blockplay.base.places import GLOSSARY, Workspace
from blockplay.course.parts import Text
from blockplay.course.topic import Topic
from blockplay.topics.catalogue import notebooks

FOR_TEACHERS = "teacher"
_ABOUT, _CATALOGUE = "about.json", "catalogue.mo"


class Languages(NamedTuple):
    """A pupil gets that of their link, or else of their last switch, or else of their browser."""

    offered: tuple[Language, ...] = (ENGLISH,)
    usual: str = ENGLISH.code
    """For a browser that asks for none of them."""
    is_named: bool = False
    """Then the usual one comes before the browser's, which is often a school's choice and not a pupil's."""

    def chosen(self, own: str = "", browsers: Iterable[str] = ()) -> Language:
        """As first.js chooses. `own` is the code in a pupil's link, or that of their page."""
        for wish in map(plain_code, [own, self.usual if self.is_named else "", *browsers, self.usual]):
            family = [each for each in self.offered if each.code.split("-")[0] == wish.split("-")[0]]
            if family:
                return next((each for each in family if each.code == wish), family[0])
        return ENGLISH


def languages_in(workspace: Workspace, *, is_named: bool = False) -> Languages:
    """The spoken one is the usual one. Any but English was named at some time."""
    others = (read_language(*each) for each in language_folders(workspace).items())
    return Languages((ENGLISH, *others), spoken().code, is_named or spoken() is not ENGLISH)


def packed(language: Language, topics: Sequence[Topic]) -> dict[str, bytes]:
    """Ready to use, since reading .po files would slow Python's start."""
    passages = _passages_for_python(topics)

    def is_wanted(entry: po.Entry) -> bool:
        return entry.context != prose.CONTEXT or entry.english[0] in passages

    sources = [
        path
        for folder in language.folders
        for path in po_files(folder)
        if path.parent.name.casefold() != FOR_TEACHERS
    ]
    about = {key: value for key, value in vars(language).items() if isinstance(value, str)}
    return {_ABOUT: json.dumps(about).encode(), _CATALOGUE: catalogue(sources, [], is_wanted)} | {
        f"{number}/{path.name}": path.read_bytes()
        for number, folder in enumerate(language.folders)
        for path in filter(Path.is_file, folder.glob("[!.]*.toml"))
    }


def unpacked(folder: Path) -> Language:
    """English is sent no folder."""
    if not folder.is_dir():
        return ENGLISH
    return Language(
        **json.loads((folder / _ABOUT).read_bytes()),
        translations=GNUTranslations(BytesIO((folder / _CATALOGUE).read_bytes())),
        folders=tuple(sorted(filter(Path.is_dir, folder.iterdir()))),
    )


def _passages_for_python(topics: Sequence[Topic]) -> set[str]:
    """The headings and the glossary. All other text is in the screens."""
    with speaking(ENGLISH):
        shown = notebooks(topics)
    texts = [each.title for each in shown] + [part.title for each in shown for part in each.parts]
    [glossary] = next(each.parts for each in shown if each.name == GLOSSARY)
    texts += [block.markdown for block in glossary.blocks if isinstance(block, Text)]
    return {passage for text in texts for passage in (text, *prose.passages_in(text))}
