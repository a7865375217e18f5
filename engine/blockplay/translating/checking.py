"""What a language's folder lacks, and what in it is wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from blockplay.base import po, prose
from blockplay.base.language import _
from blockplay.base.language_folders import KIT_LANGUAGES, plain_code, po_files, read_language
from blockplay.base.reading import read_text
from blockplay.base.text import quoted
from blockplay.course.questions.phrasebook import phrasebook_of
from blockplay.translating.messages import Message

# A table's bars, the targets of links, and tags.
_LAYOUT = re.compile(r"\||\]\([^)#]*|</?\w+[^>]*>")


def missing(folder: Path, files: Mapping[str, Sequence[Message]]) -> dict[str, list[Message]]:
    """By file: the messages that show in English, because they are new or have changed."""
    folders = {folder, KIT_LANGUAGES / plain_code(folder.name)}
    done = {(entry.context, entry.english) for each in folders for _path, entry in _translations(each)}
    lacking = {
        name: list({each.key: each for each in messages if (each.context, each.english) not in done}.values())
        for name, messages in files.items()
    }
    return {name: messages for name, messages in lacking.items() if messages}


def faults(folder: Path) -> Iterator[str]:
    language = read_language(plain_code(folder.name), (folder,))
    yield from (*language.faults, *phrasebook_of(language).faults)
    first: dict[object, tuple[Path, po.Entry]] = {}
    calls = {
        f"**{call}**": f"**{entry.forms[0]}**"
        for _path, entry in _translations(folder)
        if entry.context == prose.CONTEXT and (call := entry.english[0]) in prose.CALLS
    }
    for path, entry in _translations(folder):
        other_path, other = first.setdefault((entry.context, entry.english), (path, entry))
        if other.forms != entry.forms:
            reason = _(
                "{file} translates {text} in another way. Make the two the same.",
                file=other_path.name,
                text=quoted(entry.english[0]),
            )
        elif slip := slip_in_layout(entry):
            reason = slip
        elif (start := _start(entry.english[0], calls)) and not entry.forms[0].startswith(calls[start]):
            reason = _("the translation should start with {words}", words=calls[start])
        else:
            continue
        yield _located(path, entry, reason)


def unused(folder: Path, files: Mapping[str, Sequence[Message]]) -> Iterator[str]:
    """What a translator has written, and would look for in vain."""
    known = {(each.context, each.english) for messages in files.values() for each in messages}
    for path, entry in _entries(folder):
        if not (entry.english[0] and any(entry.forms)) or entry.is_fuzzy:
            continue
        if (entry.context, entry.english) not in known:
            reason = _(
                "the kit has no message {text}. Copy the English exactly, with its msgctxt if it has one.",
                text=quoted(entry.english[0]),
            )
            yield _located(path, entry, reason)
        elif not all(entry.forms):
            yield _located(path, entry, _("English shows until every form of the plural is filled in."))


def slip_in_layout(entry: po.Entry) -> str | None:
    english, translation = entry.english[0], entry.forms[0]
    if entry.context == prose.CONTEXT and _layout(english) != _layout(translation):
        return _("the translation should have the same links, tags and bars as the English.")
    if translation.count("**") % 2 > english.count("**") % 2:
        return _("bold words need ** on both sides.")
    return None


def _located(path: Path, entry: po.Entry, reason: str) -> str:
    return _("{file}, line {line}: {reason}", file=path, line=entry.line, reason=reason)


def _entries(folder: Path) -> Iterator[tuple[Path, po.Entry]]:
    return ((path, each) for path in po_files(folder) for each in po.entries_in(read_text(path), str(path)))


def _translations(folder: Path) -> Iterator[tuple[Path, po.Entry]]:
    return ((path, entry) for path, entry in _entries(folder) if entry.is_translated)


def _start(text: str, starts: Iterable[str]) -> str | None:
    return next(filter(text.startswith, starts), None)


def _layout(markdown: str) -> Counter[str]:
    return Counter(_LAYOUT.findall(markdown))
