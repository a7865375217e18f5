"""Arranging and hiding widgets."""

from collections.abc import Iterator
from typing import TypeVar

from ipywidgets import Widget

from blockplay.toolkit.stock import HTML, Box

W = TypeVar("W", bound=Widget)

HIDDEN = "bp-hidden"


def styled(widget: W, *classes: str) -> W:
    for name in classes:
        widget.add_class(name)
    return widget


def row(*children: Widget, style: str = "") -> Box:
    """Side by side, wrapping on a narrow screen. `style` is further CSS classes."""
    return styled(Box(children), "bp-row", *style.split())


def column(*children: Widget, style: str = "") -> Box:
    return styled(Box(children), "bp-column", *style.split())


def fixed(markup: str, style: str = "") -> HTML:
    """Markup that never changes."""
    return styled(HTML(markup), *style.split())


def set_class(widget: Widget, name: str, is_on: bool) -> None:
    if is_on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def set_visible(widget: Widget, is_visible: bool) -> None:
    """Hide rather than remove: changing a box's children rebuilds them, and drops the keyboard's focus.

    What is hidden is still in the page, so a secret must be cleared as well.
    """
    set_class(widget, HIDDEN, not is_visible)


def has_class(widget: Widget, name: str) -> bool:
    return name in widget._dom_classes


def all_inside(widget: Widget) -> Iterator[Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from all_inside(child)


def visible(widget: Widget) -> Iterator[Widget]:
    """A widget and all inside it, in reading order, but for what is hidden."""
    if not has_class(widget, HIDDEN):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)
