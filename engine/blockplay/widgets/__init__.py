"""What notebooks call. Not translated: these are names of classes."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blockplay.tables.dominoes.table import DominoesTable
    from blockplay.tables.survival.table import SurvivalTable
    from blockplay.widgets.class_report import ClassReport
    from blockplay.widgets.lesson import Lesson
    from blockplay.widgets.own_pace import OwnPace
    from blockplay.widgets.start import Start

__all__ = ["ClassReport", "DominoesTable", "Lesson", "OwnPace", "Start", "SurvivalTable"]

_HOMES = {
    "ClassReport": "widgets.class_report",
    "DominoesTable": "tables.dominoes.table",
    "Lesson": "widgets.lesson",
    "OwnPace": "widgets.own_pace",
    "Start": "widgets.start",
    "SurvivalTable": "tables.survival.table",
}


def __getattr__(name: str) -> object:
    """Import on demand, so that a notebook loads only what it shows."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"blockplay.{_HOMES[name]}"), name)
