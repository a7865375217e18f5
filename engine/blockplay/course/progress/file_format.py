"""A learner's work as progress files and hand-in files hold it. Format 2 only adds keys to format 1."""

import json
import re
from collections.abc import Callable, Set
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NoReturn

from blockplay.base.errors import BadFile
from blockplay.base.fields import MAX_KEYS, Fields
from blockplay.base.language import ENGLISH, _
from blockplay.base.language_folders import CODE, plain_code
from blockplay.base.places import class_files
from blockplay.base.text import MAX_NAME, clean_name, quoted
from blockplay.course.progress.tries import MAX_TRIES, Try, at_one_version, in_turn
from blockplay.course.progress.work import MAX_CODE, Code, Work, now
from blockplay.course.questions.loading import FILE_NAME, read_questions
from blockplay.course.questions.question import MAX_OPTIONS, MAX_WRITTEN, Answer
from blockplay.course.questions.typed import Typed

FORMAT = 2
KEYS = ("format", "kind", "learner", "other_learners", "name", "former_names", "saved", "lessons")
MAX_EXERCISES = 100

_BESIDE_AN_ANSWER = ("ids", "language", "meaning")
_ANSWER_KEYS = (
    "first",
    "latest",
    "tries",
    "stamp",
    "after",
    "others",
    *(f"{which}_{key}" for which in ("first", "latest") for key in _BESIDE_AN_ANSWER),
)
_OTHER_KEYS = ("number", "stamp", "answer", *_BESIDE_AN_ANSWER)


def work_to_data(work: Work, kind: str) -> dict[str, Any]:
    lessons: dict[str, Any] = {}
    for lesson in sorted({*work.answers, *work.exercises, *work.code, *work.unread}):
        unread = {name: json.loads(text) for name, text in work.unread.get(lesson, {}).items()}
        if any(lesson in part for part in (work.answers, work.exercises, work.code)):
            answers = {name: _tries_to_data(each) for name, each in work.answers.get(lesson, {}).items()}
            for name in filter(None, unread):
                _put_beside(answers, name, unread[name])
            lessons[lesson] = {
                "answers": answers,
                "exercises": sorted(work.exercises.get(lesson, ())),
                **_if_any(code={name: code._asdict() for name, code in work.code.get(lesson, {}).items()}),
            }
        if "" in unread:
            _put_beside(lessons, lesson, unread[""])
    about = {
        "learner": work.learner,
        **_if_any(other_learners=sorted(work.other_learners)),
        "name": work.name,
        **_if_any(former_names=work.former_names),
    }
    return {"format": FORMAT, "kind": kind, **about, "saved": work.saved.isoformat(), "lessons": lessons}


def _put_beside(table: dict[str, Any], key: str, unread: object) -> None:
    table[f"{key}-unread" if key in table else key] = unread


def _tries_to_data(tries: Set[Try]) -> dict[str, Any]:
    counted = at_one_version(tries)
    first, latest = counted[0], counted[-1]
    others = in_turn(tries - {first, latest})
    return {
        "first": first.answer,
        "latest": latest.answer,
        "tries": latest.number - first.number + 1,
        "stamp": latest.stamp,
        **_if_any(first_ids=first.ids, latest_ids=latest.ids, after=first.number - 1),
        **_language_of(first.answer, "first_"),
        **_language_of(latest.answer, "latest_"),
        **_if_any(others=[each._asdict() | _language_of(each.answer) for each in others]),
    }


def _language_of(answer: Answer, prefix: str = "") -> dict[str, str]:
    if not isinstance(answer, Typed):
        return {}
    return {f"{prefix}language": answer.language, f"{prefix}meaning": answer.meaning}


