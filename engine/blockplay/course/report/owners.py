"""Which of one learner's files are one person's. A teacher may have copied a work folder to a whole class."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import combinations
from typing import TypeVar

from blockplay.base.places import SAVED_WORK
from blockplay.course.progress.saving import FILE_NAME
from blockplay.course.progress.work import Work, merged
from blockplay.course.report.finding import WorkFile
from blockplay.course.report.names import is_near, is_within

T = TypeVar("T")

_MOST_COMPARED = 500
"""Each is compared with each, so more names than this under one id are simply listed apart."""


class Owner:
    """Files that are taken for one person's."""

    def __init__(self, files: Iterable[WorkFile]) -> None:
        self.files = sorted(files, key=lambda file: file.place)
        self.homes = {file.home for file in self.files if file.home is not None}
        self.hint = self.files[0].hint

    @cached_property
    def work(self) -> Work:
        return merged(file.work for file in self.files)

    @cached_property
    def name(self) -> str:
        for file in self.files:
            if file.seat and file.place == (*file.seat, SAVED_WORK, FILE_NAME) and file.work.name:
                return file.work.name
        signed = self.work.name
        if not signed:
            return min((file.name for file in self.files), key=lambda name: (len(name), name))
        # Format 1 does not say which name came last, but a progress file always has that one.
        kept = {file.work.name for file in self.files if file.is_progress and file.work.name}
        is_replaced = kept and not self.work.former_names and not any(is_near(name, signed) for name in kept)
        return min(kept) if is_replaced else signed


def grouped(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return list(groups.values())


def owners_in(files: list[WorkFile]) -> list[Owner]:
    """Each pupil's folder in a class is one, whatever its ids and names. Other files go by those."""
    seated = [Owner(each) for each in grouped((file for file in files if file.seat), lambda file: file.seat)]
    loose = grouped((file for file in files if not file.seat), lambda file: file.work.learner or file.place)
    others = [owner for each in loose for owner in _owners_of(each)]
    seated, others = _attached(others, seated, _is_brought_from_home)
    return seated + others


def _is_brought_from_home(owner: Owner, seated: Owner) -> bool:
    return owner.work.learner == seated.work.learner and _are_one_by_name(owner, seated)


def _owners_of(files: list[WorkFile]) -> list[Owner]:
    """In doubt they are two: a teacher can add up two rows, and cannot take one apart."""
    named = [Owner(each) for each in grouped((file for file in files if file.work.name), _signature)]
    nameless = [Owner(each) for each in grouped((file for file in files if not file.work.name), _whereabouts)]
    if not 1 < len(named) + len(nameless) <= _MOST_COMPARED:
        return named + nameless
    people = _joined(named, _are_one_by_name)
    people, nameless = _attached(nameless, people, _is_placed_with)
    if len(people) == 1 and all(_could_be_a_copy(each, people[0]) for each in nameless):
        return [Owner(files)]
    return people + _joined(nameless, _are_one_by_place)


def _signature(file: WorkFile) -> str:
    return file.work.name.casefold()


def _whereabouts(file: WorkFile) -> Hashable:
    return id(file) if file.home is None else file.home


def _joined(owners: list[Owner], are_one: Callable[[Owner, Owner], bool]) -> list[Owner]:
    """Ben may be Ben Okafor or Ben Smith, and must not make those two into one."""
    matches = {owner: {owner} for owner in owners}
    for one, other in combinations(owners, 2):
        if are_one(one, other):
            matches[one].add(other)
            matches[other].add(one)
    sure = [owner for owner in owners if all(matches[owner] <= matches[each] for each in matches[owner])]
    circles = grouped(sure, lambda owner: frozenset(matches[owner]))
    leaders = {Owner(file for owner in circle for file in owner.files): circle[0] for circle in circles}
    doubtful = [owner for owner in owners if owner not in sure]
    people, left = _attached(doubtful, list(leaders), lambda owner, person: leaders[person] in matches[owner])
    return people + left


def _attached(
    owners: list[Owner], people: list[Owner], fits: Callable[[Owner, Owner], bool]
) -> tuple[list[Owner], list[Owner]]:
    """The people, with the owners that can be only one of them, and the owners that are left."""
    files = {person: list(person.files) for person in people}
    left = []
    for owner in owners:
        likely = [person for person in people if fits(owner, person)]
        if len(likely) > 1:
            likely = [person for person in likely if person.homes & owner.homes] or likely
        if len(likely) > 1:
            likely = [person for person in likely if person.work.holds(owner.work)]
        if len(likely) == 1:
            files[likely[0]] += owner.files
        else:
            left.append(owner)
    return list(map(Owner, files.values())), left


def _are_one_by_name(one: Owner, other: Owner) -> bool:
    if _is_renamed(one, other) or _is_renamed(other, one):
        return True
    # Ben and Ben Smith may share a class, as may Maria and Mario.
    is_a_stage = one.work.holds(other.work) or other.work.holds(one.work)
    have_own_folders = one.homes and other.homes and one.homes.isdisjoint(other.homes)
    are_apart = not is_a_stage and (have_own_folders or _began_apart(one.work, other.work))
    return is_near(one.name, other.name) and not are_apart


def _is_renamed(earlier: Owner, later: Owner) -> bool:
    is_former = earlier.name.casefold() in map(str.casefold, later.work.former_names)
    return bool(is_former or earlier.homes & later.homes) and later.work.holds(earlier.work)


def _is_placed_with(nameless: Owner, person: Owner) -> bool:
    return bool(nameless.homes & person.homes) or not nameless.hint or is_within(nameless.hint, person.name)


def _could_be_a_copy(nameless: Owner, person: Owner) -> bool:
    if person.work.holds(nameless.work):
        return True
    return not (nameless.homes and person.homes) and not _began_apart(nameless.work, person.work)


def _are_one_by_place(one: Owner, other: Owner) -> bool:
    is_alike = not (one.hint and other.hint) or is_within(one.hint, other.hint)
    return is_alike and not _began_apart(one.work, other.work)


def _began_apart(work: Work, other: Work) -> bool:
    """Whether they have different first tries at some question, which no two stages of one work can."""
    for lesson, answers in work.answers.items():
        others = other.answers.get(lesson, {})
        for name in answers.keys() & others.keys():
            mine, theirs = (
                {each.answer for each in tries if each.number == 1} for tries in (answers[name], others[name])
            )
            if mine.isdisjoint(theirs):
                return True
    return False
