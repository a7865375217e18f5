"""Every try at one question. Tries are only ever added, so two copies merge as their union."""

from collections.abc import Set
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from blockplay.course.questions.judging import counts_as_right
from blockplay.course.questions.question import Answer, Question, bare

MAX_TRIES = 1_000_000


class Try(NamedTuple):
    """What was answered, and never whether it was right: that is worked out anew each time."""

    number: int
    """One more than the highest that this device knew of. Two devices that were apart can use the same."""
    stamp: str
    """The question's stamp at the time."""
    answer: Answer
    ids: tuple[str, ...] = ()
    """Those of the options in `answer`."""


class Record(NamedTuple):
    """The tries that count, in the question's present words."""

    first: Answer
    latest: Answer
    tries: int
    stamp: str


def in_turn(tries: Set[Try]) -> list[Try]:
    return sorted(tries, key=lambda each: (each.number, repr(each)))


def newest(tries: Set[Try]) -> list[Try]:
    """The last, or else all since two devices went their own ways: nothing tells which of those is newer."""
    ordered = in_turn(tries)
    parted = (at for at, (one, other) in enumerate(pairwise(ordered)) if one.number == other.number)
    return ordered[next(parted, -1) :]


def at_one_version(tries: Set[Try], stamp: str = "") -> list[Try]:
    """Those at one version of a question: the one with this stamp, or else the last that was tried."""
    ordered = in_turn(tries)
    if all(each.stamp != stamp for each in ordered):
        stamp = ordered[-1].stamp
    return [each for each in ordered if each.stamp == stamp]


def record_of(tries: frozenset[Try], question: Question) -> Record:
    """A right answer stays right. Of several first tries a wrong one counts, or a second device would pay."""
    return _record(tries, question, frozenset(question.languages.of(each.answer) for each in tries))


@lru_cache(maxsize=256)  # A card asks several times in each render.
def _record(tries: frozenset[Try], question: Question, _languages: object) -> Record:
    counted = at_one_version(tries, question.stamp)
    answers = {each: question.as_worded_now(each.answer, each.ids) for each in in_turn(tries)}
    start, end = counted[0], counted[-1]
    first, latest = answers[start], answers[end]
    if len(tries) > 1:
        rivals = (answers[each] for each in counted[1:] if each.number == start.number)
        first = next((each for each in rivals if not counts_as_right(question, each)), first)
        newest_first = [latest, *reversed(answers.values())]
        latest = next((each for each in newest_first if counts_as_right(question, each)), latest)
    return Record(first, latest, tries=end.number - start.number + 1, stamp=end.stamp)


def with_try(tries: frozenset[Try], question: Question, answer: Answer) -> frozenset[Try]:
    """The same answer again is no new try, unless it is only now in a language in which it is right."""
    if tries and bare((old := record_of(tries, question)).latest) == bare(answer):
        is_no_better = old.latest == answer or counts_as_right(question, old.latest) >= counts_as_right(
            question, answer
        )
        if is_no_better and old.stamp == question.stamp:
            return tries
    number = min(max((each.number for each in tries), default=0) + 1, MAX_TRIES)
    return tries | {Try(number, question.stamp, answer, ids=question.ids_of(answer))}
