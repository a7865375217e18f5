"""A learner's name, answers and exercises, and how copies of them add up."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import chain
from typing import NamedTuple, TypeAlias, TypeVar

from blockplay.course.progress.tries import MAX_TRIES, Record, Try, record_of, with_try
from blockplay.course.questions.question import Answer, Question
from blockplay.course.topic import Topic

T = TypeVar("T")
ByLesson: TypeAlias = dict[str, dict[str, T]]
"""By a lesson's folder, then by a name. The kit may lack either, and the work is still kept."""

MAX_CODE = 50_000


class Code(NamedTuple):
    """An exercise as it was checked. The greatest is kept: the last that passed, or else the last."""

    passed: bool
    number: int
    text: str


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass
class Work:
    learner: str = field(default_factory=lambda: os.urandom(6).hex())
    """Made at random for each work folder. It tells two pupils with one name apart."""
    name: str = ""
    former_names: tuple[str, ...] = ()
    saved: datetime = field(default_factory=now, compare=False)
    """For people to read. Clocks go wrong, so it decides nothing."""
    answers: ByLesson[frozenset[Try]] = field(default_factory=dict)
    exercises: dict[str, set[str]] = field(default_factory=dict)
    """Those that have passed, by a lesson's folder."""
    code: ByLesson[Code] = field(default_factory=dict)
    unread: ByLesson[str] = field(default_factory=dict)
    """As JSON: answers to questions that this kit lacks, in a shape that is strange to it too.

    Such a lesson is kept whole, under the name "".
    """
    other_learners: frozenset[str] = frozenset()
    """The ids of the work folders whose work was added to this."""

    @property
    def learners(self) -> frozenset[str]:
        return self.other_learners | {self.learner}

    @property
    def started(self) -> set[str]:
        """The lessons in which anything was done."""
        parts = (self.answers, self.exercises, self.code, self.unread)
        return {lesson for done in parts for lesson in done if done[lesson]}

    def record(self, topic: Topic, question: Question) -> Record | None:
        tries = self.answers.get(topic.folder, {}).get(question.id)
        return record_of(tries, question) if tries else None

    def holds(self, other: "Work") -> bool:
        """Whether it has every try and every pass of the other."""
        return all(
            tries <= self.answers.get(lesson, {}).get(name, frozenset())
            for lesson, answers in other.answers.items()
            for name, tries in answers.items()
        ) and all(passed <= self.exercises.get(lesson, set()) for lesson, passed in other.exercises.items())

    def add_try(self, topic: Topic, question: Question, answer: Answer) -> None:
        answers = self.answers.setdefault(topic.folder, {})
        answers[question.id] = with_try(answers.get(question.id, frozenset()), question, answer)

    def add_check(self, topic: Topic, name: str, text: str, *, passed: bool) -> None:
        """`text` is the exercise's code, or empty where that cannot be had."""
        if passed:
            self.exercises.setdefault(topic.folder, set()).add(name)
        old = self.code.get(topic.folder, {}).get(name, Code(passed=False, number=0, text=""))
        # Not translated: it is saved in the place of the code.
        text = text if len(text) <= MAX_CODE else f"# The code was over the limit of {MAX_CODE:,} characters."
        if text and (passed, text) != (old.passed, old.text):
            new = Code(passed=passed, number=min(old.number + 1, MAX_TRIES), text=text)
            self.code.setdefault(topic.folder, {})[name] = max(old, new)

    def sign(self, name: str) -> None:
        if self.name not in ("", name):
            self.former_names += (self.name,)
        self.name = name

    def take_in(self, other: "Work") -> None:
        """Add the same learner's work from elsewhere. A name that gives way becomes a former one."""
        is_blank = not (self.name or self.started or self.other_learners)
        whole = merged([other] if is_blank else [self, other])
        names = dict.fromkeys((*self.former_names, *other.former_names, self.name, other.name))
        whole.former_names += tuple(
            name for name in names if name not in ("", whole.name, *whole.former_names)
        )
        vars(self).update(vars(whole))


def merged(works: Iterable[Work]) -> Work:
    """A new Work with all that is in these. It is the same in any order, and if one is given twice."""
    works = list(works)
    named = max(
        works, key=lambda work: (len(work.former_names), len(work.name), work.name, work.former_names)
    )
    learner = min(works, key=lambda work: (not work.name, work.learner)).learner
    return replace(
        named,
        learner=learner,
        other_learners=_union(work.learners for work in works) - {learner},
        saved=max(work.saved for work in works),
        answers=_joined((work.answers for work in works), lambda each: _joined(each, _union)),
        exercises=_joined((work.exercises for work in works), lambda each: set(_union(each))),
        code=_joined((work.code for work in works), lambda each: _joined(each, max)),
        unread=_joined((work.unread for work in works), lambda each: _joined(each, _longest)),
    )


def _joined(tables: Iterable[Mapping[str, T]], join: Callable[[list[T]], T]) -> dict[str, T]:
    """One table, in which each key has the join of all its values."""
    values = defaultdict(list)
    for table in tables:
        for key, value in table.items():
            values[key].append(value)
    return {key: join(each) for key, each in values.items()}


def _longest(texts: Iterable[str]) -> str:
    return max(sorted(texts), key=len)


def _union(sets: Iterable[Iterable[T]]) -> frozenset[T]:
    return frozenset(chain.from_iterable(sets))
