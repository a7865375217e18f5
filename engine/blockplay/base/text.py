"""People's own words: names, and text quoted back to them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from blockplay.base.errors import BadInput
from blockplay.base.language import _

MAX_NAME = 40
MARKED = re.compile(r"`([^`]+)`|(?<!\w)\*\*(\S(?:.*?\S)?)\*\*(?!\w)|\n")
"""What a teacher's text may mark: `code`, **bold** and a line break."""
FENCE = r"^ {0,3}(?:```+[^`\n]*$(?s:.*?)(?:^ {0,3}```|\Z)|~~~(?s:.*?)(?:^ {0,3}~~~|\Z))"
"""A block of code in Markdown, where "#" starts no heading."""
_UNSEEN = ("Zs", "Cf", "Mn")  # Spaces, joiners, and marks that need a letter to sit on.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def _is_control(character: str) -> bool:
    """Could this character move a terminal's cursor, turn a line around or fail to encode?"""
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_CONTROLS


def clean_name(text: str) -> str:
    """A person's name as we store it: one line, with single spaces."""
    if not isinstance(text, str):
        raise BadInput(_("A name must be text, and {value} is not.", value=quoted(text)))
    name = " ".join(text.split())
    # Joining accents to their letters takes time as the square of their number, and at most four become one.
    if len(name) <= 4 * MAX_NAME:
        name = unicodedata.normalize("NFC", name)
    if all(unicodedata.category(character) in _UNSEEN for character in name):
        raise BadInput(_("A name cannot be empty."))
    if len(name) > MAX_NAME:
        raise BadInput(
            _(
                "A name can have {most} characters at most, and {name} has {length}.",
                most=MAX_NAME,
                name=quoted(name),
                length=len(name),
            )
        )
    if any(map(_is_control, name)):
        raise BadInput(
            _("The name {name} holds a control character. Please type it again.", name=quoted(name))
        )
    return name


def without_accents(text: str) -> str:
    """Only Latin, Greek and Cyrillic accents go. In other scripts such marks are vowels."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))


@lru_cache(maxsize=4096)
def words_of_name(name: str) -> tuple[str, ...]:
    """For comparing names: without capitals, accents or punctuation."""
    plain = re.sub("['’]", "", without_accents(name).casefold())
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in plain)
    return tuple(re.findall(r"\d+|[^\d ]+", spaced)) or tuple(name.split())


def is_same_name(name: str, other: str) -> bool:
    return words_of_name(name) == words_of_name(other)


def isolated(name: str) -> str:
    """A name that can stand in a sentence: right-to-left script will not reorder its neighbours."""
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def one_line(text: str) -> str:
    """Text that is safe on a terminal: control characters are spelled out."""
    return "".join(ascii(character)[1:-1] if _is_control(character) else character for character in text)


def quoted(value: object, most: int = 60) -> str:
    """Someone's input, short and on one line, for an error message."""
    try:
        text = str(value)
    except ValueError:  # Python will not write out thousands of digits.
        return _("a number that is far too long")
    return f'"{one_line(text[:most])}{"…" if len(text) > most else ""}"'


def file_stem(text: str, most: int = MAX_NAME, otherwise: str = "unnamed") -> str:
    """The letters and digits of a text, as part of a file name on any system."""
    kept = (character if unicodedata.category(character)[0] in "LMN" else " " for character in text)
    # A word starts with a letter or digit, for an emoji leaves invisible marks behind.
    return "-".join(re.findall(r"\w\S*", "".join(kept)))[:most] or otherwise


def listed(words: Sequence[str], joiner: Literal["and", "or"] = "and") -> str:
    """Words as a person lists them: "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    others, last = ", ".join(words[:-1]), words[-1]
    if joiner == "or":
        return _("{others} or {last}", others=others, last=last)
    return _("{others} and {last}", others=others, last=last)


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the nearest right one, or else lists them."""
    spellings = {option.casefold(): option for option in known}
    if nearest := difflib.get_close_matches(str(word)[:100].casefold(), spellings, n=1):
        return _('Did you mean "{word}"?', word=spellings[nearest[0]])
    return (
        _("Use {words}.", words=listed(list(spellings.values()), "or")) if spellings else _("Leave it out.")
    )


def shell_word(text: str) -> str:
    """As any shell reads it. PowerShell runs no program whose name is in quotation marks."""
    return f'"{text}"' if set(text) & set(" '&();") else text
