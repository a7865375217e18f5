"""How far each pupil is in a lesson, and who needs the teacher. Nothing here is drawn."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from blockplay.base.places import GAME_PREFIX
from blockplay.classroom.door import Door, Knock
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.room import Pupil, Room
from blockplay.course.marking.scores import Marked, mark_in
from blockplay.course.parts import Part, asked_in, notebook_of
from blockplay.course.progress.work import Work
from blockplay.course.questions.outline import outline
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic

STUCK_AFTER_TRIES = 3
STILL_AFTER_SECONDS = 180


@dataclass(frozen=True, eq=False)
class Plan:
    """A lesson as this class has it."""

    topic: Topic
    questions: Sequence[Question]

    @cached_property
    def parts(self) -> list[tuple[Part, list[Question]]]:
        whole = outline(self.topic, self.questions)
        return [(part, asked_in(part, whole)) for part in notebook_of(self.topic).parts]

    @cached_property
    def part_of(self) -> dict[str, Part]:
        """By a question's id."""
        return {question.id: part for part, asked in self.parts for question in asked}


@dataclass(frozen=True, eq=False)
class Sheet:
    """One pupil's marks in one lesson, until their work changes."""

    plan: Plan
    marks: Mapping[str, Marked]
    """By the ids of the questions that were answered, guesses too."""
    exercises: int

    @cached_property
    def is_finished(self) -> bool:
        if self.plan.topic.kind == "project" and self.exercises < len(self.plan.topic.exercises):
            return False
        return all(each.id in self.marks for each in self.plan.questions if each.is_scored and not each.extra)

    @cached_property
    def stuck_at(self) -> Marked | None:
        """The furthest such question."""
        wrong = (each for each in reversed(list(self.marks.values())) if not each.right_at_last)
        return next(
            (each for each in wrong if each.question.is_scored and each.record.tries >= STUCK_AFTER_TRIES),
            None,
        )


def sheet_of(work: Work, plan: Plan) -> Sheet:
    topic = plan.topic
    marks = {each.id: marked for each in plan.questions if (marked := mark_in(work, topic, each))}
    return Sheet(plan, marks, len(work.exercises.get(topic.folder, set()).intersection(topic.exercises)))


class Marker:
    """Marks a pupil again only when their work or the questions have changed, and then in a thread."""

    def __init__(self, laptop: Laptop) -> None:
        self._laptop = laptop
        self._plans: dict[str, Plan] = {}
        self._kept: WeakKeyDictionary[Pupil, tuple[Work, dict[Plan, Sheet]]] = WeakKeyDictionary()

    def plan(self, topic: Topic) -> Plan:
        """A view that was begun before the teacher changed their own lesson finds it without questions."""
        questions = self._laptop.edition.questions.get(topic, ())
        if topic.folder not in self._plans or self._plans[topic.folder].questions is not questions:
            self._plans[topic.folder] = Plan(topic, questions)
        return self._plans[topic.folder]

    async def sheets(self, wanted: Iterable[tuple[Pupil, Topic]]) -> list[Sheet]:
        asked = [(*self._kept_for(pupil), self.plan(topic)) for pupil, topic in wanted]

        def marked() -> list[Sheet]:
            return [
                kept.get(plan) or kept.setdefault(plan, sheet_of(work, plan)) for work, kept, plan in asked
            ]

        return marked() if all(plan in kept for _, kept, plan in asked) else await asyncio.to_thread(marked)

    def _kept_for(self, pupil: Pupil) -> tuple[Work, dict[Plan, Sheet]]:
        work = pupil.files.work
        if pupil not in self._kept or self._kept[pupil][0] is not work:
            self._kept[pupil] = work, {}
        return self._kept[pupil]


def by_name(room: Room) -> list[Pupil]:
    return sorted(room.pupils.values(), key=lambda pupil: pupil.name.casefold())


def present_lesson(laptop: Laptop) -> Topic:
    """The teacher's choice. With none, where most pupils are, or else the furthest that most have begun."""
    room, lesson_at = laptop.room, laptop.edition.lesson_at
    if chosen := lesson_at(room.register.lesson):
        return chosen
    pupils = room.pupils.values()
    are_in = Counter(topic for pupil in pupils if pupil.tabs and (topic := lesson_at(pupil.address)))
    begun = Counter(filter(None, (lesson_at(name) for pupil in pupils for name in pupil.files.work.started)))
    votes = are_in or begun
    return max(votes, key=lambda topic: (votes[topic], topic), default=laptop.edition.topics[0])


class Need(NamedTuple):
    pupil: Pupil
    sheet: Sheet
    """Of the lesson that they are in."""
    hand_minutes: int | None
    stuck_at: Marked | None
    still_minutes: int | None


def needs(laptop: Laptop, sheets: Iterable[tuple[Pupil, Sheet]]) -> list[Need]:
    """Hands first, in the order in which they went up. Nobody is stuck while offline, or at a table."""
    room, now, found = laptop.room, laptop.room.clock(), []
    for pupil, sheet in sheets:
        hand = None if pupil.hand_up_since is None else int(now - pupil.hand_up_since) // 60
        is_at_lesson = pupil.tabs and not _is_at_a_table(laptop, pupil)
        stuck_at = sheet.stuck_at if is_at_lesson else None
        is_working = is_at_lesson and pupil.last_active and not room.is_paused and not sheet.is_finished
        idle = now - pupil.last_active
        still = int(idle) // 60 if is_working and idle >= STILL_AFTER_SECONDS else None
        if hand is not None or stuck_at or still or pupil.trouble:
            found.append(Need(pupil, sheet, hand, stuck_at, still))
    return sorted(found, key=_urgency)


def _is_at_a_table(laptop: Laptop, pupil: Pupil) -> bool:
    """There they may wait long for the others."""
    table = laptop.tables.hall.table_of(pupil.id)
    return table is not None and not table.is_over and pupil.address.startswith(GAME_PREFIX)


def _urgency(need: Need) -> tuple[bool, float, bool, bool]:
    pupil = need.pupil
    return need.hand_minutes is None, pupil.hand_up_since or 0, not pupil.trouble, not need.stuck_at


class Caller(NamedTuple):
    """A knock, and the reasons to look twice at it."""

    knock: Knock
    is_online: bool
    has_rivals: bool

    @property
    def id(self) -> str:
        return f"{self.knock.pupil.id}-{self.knock.number}"

    @property
    def is_doubted(self) -> bool:
        return self.is_online or self.has_rivals


def callers(door: Door) -> list[Caller]:
    knocks = door.waiting
    claims = Counter(knock.pupil for knock in knocks)
    return [Caller(knock, bool(knock.pupil.tabs), claims[knock.pupil] > 1) for knock in knocks]
