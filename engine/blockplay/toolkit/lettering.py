"""SVG neither wraps nor cuts text, so we guess how wide it will be. The guess suits a wide font."""

import unicodedata
from functools import lru_cache

from blockplay.base.text import isolated

SIZE = 12.5
BOLD = 1.13
"""How much wider it is."""


@lru_cache(maxsize=1024)
def width_of(text: str, size: float = SIZE) -> float:
    return size * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in ("W", "F") or unicodedata.category(letter) == "So":
        return 1.15
    if letter in "MWmw…ЖШЩЮжшщю":
        return 1
    letter = unicodedata.normalize("NFD", letter)[0]
    return 0.34 if letter in " \xa0.,:'fijlrtI" else 0.74 if letter.isupper() else 0.63


def cut(name: str, width: float) -> str:
    """A name that fits, and that `wrapped` keeps on one line."""
    kept = name
    while len(name) > 1 and width_of(kept) > width:
        name = name[:-1].rstrip()
        kept = f"{name}…"
    return isolated(kept.replace(" ", "\xa0"))


def wrapped(text: str, width: float, size: float = SIZE) -> list[str]:
    lines: list[str] = []
    for word in text.split(" ") if text else ():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted(
    text: str, width: float, size: float, most_lines: int, least: float = SIZE
) -> tuple[list[str], float]:
    """Its lines and their size. It wraps first, and then shrinks as far as can still be read."""
    while size > least and not _fits(wrapped(text, width, size), width, size, most_lines):
        size = max(least, size - 0.5)
    while len(lines := wrapped(text, width, size)) > most_lines:
        width += size
    return lines, size


def _fits(lines: list[str], width: float, size: float, most_lines: int) -> bool:
    return len(lines) <= most_lines and all(width_of(line, size) <= width for line in lines)
