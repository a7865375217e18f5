"""The stock widgets, as the kit uses them: controls are heard in order, and the rest are cheap.

A plain widget is three models (itself, a layout and a style), and reports each change from its birth. Those
of which a lesson has hundreds are made with a quarter of the messages to the page.
"""

from typing import Any

import ipywidgets
from ipywidgets import DOMWidget, Widget

from blockplay.toolkit.in_order import InOrder

_LOOKS = ("layout", "style")
_shared: dict[type, Widget] = {}


class HeldBack(DOMWidget):
    """Reaches the page once its holder does. Style it by CSS class: its layout and style are shared."""

    _is_held_back = True

    def __init__(self, *arguments: Any, **traits: Any) -> None:
        kinds = {name: getattr(type(self), name).klass for name in _LOOKS if hasattr(type(self), name)}
        super().__init__(*arguments, **{name: _one(kind) for name, kind in kinds.items()} | traits)

    def open(self) -> None:
        if not self._is_held_back:
            super().open()

    def send_to_page(self) -> None:
        if self._is_held_back:
            self._is_held_back = False
            self.open()

    @property
    def model_id(self) -> str:
        """A box asks its children for this as it sends itself."""
        self.send_to_page()
        return str(super().model_id)


class Box(HeldBack, ipywidgets.Box):
    pass


class VBox(HeldBack, ipywidgets.VBox):
    pass


class HTML(HeldBack, ipywidgets.HTML):
    pass


class Button(HeldBack, InOrder, ipywidgets.Button):
    pass


class Text(InOrder, ipywidgets.Text):
    pass


class Textarea(InOrder, ipywidgets.Textarea):
    pass


class Dropdown(InOrder, ipywidgets.Dropdown):
    pass


def discard(widget: Widget) -> None:
    """Close a widget and all that it holds. ipywidgets keeps each alive until it is closed."""
    for child in getattr(widget, "children", ()):
        discard(child)
    for name in _LOOKS:
        if widget.trait_has_value(name) and (look := getattr(widget, name)) not in _shared.values():
            look.close()
    widget.close()


def _one(kind: type) -> Widget:
    if kind not in _shared or _shared[kind].comm is None:  # `Widget.close_all` closes these too.
        _shared[kind] = kind()
    return _shared[kind]
