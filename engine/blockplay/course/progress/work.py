"""A learner's answers and passed exercises, as progress files and hand-in files hold them."""

import os
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from blockplay.base.fields import Fields
from blockplay.base.text import clean_name, quoted
from blockplay.course.questions.question import MAX_ANSWER, MAX_OPTIONS, Answer, Question
from blockplay.course.topic import Topic

FORMAT = 1
KEYS = ("format", "kind", "learner", "name", "saved", "lessons")
MAX_TRIES = 1_000_000
MAX_EXERCISES = 100


class Record(NamedTuple):
    """What was answered, and never whether it was right: that is worked out anew each time."""

    first: Answer
    latest: Answer
    tries: int
    stamp: str
    """The question's stamp at the time."""


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass
class Work:
    learner: str = field(default_factory=lambda: os.urandom(6).hex())
    """Made at random for each work folder. It tells two pupils with one name apart."""
    name: str = ""
    saved: datetime = field(default_factory=now)
    answers: dict[str, dict[str, Record]] = field(default_factory=dict)
    """By a lesson's folder, as are `exercises`. The kit may lack that lesson, and its work is still kept."""
    exercises: dict[str, set[str]] = field(default_factory=dict)

    @property
    def started(self) -> set[str]:
        """The lessons in which anything was done."""
        return {lesson for done in (self.answers, self.exercises) for lesson in done if done[lesson]}

    def record(self, topic: Topic, question: Question) -> Record | None:
        return self.answers.get(topic.folder, {}).get(question.id)

    def add_try(self, topic: Topic, question: Question, answer: Answer) -> None:
        """The same answer again is no new try. A question that has changed starts afresh."""
        old = self.record(topic, question)
        if old is None or old.stamp != question.stamp:
            new = Record(first=answer, latest=answer, tries=1, stamp=question.stamp)
        elif answer == old.latest:
            new = old
        else:
            new = old._replace(latest=answer, tries=min(old.tries + 1, MAX_TRIES))
        self.answers.setdefault(topic.folder, {})[question.id] = new


def work_to_data(work: Work, kind: str) -> dict[str, Any]:
    lessons = {
        lesson: {
            "answers": {name: record._asdict() for name, record in work.answers.get(lesson, {}).items()},
            "exercises": sorted(work.exercises.get(lesson, ())),
        }
        for lesson in sorted({*work.answers, *work.exercises})
    }
    about = {"learner": work.learner, "name": work.name, "saved": work.saved.isoformat()}
    return {"format": FORMAT, "kind": kind, **about, "lessons": lessons}


def work_from_fields(fields: Fields) -> Work:
    with fields.blame('"name"'):
        name = clean_name(fields.text("name")) if fields.text("name", "").strip() else ""
    work = Work(learner=fields.text("learner").strip().casefold(), name=name, saved=_saved(fields))
    if not (work.learner.isascii() and work.learner.isalnum() and len(work.learner) <= 40):
        fields.refuse('"learner" should be up to 40 letters and digits.')
    lessons = fields.table("lessons", None)
    for typed in lessons:
        folder = re.sub(r"[\s_-]+", "-", typed.strip().casefold())
        if folder in work.answers:
            lessons.refuse(f"{quoted(folder)} appears twice.")
        lesson = lessons.table(typed, ["answers", "exercises"])
        work.answers[folder] = _records(lesson.table("answers", None))
        work.exercises[folder] = {
            name.strip().casefold() for name in lesson.texts("exercises", MAX_EXERCISES, [])
        }
    return work


def _saved(fields: Fields) -> datetime:
    text = fields.text("saved")
    try:
        saved = datetime.fromisoformat(text.strip().upper())
        return saved.astimezone(UTC) if saved.tzinfo else saved.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        fields.refuse(f'"saved" should be a time such as "2026-03-09T10:15:00+00:00", not {quoted(text)}.')


def _records(answers: Fields) -> dict[str, Record]:
    records = {}
    for name in answers:
        entry = answers.table(name, Record._fields)
        if name.strip().casefold() in records:
            answers.refuse(f"{quoted(name)} appears twice.")
        records[name.strip().casefold()] = Record(
            first=_answer(entry, "first"),
            latest=_answer(entry, "latest"),
            tries=entry.whole("tries", 1, MAX_TRIES),
            stamp=entry.text("stamp").strip().casefold(),
        )
    return records


def _answer(entry: Fields, key: str) -> Answer:
    is_order = isinstance(entry.raw(key), list)
    texts = entry.texts(key, MAX_OPTIONS) if is_order else [entry.text(key)]
    if any(len(text) > MAX_ANSWER for text in texts):
        entry.refuse(f'"{key}" is longer than the limit of {MAX_ANSWER} characters.')
    return tuple(texts) if is_order else texts[0]