def _if_any(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def work_from_fields(fields: Fields) -> Work:
    with fields.blame('"name"'):
        name = clean_name(fields.text("name")) if fields.text("name", "").strip() else ""
    with fields.blame('"former_names"'):
        former_names = tuple(map(clean_name, fields.texts("former_names", MAX_KEYS, [])))
    work = Work(_key(fields.text("learner")), name=name, former_names=former_names, saved=_saved(fields))
    work.other_learners = frozenset(map(_key, fields.texts("other_learners", MAX_KEYS, []))) - {work.learner}
    for key, ids in {"learner": [work.learner], "other_learners": list(work.other_learners)}.items():
        if not all(each.isascii() and each.isalnum() and len(each) <= 40 for each in ids):
            fields.refuse(_('"{key}" should be up to 40 letters and digits.', key=key))
    lessons = fields.table("lessons", None)
    for folder, typed in _names(lessons, _folder).items():
        try:
            _read_lesson(lessons.table(typed, ("answers", "exercises", "code")), folder, work)
        except BadFile:
            if _kit_questions(folder) is not None:
                raise
            work.unread[folder] = {"": json.dumps(lessons.raw(typed))}
    return work


def _read_lesson(lesson: Fields, folder: str, work: Work) -> None:
    table, answers, unread = lesson.table("answers", None), {}, {}
    for name, typed in _names(table, _key).items():
        try:
            answers[name] = _tries(table.table(typed, _ANSWER_KEYS))
        except BadFile:
            if not name or name in (_kit_questions(folder) or ()):
                raise
            unread[name] = json.dumps(table.raw(typed))
    table = lesson.table("code", None)
    code = {name: _code(table.table(typed, Code._fields)) for name, typed in _names(table, _key).items()}
    work.exercises[folder] = set(map(_key, lesson.texts("exercises", MAX_EXERCISES, [])))
    work.answers[folder] = answers
    if code:
        work.code[folder] = code
    if unread:
        work.unread[folder] = unread


@lru_cache(maxsize=100)
def _kit_questions(folder: str) -> set[str] | None:
    """Their ids, if the kit has this lesson. What it knows and cannot read is damage."""
    path = class_files().get(f"{folder}/{FILE_NAME}")
    if path is None:
        return None
    return {each.id for question in read_questions(path) for each in (question, *question.earlier)}


def _key(text: str) -> str:
    return text.strip().casefold()


def _folder(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", _key(text))


def _names(table: Fields, respell: Callable[[str], str]) -> dict[str, str]:
    """From our spelling of each key to the file's."""
    names = {}
    for typed in table:
        if (name := respell(typed)) in names:
            table.refuse(_("{key} appears twice.", key=quoted(name)))
        names[name] = typed
    return names


def _saved(fields: Fields) -> datetime:
    """It decides nothing, so one that cannot be read spoils nothing."""
    try:
        saved = datetime.fromisoformat(str(fields.raw("saved")).strip().upper())
        return saved.astimezone(UTC) if saved.tzinfo else saved.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return now()


def _tries(entry: Fields) -> frozenset[Try]:
    after, stamp = entry.whole("after", 0, MAX_TRIES - 1, 0), _key(entry.text("stamp"))
    last = after + entry.whole("tries", 1, MAX_TRIES - after)
    tries = {
        Try(after + 1, stamp, _answer(entry, "first", "first_"), ids=_ids(entry, "first_ids")),
        Try(last, stamp, _answer(entry, "latest", "latest_"), ids=_ids(entry, "latest_ids")),
    }
    for place, data in enumerate(entry.items("others", MAX_TRIES, []), 1):
        where = _('{answer}, entry {number} of "others"', answer=entry.where, number=place)
        other = Fields(data, where, _OTHER_KEYS)
        number, stamp = other.whole("number", 1, MAX_TRIES), _key(other.text("stamp"))
        tries.add(Try(number, stamp, _answer(other, "answer"), ids=_ids(other, "ids")))
    return frozenset(tries)


def _answer(entry: Fields, key: str, prefix: str = "") -> Answer:
    is_order = isinstance(entry.raw(key), list)
    texts = entry.texts(key, MAX_OPTIONS) if is_order else [entry.text(key)]
    language, meaning = (
        plain_code(entry.text(f"{prefix}language", ENGLISH.code)),
        entry.text(f"{prefix}meaning", ""),
    )
    for name, each in {key: texts, f"{prefix}meaning": [meaning]}.items():
        if any(len(text) > MAX_WRITTEN for text in each):
            _refuse_as_too_long(entry, name, MAX_WRITTEN)
    if len(language) > MAX_NAME or not CODE.fullmatch(language):
        entry.refuse(_('"{key}" should be the code of a language, such as "en".', key=f"{prefix}language"))
    if is_order:
        return tuple(texts)
    return texts[0] if language == ENGLISH.code else Typed(texts[0], language, meaning)


def _refuse_as_too_long(entry: Fields, key: str, most: int) -> NoReturn:
    entry.refuse(_('"{key}" is longer than the limit of {most:,} characters.', key=key, most=most))


def _ids(entry: Fields, key: str) -> tuple[str, ...]:
    return tuple(map(_key, entry.texts(key, MAX_OPTIONS, [])))


def _code(entry: Fields) -> Code:
    if len(text := entry.text("text")) > MAX_CODE:
        _refuse_as_too_long(entry, "text", MAX_CODE)
    return Code(passed=entry.flag("passed"), number=entry.whole("number", 1, MAX_TRIES), text=text)
