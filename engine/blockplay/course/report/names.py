"""Whether two names could be one person's, and what to call a pupil who gave none."""

import re
import unicodedata
from collections.abc import Callable

from blockplay.base.places import SAVED_WORK
from blockplay.base.text import MAX_NAME, one_line, words_of_name
from blockplay.course.progress.saving import FILE_NAME
from blockplay.course.report.walking import Place

_SHORTEST_WITH_A_SLIP = 5
# Moodle and Canvas put the pupil's name in front of whatever was uploaded.
_UPLOADER = re.compile(r"(.+?)_\d+_assignsubmission_|([^\W\d_]+)_(?:LATE_|late_)?\d+_\d+_")
_SAYS_NOTHING = re.compile(r"(progress|my-work|blockplay-work)([\W\d]|copy|json|txt|zip)*", re.IGNORECASE)


def is_within(name: str, other: str) -> bool:
    """All the words of one are in the other, whatever their case, accents and order: Ben, OKAFOR Ben."""
    return _pair_off(name, other, str.__eq__)


def is_near(name: str, other: str) -> bool:
    """The same, where a word may also be cut short or have one slip: Ben O, Benjamin Okafro."""
    return _pair_off(name, other, _is_near_word)


def name_from(place: Place) -> str:
    """For a file with no name inside. It is empty where the place gives none."""
    *folders, file = place
    if uploader := _uploader(place):
        return as_name(uploader)
    stem = file.rpartition(".")[0] or file
    if not _SAYS_NOTHING.fullmatch(file):
        return as_name(stem)
    parts = [re.sub(r"(?i)\.zip$", "", part) for part in folders if part not in (SAVED_WORK, "..")]
    return as_name("/".join(parts if file.casefold() == FILE_NAME else [*parts, stem]))


def hint_from(place: Place) -> str:
    """The one part of a place that is likeliest to say whose it is."""
    telling = (part for part in reversed(place) if not _SAYS_NOTHING.fullmatch(part))
    return as_name(_uploader(place) or re.sub(r"(?i)\.(json|txt|zip)$", "", next(telling, "")))


def as_name(text: str) -> str:
    name = text if len(text) <= 2 * MAX_NAME else f"{text[:MAX_NAME]}…{text[-MAX_NAME:]}"
    return one_line(unicodedata.normalize("NFC", name))


def _uploader(place: Place) -> str:
    matches = (_UPLOADER.match(part[:200]) for part in place)
    return next((match[1] or match[2] for match in matches if match), "")


def _pair_off(name: str, other: str, fits: Callable[[str, str], bool]) -> bool:
    if not (name and other):
        return False
    fewer, more = sorted((words_of_name(name), words_of_name(other)), key=len)
    if "".join(fewer) == "".join(more):
        return True
    return _each_fits(fewer, more, fits) or (len(fewer) == len(more) and _each_fits(more, fewer, fits))


def _each_fits(words: tuple[str, ...], others: tuple[str, ...], fits: Callable[[str, str], bool]) -> bool:
    free = list(others)
    for word in sorted(words, key=lambda word: (word not in others, -len(word))):
        partner = word if word in free else next((each for each in free if fits(word, each)), None)
        if partner is None:
            return False
        free.remove(partner)
    return True


def _is_near_word(word: str, other: str) -> bool:
    """Numbers have no slips: Pupil 1 and Pupil 12 are two people."""
    if word.isdigit() or other.isdigit():
        return word == other
    if word.startswith(other) or other.startswith(word):
        return True
    same = next(place for place, letter in enumerate(word) if letter != other[place])
    rest, other_rest = word[same:], other[same:]
    is_swapped = rest[:2] == other_rest[1::-1] and rest[2:] == other_rest[2:]
    has_one_slip = is_swapped or rest[1:] in (other_rest[1:], other_rest) or rest == other_rest[1:]
    return has_one_slip and max(len(word), len(other)) >= _SHORTEST_WITH_A_SLIP
