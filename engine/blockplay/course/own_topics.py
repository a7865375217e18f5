"""A class's own lessons, as topics like the kit's."""

from collections.abc import Sequence

from blockplay.base.class_names import OWN
from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _
from blockplay.base.own_lessons import LEFT_OUT, OwnLesson, own_lessons
from blockplay.base.places import Workspace
from blockplay.base.text import is_same_name, quoted, suggestion
from blockplay.base.unused import Note
from blockplay.course.questions.loading import load_questions
from blockplay.course.questions.outline import outline
from blockplay.course.topic import Topic

FIRST_NUMBER = 1000
"""It only puts them after the kit's."""


def own_topics(kit: Sequence[Topic], workspace: Workspace) -> tuple[list[Topic], list[Note]]:
    """Those that work, and what is wrong with the others. No two share a title, which heads their marks."""
    lessons, notes = own_lessons(workspace)
    topics: list[Topic] = []
    for number, lesson in enumerate(lessons, FIRST_NUMBER):
        topic = as_topic(lesson, number)
        if any(is_same_name(topic.title, each.title) for each in (*kit, *topics)):
            topic = topic._replace(english_title=f"{topic.english_title} ({topic.folder})")
        try:
            _check(topic, [lab for each in kit for lab in each.labs], workspace)
            topics.append(topic)
        except BadInput as error:
            notes.append(Note(lesson.place, str(error), _(LEFT_OUT), replaces=topic.questions_file))
    return topics, notes


def with_own(kit: Sequence[Topic], workspace: Workspace) -> tuple[Topic, ...]:
    return (*kit, *own_topics(kit, workspace)[0])


def as_topic(lesson: OwnLesson, number: int = FIRST_NUMBER) -> Topic:
    name = lesson.key.removeprefix(OWN)
    return Topic(number, name, lesson.title, lesson.leading_question, kind="own", own=lesson)


def _check(topic: Topic, labs: Sequence[str], workspace: Workspace) -> None:
    for lab in outline(topic, load_questions(topic, workspace)).labs:
        if lab not in labs:
            raise BadFile(
                _(
                    "{notebook}: there is no lab called {lab}. {suggestion}",
                    notebook=topic.notebook,
                    lab=quoted(lab),
                    suggestion=suggestion(lab, labs),
                )
            )
