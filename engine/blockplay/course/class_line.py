"""The line from a pupil's Python to the teacher's laptop. Only the page has one, and only in a class."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from blockplay.base.places import Workspace
from blockplay.base.plain import Plain

_lines: "dict[Path, ClassLine]" = {}


class Listener(Protocol):
    def on_open(self) -> None:
        """The line is up, perhaps again. Until it is told something, the laptop sends nothing."""

    def on_message(self, message: Plain) -> None: ...

    def on_drop(self) -> None: ...


class ClassLine:
    """Carries plain data on named channels. What is told while it is down is lost, and never sent late."""

    def __init__(self, post: Callable[[str, Plain], object]) -> None:
        """`post` takes a channel and a message, or None to leave the channel."""
        self._post = post
        self._listeners: dict[Listener, str] = {}
        self.is_up = False

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners[listener] = channel
        if self.is_up:
            listener.on_open()

    def stop_listening(self, listener: Listener) -> None:
        channel = self._listeners.pop(listener, None)
        if channel and channel not in self._listeners.values():
            self.tell(channel, None)

    def tell(self, channel: str, message: Plain) -> None:
        if self.is_up:
            self._post(channel, message)

    def hear(self, channel: str, message: Plain) -> None:
        for listener in [each for each, own in self._listeners.items() if own == channel]:
            listener.on_message(message)

    def set_up(self, is_up: bool) -> None:
        self.is_up = is_up
        for listener in list(self._listeners):
            if is_up:
                listener.on_open()
            else:
                listener.on_drop()


def class_line(workspace: Workspace) -> ClassLine | None:
    return _lines.get(workspace.folder)


def lay_line(workspace: Workspace, line: ClassLine) -> ClassLine:
    _lines[workspace.folder] = line
    return line
