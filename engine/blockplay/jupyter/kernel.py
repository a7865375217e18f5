"""The Python behind each notebook."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ipykernel.ipkernel import IPythonKernel

from blockplay.base.errors import BadInput
from blockplay.base.language_folders import speak_for
from blockplay.base.places import Workspace
from blockplay.jupyter.wording import write_wording


class LessonKernel(IPythonKernel):
    def __init__(self, **options: Any) -> None:
        """The kit's errors follow the work folder's language, even where no `Lesson` has been made."""
        super().__init__(**options)  # type: ignore[no-untyped-call]
        with suppress(BadInput):  # The current folder is gone, and the first cell that needs it says so.
            speak_for(Workspace.find())

    def translate_jupyterlab(self, work: Path) -> None:
        """The start page's switch calls this, in the new language."""
        write_wording(Path(os.environ["JUPYTER_CONFIG_DIR"]), work)

    async def execute_request(self, stream: Any, ident: Any, parent: dict[str, Any]) -> None:
        """A cell that fails does not cancel those below it."""
        parent["content"]["stop_on_error"] = False
        await super().execute_request(stream, ident, parent)  # type: ignore[no-untyped-call]

    def do_shutdown(self, restart: bool) -> Any:
        """Nothing else tells another tab that its buttons are dead. lab.css shows it."""
        results = self.shell.user_ns.get("_oh", {}) if self.shell else {}
        for result in list(results.values()):
            if "bp-panel" in getattr(result, "_dom_classes", ()):
                result.add_class("bp-stopped")
        return super().do_shutdown(restart)  # type: ignore[no-untyped-call]
