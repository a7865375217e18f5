"""The page that pupils get, and the questions that are in it. Marks are given by the same ones."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blockplay.base.places import Workspace
from blockplay.classroom.pupils_screens import class_notices, hand_button
from blockplay.course.questions.loading import load_questions
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.site.archives import Files
from blockplay.site.building import site_files, teachers_files, unchecked_files
from blockplay.site.index import index_page
from blockplay.site.runtime import Runtime
from blockplay.topics.catalogue import TOPICS


class Edition(NamedTuple):
    page: str
    files: Files
    """By their addresses."""
    questions: Mapping[Topic, Sequence[Question]]
    teachers: Files
    """The deck, board and questions that stand in for the kit's."""


def edition(runtime: Runtime, workspace: Workspace, last: Edition | None = None) -> Edition:
    """The last one, unless the teacher has changed a file since."""
    if last and last.teachers == unchecked_files(workspace):
        return last
    teachers = teachers_files(workspace)
    questions = {topic: load_questions(topic, workspace) for topic in TOPICS}
    site = site_files(runtime, teachers)
    return Edition(index_page(site, hand_button(), class_notices()), dict(site.values()), questions, teachers)
