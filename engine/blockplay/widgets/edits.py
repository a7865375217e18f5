"""What every command and notebook tells a teacher about changes of theirs that are not used."""

from collections.abc import Callable
from functools import partial

from blockplay.base.places import Workspace
from blockplay.base.unused import Note, faults, unused_edits
from blockplay.course.own_topics import own_topics
from blockplay.course.questions.loading import load_questions
from blockplay.course.unused_languages import language_faults, misplaced_translations
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS


def loaders(workspace: Workspace) -> dict[str, Callable[[], object]]:
    """How each file of a class folder is read."""
    equipment = (game.equipment for game in GAMES.values())
    return {
        **{each.file_name: partial(each.of_class, workspace) for each in equipment},
        **{topic.questions_file: partial(load_questions, topic, workspace) for topic in TOPICS},
    }


def notes_for_teacher(workspace: Workspace) -> list[Note]:
    return [
        *faults(workspace, loaders(workspace)),
        *own_topics(TOPICS, workspace)[1],
        *unused_edits(workspace),
        *misplaced_translations(workspace),
        *language_faults(workspace),
    ]
