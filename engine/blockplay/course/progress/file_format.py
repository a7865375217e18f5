"""A learner's work as progress files and hand-in files hold it. Format 2 only adds keys to format 1."""

import json
import re
from collections.abc import Callable, Collection, Set
from datetime import UTC, datetime
from typing import Any, TypeVar

from blockplay.base.errors import BadFile
from blockplay.base.fields import MAX_KEYS, Fields
from blockplay.base.places import kit_folder
from blockplay.base.text import clean_name, quoted
from blockplay.course.progress.tries import MAX_TRIES, Try, in_order
from blockplay.course.progress.work import MAX_CODE, Code, Work
from blockplay.course.questions.question import MAX_ANSWER, MAX_OPTIONS, Answer

T = TypeVar("T")

FORMAT = 2
KEYS = ("format", "kind", "learner", "name", "former_names", "saved", "lessons")
MAX_EXERCISES = 100

_ANSWER_KEYS = ("first", "latest", "tries", "stamp", "first_ids", "latest_ids", "after", "others")


def work_to_data(work: Work, kind: str) -> dict[str, Any]:
    lessons = {
        lesson: {
            "answers": {name: _tries_to_data(each) for name, each in work.answers.get(lesson, {}).items()},
            "exercises": sorted(work.exercises.get(lesson, ())),
            **_if_any(code={name: code._asdict() for name, code in work.code.get(lesson, {}).items()}),
        }
        for lesson in sorted({*work.answers, *work.exercises, *work.code})
    }
    for lesson, text in work.unread.items():
        lessons[f"{lesson}-unread" if lesson in lessons else lesson] = json.loads(text)
    about = {"learner": work.learner, "name": work.name, **_if_any(former_names=work.former_names)}
    return {"format": FORMAT, "kind": kind, **about, "saved": work.saved.isoformat(), "lessons": lessons}


def _tries_to_data(tries: Set[Try]) -> dict[str, Any]:
    counted = in_order(tries)
    first, latest = counted[0], counted[-1]
    others = sorted(tries - {first, latest}, key=lambda each: (each.number, repr(each)))
    return {
        "first": first.answer,
        "latest": latest.answer,
        "tries": latest.number - first.number + 1,
        "stamp": latest.stamp,
        **_if_any(first_ids=first.ids, latest_ids=latest.ids, after=first.number - 1),
        **_if_any(others=[each._asdict() for each in others]),
    }


def _if_any(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def work_from_fields(fields: Fields) -> Work:
    with fields.blame('"name"'):
        name = clean_name(fields.text("name")) if fields.text("name", "").strip() else ""
    with fields.blame('"former_names"'):
        former_names = tuple(map(clean_name, fields.texts("former_names", MAX_KEYS, [])))
    work = Work(_key(fields.text("learner")), name=name, former_names=former_names, saved=_saved(fields))
    if not (work.learner.isascii() and work.learner.isalnum() and len(work.learner) <= 40):
        fields.refuse('"learner" should be up to 40 letters and digits.')
    lessons = fields.table("lessons", None)
    for folder, typed in _names(lessons, _folder).items():
        try:
            _read_lesson(lessons.table(typed, ("answers", "exercises", "code")), folder, work)
        except BadFile:
            if any(path.name == folder for path in kit_folder("lessons").iterdir()):
                raise
            work.unread[folder] = json.dumps(lessons.raw(typed))
    return work


def _read_lesson(lesson: Fields, folder: str, work: Work) -> None:
    answers = _entries(lesson.table("answers", None), _ANSWER_KEYS, _tries)
    code = _entries(lesson.table("code", None), Code._fields, _code)
    work.exercises[folder] = set(map(_key, lesson.texts("exercises", MAX_EXERCISES, [])))
    work.answers[folder], work.code[folder] = answers, code


def _key(text: str) -> str:
    return text.strip().casefold()


def _folder(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", _key(text))


def _names(table: Fields, respell: Callable[[str], str]) -> dict[str, str]:
    """From our spelling of each key to the file's."""
    names = {}
    for typed in table:
        if (name := respell(typed)) in names:
            table.refuse(f"{quoted(name)} appears twice.")
        names[name] = typed
    return names


def _entries(table: Fields, keys: Collection[str], read: Callable[[Fields], T]) -> dict[str, T]:
    return {name: read(table.table(typed, keys)) for name, typed in _names(table, _key).items()}


def _saved(fields: Fields) -> datetime:
    text = fields.text("saved")
    try:
        saved = datetime.fromisoformat(text.strip().upper())
        return saved.astimezone(UTC) if saved.tzinfo else saved.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        fields.refuse(f'"saved" should be a time such as "2026-03-09T10:15:00+00:00", not {quoted(text)}.')


def _tries(entry: Fields) -> frozenset[Try]:
    after, stamp = entry.whole("after", 0, MAX_TRIES - 1, 0), _key(entry.text("stamp"))
    last = after + entry.whole("tries", 1, MAX_TRIES - after)
    tries = {
        Try(after + 1, stamp, _answer(entry, "first"), ids=_ids(entry, "first_ids")),
        Try(last, stamp, _answer(entry, "latest"), ids=_ids(entry, "latest_ids")),
    }
    for place, data in enumerate(entry.items("others", MAX_TRIES, []), 1):
        other = Fields(data, f'{entry.where}, entry {place} of "others"', Try._fields)
        number, stamp = other.whole("number", 1, MAX_TRIES), _key(other.text("stamp"))
        tries.add(Try(number, stamp, _answer(other, "answer"), ids=_ids(other, "ids")))
    return frozenset(tries)


def _answer(entry: Fields, key: str) -> Answer:
    is_order = isinstance(entry.raw(key), list)
    texts = entry.texts(key, MAX_OPTIONS) if is_order else [entry.text(key)]
    if any(len(text) > MAX_ANSWER for text in texts):
        entry.refuse(f'"{key}" is longer than the limit of {MAX_ANSWER} characters.')
    return tuple(texts) if is_order else texts[0]


def _ids(entry: Fields, key: str) -> tuple[str, ...]:
    return tuple(map(_key, entry.texts(key, MAX_OPTIONS, [])))


def _code(entry: Fields) -> Code:
    if len(text := entry.text("text")) > MAX_CODE:
        entry.refuse(f'"text" is longer than the limit of {MAX_CODE:,} characters.')
    return Code(passed=entry.flag("passed"), number=entry.whole("number", 1, MAX_TRIES), text=text)
