"""What a teacher should know beside the marks."""

from collections import Counter
from collections.abc import Sequence

from blockplay.base.class_names import OWN
from blockplay.base.language import _, ngettext
from blockplay.base.text import isolated, listed, quoted
from blockplay.course.progress.tries import Record
from blockplay.course.progress.work import Work
from blockplay.course.questions.question import Question, items_of
from blockplay.course.topic import Topic

MOST_NAMED = 10


def on_strays(names: Sequence[str]) -> list[str]:
    """Every one is named, a few to a note."""
    return [
        _("Not a pupil's work, so left out: {files}.", files=listed(names[start : start + MOST_NAMED]))
        for start in range(0, len(names), MOST_NAMED)
    ]


def on_changed_questions(topic: Topic, questions: Sequence[Question], works: Sequence[Work]) -> list[str]:
    notes = []
    for question in questions:
        given = [record for work in works if (record := work.record(topic, question))]
        if changed := sum(record.stamp != question.stamp for record in given):
            notes.append(
                ngettext(
                    "{lesson}, question {question}, has changed since {count:,} pupil answered it. "
                    "It is marked as it stands now.",
                    "{lesson}, question {question}, has changed since {count:,} pupils answered it. "
                    "It is marked as it stands now.",
                    changed,
                    lesson=topic.label,
                    question=quoted(question.id),
                )
            )
        if lost := sum(_is_lost(record, question) for record in given):
            notes.append(
                ngettext(
                    "{lesson}, question {question}, no longer offers what {count:,} pupil picked, which "
                    'counts as wrong. If it was only reworded, see "Rewording an option" in the manual.',
                    "{lesson}, question {question}, no longer offers what {count:,} pupils picked, which "
                    'counts as wrong. If it was only reworded, see "Rewording an option" in the manual.',
                    lost,
                    lesson=topic.label,
                    question=quoted(question.id),
                )
            )
    asked = {each.id for question in questions for each in (question, *question.earlier)}
    gone = Counter(
        name for work in works for name in sorted(work.answers.get(topic.folder, {}).keys() - asked)
    )
    for name, count in gone.most_common(MOST_NAMED):
        notes.append(
            ngettext(
                "{lesson}, question {question}, has gone since {count:,} pupil answered it. "
                "It is not marked.",
                "{lesson}, question {question}, has gone since {count:,} pupils answered it. "
                "It is not marked.",
                count,
                lesson=topic.label,
                question=quoted(name),
            )
        )
    if len(gone) > MOST_NAMED:
        notes.append(
            ngettext(
                "Nor are the answers marked to {count:,} more question that {lesson} lacks.",
                "Nor are the answers marked to {count:,} more questions that {lesson} lacks.",
                len(gone) - MOST_NAMED,
                lesson=topic.called,
            )
        )
    for work in works:
        if unread := [quoted(name) for name in sorted(work.unread.get(topic.folder, ()))[:MOST_NAMED]]:
            notes.append(
                _(
                    "{lesson}: what {pupil} answered to {questions} is in a form that this kit cannot read. "
                    "It is not marked.",
                    lesson=topic.label,
                    pupil=isolated(work.name) or _("a pupil"),
                    questions=listed(unread),
                )
            )
    return notes


def _is_lost(record: Record, question: Question) -> bool:
    picked = {*items_of(record.first), *items_of(record.latest)}
    return bool(question.options) and not picked <= set(question.options)


def on_unknown_lessons(topics: Sequence[Topic], works: Sequence[Work]) -> list[str]:
    """Those that most pupils worked on are named, and the rest are counted."""
    known = {topic.folder for topic in topics}
    unknown = Counter(lesson for work in works for lesson in sorted(work.started - known))
    notes = [
        ngettext(
            "This kit has no lesson {lesson}, so the work of {count:,} pupil in it is not marked.",
            "This kit has no lesson {lesson}, so the work of {count:,} pupils in it is not marked.",
            count,
            lesson=quoted(lesson),
        )
        for lesson, count in unknown.most_common(MOST_NAMED)
    ]
    if unnamed := len(unknown) - len(notes):
        notes.append(
            ngettext(
                "Nor is the work marked in {count:,} more lesson that this kit lacks.",
                "Nor is the work marked in {count:,} more lessons that this kit lacks.",
                unnamed,
            )
        )
    if any(lesson.startswith(OWN) for lesson in unknown):
        notes.append(
            _(
                "Work in a teacher's own lesson is kept. "
                "It is marked again once the class folder has a working lesson in a folder of that name."
            )
        )
    return notes
