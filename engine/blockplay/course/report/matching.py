"""Which name on a class list is whose. Whatever is less than certain is left for the teacher to say."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from blockplay.base.text import words_of_name
from blockplay.course.report.class_list import ClassList, Listed
from blockplay.course.report.names import is_near

# Unicode does not take these for letters with accents.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
_MOST_BEARERS = 3
"""A word that more people bear says nothing of who is meant."""


class Matching(NamedTuple):
    sure: dict[int, Listed]
    """By place among the names. Nobody is given to two."""
    doubts: dict[int, list[Listed]]
    """For every other name, who of those left it could be: perhaps nobody."""


def match_names(names: Sequence[str], class_list: ClassList) -> Matching:
    left = {person.name: person for person in class_list.people}
    sure = {at: left.pop(name) for at, name in enumerate(names) if name in left}
    listed = [person.name for person in class_list.people]
    for key in (_letters, _words_in_any_order):
        bearers = _places(listed, key)
        for form, (at, *rivals) in _places(names, key).items():
            if at not in sure and not rivals and len(bearers[form]) == 1 and listed[bearers[form][0]] in left:
                sure[at] = left.pop(listed[bearers[form][0]])
    others = _Others(list(left.values()))
    return Matching(sure, {at: others.like(name) for at, name in enumerate(names) if at not in sure})


def _plain(name: str) -> tuple[str, ...]:
    return tuple(word.translate(_PLAIN) for word in words_of_name(name))


def _letters(name: str) -> Hashable:
    """Anne-Marie is Annemarie, but Sam A is not Sama."""
    words = _plain(name)
    has_an_initial = any(len(word) == 1 and word.isascii() for word in words[-1:])
    return words if has_an_initial else "".join(words)


def _words_in_any_order(name: str) -> Hashable:
    return tuple(sorted(_plain(name)))


def _places(names: Sequence[str], key: Callable[[str], Hashable]) -> dict[Hashable, list[int]]:
    places = defaultdict(list)
    for at, name in enumerate(names):
        places[key(name)].append(at)
    return places


class _Others:
    """Those whom nobody is sure to be. An index spares comparing each name with each."""

    def __init__(self, people: list[Listed]) -> None:
        self._people = people
        self._names = [" ".join(_plain(person.name)) for person in people]
        self._by_word: dict[str, set[int]] = defaultdict(set)
        self._by_end: dict[str, set[int]] = defaultdict(set)
        for at, name in enumerate(self._names):
            for word in name.split():
                self._by_word[word].add(at)
                for end in (word[0], *_ends(word)):
                    self._by_end[end].add(at)

    def like(self, name: str) -> list[Listed]:
        """Those with a name near to it. Failing that, Bill Gates could be William Gates."""
        words = _plain(name)
        likely = {at for word in words for end in _ends(word) for at in self._by_end[end]}
        near = {at for at in likely if is_near(" ".join(words), self._names[at])}
        shared = (self._by_word[word] for word in words if len(word) > 2 and not word.isdigit())
        found = near or {at for bearers in shared if len(bearers) <= _MOST_BEARERS for at in bearers}
        return [self._people[at] for at in sorted(found)]


def _ends(word: str) -> tuple[str, str]:
    """A slip or a cut leaves one of them as it was."""
    return word[:2], f"-{word[-2:]}"
