"""The page that pupils get, and the questions that are in it. Marks are given by the same ones."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.places import Workspace
from blockplay.classroom.pupils_screens import SHEET, class_notices, hand_button
from blockplay.course.own_topics import own_topics
from blockplay.course.parts import Part
from blockplay.course.questions.loading import load_questions
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.site.archives import Files
from blockplay.site.building import site_files, teachers_files, unchecked_files
from blockplay.site.index import Additions, index_page, screens_files
from blockplay.site.languages import Languages, languages_in
from blockplay.site.runtime import Runtime
from blockplay.topics.catalogue import TOPICS, notebooks


class Edition(NamedTuple):
    page: str
    files: Files
    """By their addresses."""
    questions: Mapping[Topic, Sequence[Question]]
    teachers: Files
    """The class's deck, board, questions and lessons."""
    left_out: str = ""
    """What is wrong with those of its own lessons that are not in it."""
    languages: Languages = Languages()

    @property
    def topics(self) -> tuple[Topic, ...]:
        return tuple(self.questions)

    def lesson_at(self, address: str) -> Topic | None:
        folder = address.partition("/")[0]
        return next((topic for topic in self.questions if topic.folder == folder), None)

    def part_at(self, address: str) -> Part | None:
        """A notebook's name alone opens its first part."""
        name, topic = address.partition("/")[0], self.lesson_at(address)
        every = notebooks([topic] if topic else [])
        parts = (part for each in every if each.name == name for part in each.parts)
        return next((part for part in parts if address in (name, part.address)), None)


def edition(
    runtime: Runtime, workspace: Workspace, last: Edition | None = None, *, is_language_named: bool = False
) -> Edition:
    """The last one, unless the teacher has changed a file since. A slip takes no lesson from a class."""
    own, faults = own_topics(TOPICS, workspace)
    topics, left_out = (*TOPICS, *own), " ".join(map(str, faults))
    languages = languages_in(workspace, is_named=last.languages.is_named if last else is_language_named)
    if last:
        in_use = {topic.questions_file for topic in last.topics}
        if broken := [fault.reason for fault in faults if fault.replaces in in_use]:
            raise BadFile(broken[0])
        if (last.topics, last.teachers, last.left_out, last.languages) == (
            topics,
            unchecked_files(workspace, topics),
            left_out,
            languages,
        ):
            return last
    teachers = teachers_files(workspace, topics)
    questions = {topic: load_questions(topic, workspace) for topic in topics}
    site = site_files(runtime, teachers, topics, languages) | screens_files(topics, languages)
    page = index_page(site, languages, lambda: Additions(hand_button(), class_notices(languages)), [SHEET])
    return Edition(page, dict(site.values()), questions, teachers, left_out, languages)
