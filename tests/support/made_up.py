"""A made-up language, whose texts are 40% longer than the English and have no plain letter in them.

So a word in plain letters, on a screen that speaks it, was never translated.
"""

import html
import json
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from blockplay.base.language_folders import read_language
from blockplay.translating.messages import messages_by_file

CODE = "qaa"  # Kept free for private use.
LONGER = 1.4

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḃçđéḟĝĥíĵķĺṁñóṗɋŕšťúṽŵẋýžÁḂÇĐÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŤÚṼŴẊÝŽ",
)
# Places, code, tags, entities and the targets of links stay as they are.
_KEPT = re.compile(r"(\{\w+(?::[^{}\s]+)?\}|`[^`]*`|<code>.*?</code>|</?\w+[^>]*>|&#?\w+;|\]\([^)]*\))")
_UNSEEN = re.compile(r"(?s)<(style|script|code|pre|kbd)\b.*?</\1>|<(\w+)[^>]* translate=\"no\".*?</\2>")
_SPOKEN = re.compile(r' (?:aria-label|alt|title|placeholder|data-heading|data-meaning)="(?!null")([^"]*)"')
_PLAIN_WORD = re.compile(r"(?<![\w./\\-])[A-Za-z]{2,}(?![\w/\\]|[.-]\w)")
_HEX = re.compile("[0-9a-f]{2}|[0-9a-f]{4,}")

NAMES = {
    "Gizmo",
    "Bolt",
    "Pixel",
    "Chip",
    "Sprocket",
    "Dynamo",
    "Satoshi",
    "Dominoes",
    "Blockchain",
    "Survival",
    "Ada",
    "Ben",
    "Cleo",
    "Dev",
    "Eli",
    "Fay",
    "Gus",
    "practice",  # It starts a practice address.
    "blockplay",
    "Bitcoin",
    "BTC",
    "English",
    "Español",
}
"""They are the same in every language."""


def made_up(english):
    pieces = _KEPT.split(english)
    words = "".join(pieces[::2])
    rate = (LONGER - 1) * len(words) / max(1, len(re.findall("[A-Za-z]", words)))
    owed = 0.5

    def longer(found):
        nonlocal owed
        more, owed = divmod(owed + rate * len(found[0]), 1)
        return (found[0] + (found[0].lower() * 9)[: int(more)]).translate(_LETTERS)

    pieces[::2] = (re.sub("[A-Za-z]+", longer, piece) for piece in pieces[::2])
    return "".join(pieces)


def write_made_up(class_folder):
    """As a language of a teacher's own."""
    folder = class_folder / "languages" / CODE
    for name, messages in messages_by_file().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        entries = {(each.context, each.english): _entry(each) for each in messages}
        (folder / f"{name}.po").write_text("\n".join(entries.values()), "utf-8")
    (folder / "language.toml").write_text(f'format = 1\nname = "{made_up("Made up")}"\n', "utf-8")
    return folder


@cache
def made_up_language():
    with TemporaryDirectory() as folder:
        return read_language(CODE, (write_made_up(Path(folder)),))


def untranslated(markup, allowed=()):
    """The words in plain letters that HTML shows or speaks.

    Code, file names, hex and whatever is marked translate="no" do not count.
    """
    seen = _UNSEEN.sub(" ", markup)
    text = html.unescape(" ".join([*_SPOKEN.findall(seen), re.sub("<[^>]*>", " ", seen)]))
    words = set(_PLAIN_WORD.findall(text)) - NAMES - set(allowed)
    return {word for word in words if not _HEX.fullmatch(word)}


def _entry(message):
    fields = {"msgctxt": message.context} if message.context else {}
    fields |= dict(zip(["msgid", "msgid_plural"], message.english, strict=False))
    names = ["msgstr[0]", "msgstr[1]"] if len(message.english) > 1 else ["msgstr"]
    fields |= zip(names, map(made_up, message.english), strict=True)
    return "".join(f"{name} {json.dumps(text, ensure_ascii=False)}\n" for name, text in fields.items())
