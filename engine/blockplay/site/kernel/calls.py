"""What the page can ask of Python."""

import json
import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from blockplay.base.language import speaking, spoken
from blockplay.base.places import CLASS_VARIABLE, WORK_VARIABLE, Workspace
from blockplay.course.class_line import ClassLine, class_line, lay_line
from blockplay.course.parts import Cell
from blockplay.course.progress.class_note import class_note
from blockplay.course.progress.saving import progress_in
from blockplay.site.home import finished_parts, home
from blockplay.site.kernel.cells import Namespace, NoKeyboard, explained
from blockplay.site.kernel.comms import connect_widgets, deliver
from blockplay.site.kernel.outbox import Outbox
from blockplay.site.kernel.outputs import Outputs
from blockplay.site.languages import unpacked
from blockplay.topics.catalogue import notebooks, topics_in


def start(
    post: Callable[[str], object], work_folder: str, class_folder: str, language_folder: str = "/language"
) -> "Kernel":
    """Make this process one pupil's."""
    Path(work_folder).mkdir(parents=True, exist_ok=True)
    os.chdir(work_folder)
    os.environ.update({WORK_VARIABLE: work_folder, CLASS_VARIABLE: class_folder})
    outbox = Outbox(post)
    outputs = Outputs(outbox)
    logging.basicConfig(handlers=[logging.StreamHandler(), _ShowErrors(outputs)])
    sys.stdin, sys.stdout, sys.stderr = NoKeyboard(), outputs, outputs
    connect_widgets(outbox, outputs.display)
    with speaking(unpacked(Path(language_folder))):
        return Kernel(outbox, outputs, Workspace.find())


class _ShowErrors(logging.Handler):
    """ipywidgets only logs an error in a callback, and a learner never sees the browser's console."""

    def __init__(self, outputs: Outputs) -> None:
        super().__init__()
        self._outputs = outputs

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self._outputs.end_cell(explained(record.exc_info[1]))


class Kernel:
    """Widgets are imported inside its methods, since ipywidgets must wait for `connect_widgets`."""

    def __init__(self, outbox: Outbox, outputs: Outputs, workspace: Workspace) -> None:
        self._outbox, self._outputs, self._workspace = outbox, outputs, workspace
        self._language = spoken()
        self._topics = topics_in(workspace)
        self._notebooks = {notebook.name: notebook for notebook in notebooks(self._topics)}
        self._namespaces: dict[str, Namespace] = {}
        self._buffers: Sequence[memoryview] = ()

    def answer(self, call: str, name: str, arguments: str, buffers: Sequence[memoryview] = ()) -> None:
        """Call one of the methods below. The page always hears the end of it, or its text boxes stall."""
        self._outbox.call, self._buffers, result = call, buffers, None
        with speaking(self._language):  # A lab's later slices of work inherit it.
            try:
                result = getattr(self, name)(*json.loads(arguments))
            except Exception:
                logging.exception("%s failed", name)
            finally:
                self._outputs.end_cell("")
                self._outbox.add("done", result=result)
                self._outbox.send()
                self._outbox.call = None

    def run(self, notebook: str, source: str) -> bool:
        """Run a cell, after its notebook's opening if it is the first. Says whether it ran to its end."""
        if notebook not in self._namespaces:
            self._namespaces[notebook] = Namespace(self._outputs.display)
            for block in self._notebooks[notebook].opening:
                if isinstance(block, Cell):
                    self.run(notebook, block.source)
        error = self._namespaces[notebook].run(source)
        self._outputs.end_cell(error)
        return not error

    def close(self, notebook: str) -> None:
        """Free a notebook's labs and questions, and stop their work."""
        from blockplay.toolkit.panel import Panel
        from blockplay.toolkit.stock import discard

        namespace = self._namespaces.pop(notebook, None)
        for result in namespace.results if namespace else ():
            if isinstance(result, Panel):
                discard(result)

    def tell_widget(self, comm_id: str, data: object) -> None:
        deliver(comm_id, data, self._buffers)

    def set_line(self, is_up: bool) -> None:
        """In a class this is the first call, so every table and lab finds the line."""
        self._line().set_up(is_up)

    def hear(self, channel: str, message: object) -> None:
        self._line().hear(channel, message)

    def _line(self) -> ClassLine:
        def post(channel: str, message: object) -> None:
            self._outbox.add("tell", channel=channel, message=message)

        return class_line(self._workspace) or lay_line(self._workspace, ClassLine(post))

    def who_is_here(self, is_someone_else: bool) -> None:
        from blockplay.site.kernel.in_class import InClass
        from blockplay.site.kernel.who import WhoIsHere

        def choose(pupil: str) -> None:
            self._outbox.add("pupil", id=pupil)

        if class_note(self._workspace):
            self._outputs.display(InClass(self._workspace, choose, is_leaving=is_someone_else))
        else:
            self._outputs.display(
                WhoIsHere(self._workspace, choose, "welcome" if is_someone_else else "greet")
            )

    def standing(self, notebook: str | None) -> dict[str, Any]:
        """Whose work this is, and how far it is: in one notebook, or on the home screen for ""."""
        shown = self._notebooks.get(notebook or "")
        return {
            "name": progress_in(self._workspace).work.name,
            "finished": finished_parts(shown, self._workspace, self._topics) if shown else [],
            "home": home(self._workspace, self._topics) if notebook == "" else None,
        }
