"""Finds the topics in this folder, and the code behind the names that each declares."""

from collections.abc import Iterable
from importlib.util import find_spec
from inspect import signature
from pkgutil import iter_modules, resolve_name
from typing import TYPE_CHECKING, Any

from blockplay import topics
from blockplay.base.class_names import OWN, own_key
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.own_lessons import own_lessons
from blockplay.base.places import Workspace
from blockplay.base.text import quoted, suggestion
from blockplay.course.own_topics import as_topic, with_own
from blockplay.course.parts import Notebook, notebook_of, other_notebooks
from blockplay.course.topic import Topic
from blockplay.toolkit.covers import plain_cover
from blockplay.toolkit.markup import Markup

if TYPE_CHECKING:
    from blockplay.course.marking.exercises import Exercise
    from blockplay.toolkit.panel import Panel
    from blockplay.toolkit.paper_task import Task

_FOLDERS = iter_modules(topics.__path__, prefix=f"{topics.__name__}.")
TOPICS: tuple[Topic, ...] = tuple(
    sorted(resolve_name(f"{each.name}:TOPIC") for each in _FOLDERS if each.ispkg)
)
LESSONS = tuple(topic for topic in TOPICS if topic.kind == "lesson")


def topics_in(workspace: Workspace) -> tuple[Topic, ...]:
    """The kit's, and then those of the class's own that work."""
    return with_own(TOPICS, workspace)


def notebooks(topics: Iterable[Topic] = TOPICS) -> tuple[Notebook, ...]:
    """All that the page shows, with the lessons first."""
    return (*map(notebook_of, topics), *other_notebooks())


def topic_named(name: str, workspace: Workspace | None = None) -> Topic:
    """The lesson called "hashing", or "02-hashing". A class's own is "own-fees", or "fees"."""
    wanted = "-".join(str(name).casefold().replace("_", " ").split())
    for topic in TOPICS:
        if wanted in (topic.name, topic.folder):
            return topic
    lessons, faults = own_lessons(workspace) if workspace else ([], [])
    key = own_key(str(name))
    if own := next((each for each in lessons if each.key == key), None):
        return as_topic(own)
    if fault := next((each for each in faults if own_key(each.subject.rpartition("/")[2]) == key), None):
        raise BadInput(fault.reason)
    if wanted.startswith(OWN):
        raise BadInput(
            _("The class folder has no lesson called {name}. Any work in it is kept.", name=quoted(name))
        )
    names = [*(topic.name for topic in TOPICS), *(each.key for each in lessons)]
    raise BadInput(
        _(
            "There is no lesson called {name}. {suggestion}",
            name=quoted(name),
            suggestion=suggestion(wanted, names),
        )
    )


def lab_class(name: str) -> "type[Panel]":
    """Any notebook may show any lesson's lab, so no two labs share a name."""
    for topic in TOPICS:
        if name in topic.labs:
            found: type[Panel] = _load(topic, f"labs.{name}:{name.title().replace('-', '')}")
            return found
    known = sorted(lab for topic in TOPICS for lab in topic.labs)
    raise BadInput(
        _(
            "There is no lab called {name}. {suggestion}",
            name=quoted(name),
            suggestion=suggestion(str(name), known),
        )
    )


def new_lab(name: str, workspace: Workspace) -> "Panel":
    """A lab that reads or saves the learner's games asks for their `workspace`. The others take nothing."""
    lab = lab_class(name)
    arguments = {"workspace": workspace} if "workspace" in signature(lab.__init__).parameters else {}
    return lab(**arguments)


def exercises_of(topic: Topic) -> "dict[str, Exercise]":
    """A lesson's exercises, by their functions' names."""
    return {name: _load(topic, f"exercises:{name.upper()}") for name in topic.exercises}


def paper_task_for(lab: str) -> "Task | None":
    """What stands in for a lab on a worksheet."""
    return next((_load(topic, f"paper:{lab}_task")() for topic in TOPICS if lab in topic.paper_tasks), None)


def cover_of(topic: Topic) -> Markup:
    """`COVER` in the topic's cover.py, if it has one."""
    has_one = not topic.own and find_spec(_path(topic, "cover"))
    cover: Markup = _load(topic, "cover:COVER")() if has_one else plain_cover()
    return cover


def _load(topic: Topic, name: str) -> Any:
    return resolve_name(_path(topic, name))


def _path(topic: Topic, name: str) -> str:
    return f"{topics.__name__}.{topic.name}.{name}".replace("-", "_")
