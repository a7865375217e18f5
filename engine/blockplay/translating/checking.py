"""What a language's folder lacks, and what in it is wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from blockplay.base import po, prose
from blockplay.base.language import _
from blockplay.base.language_folders import plain_code, po_files, read_language
from blockplay.base.reading import read_text
from blockplay.base.text import quoted
from blockplay.course.questions.phrasebook import phrasebook_of
from blockplay.translating.messages import Message

# A table's bars, the targets of links, and tags.
_LAYOUT = re.compile(r"\||\]\([^)#]*|</?\w+[^>]*>")


def missing(folder: Path, files: Mapping[str, Sequence[Message]]) -> dict[str, list[Message]]:
    """By file: the messages that show in English, because they are new or have changed."""
    done = {(entry.context, entry.english) for _path, entry in _translations(folder)}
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
        elif entry.context == prose.CONTEXT and _layout(entry.english[0]) != _layout(entry.forms[0]):
            reason = _("the translation should have the same links, tags and bars as the English.")
        elif (start := _start(entry.english[0], calls)) and not entry.forms[0].startswith(calls[start]):
            reason = _("the translation should start with {words}", words=calls[start])
        else:
            continue
        yield _("{file}, line {line}: {reason}", file=path, line=entry.line, reason=reason)


def _translations(folder: Path) -> Iterator[tuple[Path, po.Entry]]:
    for path in po_files(folder):
        yield from ((path, each) for each in po.entries_in(read_text(path), str(path)) if each.is_translated)


def _start(text: str, starts: Iterable[str]) -> str | None:
    return next(filter(text.startswith, starts), None)


def _layout(markdown: str) -> Counter[str]:
    return Counter(_LAYOUT.findall(markdown))
