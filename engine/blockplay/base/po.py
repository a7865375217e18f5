"""Reading .po files, and packing them as `gettext` wants them. So no compiled catalogue is ever stored."""

import re
import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.language import PLACE, _
from blockplay.base.text import quoted

ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"([^"\\]*(?:\\.[^"\\]*)*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}
_PLURALS = re.compile(r"^Plural-Forms: *(.*plural=.*)$", re.MULTILINE | re.IGNORECASE)
_MO_MAGIC = 0x950412DE


class Entry(NamedTuple):
    context: str | None
    english: tuple[str, ...]
    """One text, or a singular and a plural. The file's header has the empty text."""
    forms: tuple[str, ...]
    is_fuzzy: bool = False
    """Its English has changed since it was translated."""
    line: int = 0

    @property
    def key(self) -> tuple[str | None, str]:
        return self.context, self.english[0]

    @property
    def is_translated(self) -> bool:
        return bool(self.english[0] and self.forms) and all(self.forms) and not self.is_fuzzy

    def slip(self) -> str | None:
        """What is wrong with its places. A form such as "a card" may do without the count."""
        if not any("{" in text for text in (*self.english, *self.forms)):
            return None
        places = [_places(text) for text in self.english]
        needed = {place for place in set.intersection(*places) if len(places) == 1 or "{count" not in place}
        for form in map(_places, self.forms):
            if strange := form.difference(*places):
                if spare := set.union(*places) - form:
                    return _(
                        "the English has no {place}, but has {other}.", place=min(strange), other=min(spare)
                    )
                return _("the English has no {place}.", place=min(strange))
            if lacking := needed - form:
                return _("the translation lacks {place}.", place=min(lacking))
        return None


def entries_in(text: str, where: str) -> Iterator[Entry]:
    fields: dict[str, str] = {}
    name, start, is_fuzzy = "", 0, False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if name.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield _entry(fields, is_fuzzy, start, where)
            fields, name, is_fuzzy = {}, "", False
        if line.startswith("#~"):  # One that is no longer needed, with the flags above it.
            is_fuzzy = False
        elif line.startswith("#"):
            is_fuzzy = is_fuzzy or (line.startswith("#,") and "fuzzy" in line)
        elif line:
            found = _LINE.fullmatch(line)
            if not found or not (found[1] or name) or found[1] in fields or "\0" in line:
                raise _unreadable(where, number, line)
            name, start = found[1] or name, start if fields else number
            fields[name] = fields.get(name, "") + found[2]
    if fields:
        yield _entry(fields, is_fuzzy, start, where)


def plurals_in(entries: Iterable[Entry]) -> str | None:
    """The rule in a file's header."""
    header = next((entry.forms[0] for entry in entries if not entry.english[0] and entry.forms), "")
    found = _PLURALS.search(header)
    return found[1] if found else None


def packed(entries: Iterable[Entry], plurals: str) -> bytes:
    """A .mo file. Of two entries for one message, the later counts."""
    table = {"": f"Content-Type: text/plain; charset=UTF-8\nPlural-Forms: {plurals}\n"}
    for entry in entries:
        english = "\0".join(entry.english)
        table[english if entry.context is None else f"{entry.context}\x04{english}"] = "\0".join(entry.forms)
    texts = [text.encode(errors="replace") + b"\0" for text in (*table, *table.values())]
    index, offset = [], 28 + 8 * len(texts)
    for text in texts:
        index += [len(text) - 1, offset]
        offset += len(text)
    head = (_MO_MAGIC, 0, len(table), 28, 28 + 8 * len(table), 0, 0)
    return struct.pack(f"<{len(head) + len(index)}I", *head, *index) + b"".join(texts)


def _entry(fields: dict[str, str], is_fuzzy: bool, line: int, where: str) -> Entry:
    texts = {name: _unescaped(text) for name, text in fields.items()}
    if "msgid" not in texts:
        raise _unreadable(where, line, next(iter(fields.values())))
    english = (texts["msgid"], texts["msgid_plural"]) if "msgid_plural" in texts else (texts["msgid"],)
    forms = tuple(text for name, text in texts.items() if name.startswith("msgstr"))
    return Entry(texts.get("msgctxt"), english, forms, is_fuzzy, line)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: _ESCAPED.get(found[1], found[1]), text) if "\\" in text else text


def _places(text: str) -> set[str]:
    return {found[0] for found in PLACE.finditer(text)}


def _unreadable(where: str, number: int, line: str) -> BadFile:
    return BadFile(
        _(
            "{file}: line {line} cannot be read: {text}. A text stands between straight quotation marks, "
            'and one inside it is written \\".',
            file=where,
            line=number,
            text=quoted(line),
        )
    )
