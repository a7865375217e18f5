"""Hashes and headers as people copy them, and as Bitcoin shows them."""

import re

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.text import quoted

HASH_BYTES = 32
# Web pages and editors leave zero-width spaces, soft hyphens, direction marks and byte-order marks.
_GAP = r"\s\u00ad\u200b\u200e\u200f\u2060\ufeff"
_QUOTES = "\"'`“”„‘’«»"
_OPENING = re.compile(f"[{_GAP}{_QUOTES}]*(0[{_GAP}]*[xX])?")
_CLOSING = re.compile(f"[{_GAP}{_QUOTES},;.…]*")
_DIGITS_AND_GAPS = re.compile(f"[0-9a-fA-F{_GAP}]*")
_LOOKALIKES = {"O": "0", "o": "0", "l": "1", "I": "1"}


def hex_digits(text: str, what: str) -> str:
    """The digits alone, in lower case, without spaces, line breaks, or quotation marks around them."""
    if not isinstance(text, str):
        raise BadInput(_("{what} must be text, and {found} is not.", what=what, found=quoted(text)))
    start = _end_of(_OPENING, text, 0)
    end = _end_of(_DIGITS_AND_GAPS, text, start)
    if _end_of(_CLOSING, text, end) < len(text):
        stray = text[end]
        sentences = [
            _(
                "{what} is written with 0 to 9 and a to f only, but character {place:,} is {found}.",
                what=what,
                place=end + 1,
                found=quoted(stray),
            )
        ]
        if stray in _LOOKALIKES:
            sentences.append(_("That is a letter. Should it be the digit {digit}?", digit=_LOOKALIKES[stray]))
        raise BadInput(" ".join(sentences))
    return re.sub(f"[{_GAP}]+", "", text[start:end]).lower()


def _end_of(run: re.Pattern[str], text: str, start: int) -> int:
    return next(run.finditer(text, start)).end()


def write_hash(digest: bytes) -> str:
    """Bitcoin shows a hash with its bytes reversed."""
    return digest[::-1].hex()


def wrong_length(what: str, wanted: int, found: int) -> str:
    return ngettext(
        "{what} has {wanted} characters, but this has {count:,} character.",
        "{what} has {wanted} characters, but this has {count:,} characters.",
        found,
        what=what,
        wanted=wanted,
    )


def read_hash(text: str, what: str) -> bytes:
    """The bytes behind a hash that is written as Bitcoin shows it."""
    digits = hex_digits(text, what)
    if len(digits) != 2 * HASH_BYTES:
        raise BadInput(wrong_length(what, 2 * HASH_BYTES, len(digits)))
    return bytes.fromhex(digits)[::-1]


def looks_mined(digits: str) -> bool:
    """Does a hash start with the eight zeros that even the easiest real block has?"""
    return leading_zeros(digits) >= 8


def leading_zeros(digits: str) -> int:
    return len(digits) - len(digits.lstrip("0"))
