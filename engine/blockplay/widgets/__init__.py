"""What notebooks show. The only user of ipywidgets; no rule lives here."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blockplay.widgets.course.class_report import ClassReport
    from blockplay.widgets.course.lesson import Lesson
    from blockplay.widgets.course.start import Start
    from blockplay.widgets.dominoes.table import DominoesTable
    from blockplay.widgets.survival.table import SurvivalTable

__all__ = ["ClassReport", "DominoesTable", "Lesson", "Start", "SurvivalTable"]

_HOMES = {
    "ClassReport": "course.class_report",
    "DominoesTable": "dominoes.table",
    "Lesson": "course.lesson",
    "Start": "course.start",
    "SurvivalTable": "survival.table",
}


def __getattr__(name: str) -> object:
    """Import on demand, so that a notebook loads only what it shows."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
