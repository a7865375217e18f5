"""The class's network, for the projector."""

from collections.abc import Callable

from blockplay.classroom.teacher.forms import Form
from blockplay.classroom.teacher.frame import Visit
from blockplay.toolkit.markup import Content, tag

SHEETS: tuple[str, ...] = ()
ACTIONS: dict[str, Callable[[Form], str]] = {}


async def network(visit: Visit) -> Content:
    return tag("h1", "Network")
