"""One module for each lesson, holding its "Go deeper" `EXERCISES`."""

from importlib import import_module

from blockplay.course.exercises import Exercise
from blockplay.course.syllabus import Topic

__all__: list[str] = []


def exercises_of(topic: Topic) -> dict[str, Exercise]:
    """A lesson's exercises, by their functions' names."""
    module = import_module(f"{__name__}.{topic.name.replace('-', '_')}")
    return {exercise.name: exercise for exercise in module.EXERCISES}
