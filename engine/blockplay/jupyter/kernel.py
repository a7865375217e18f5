"""The Python behind each notebook."""

from typing import Any

from ipykernel.ipkernel import IPythonKernel


class LessonKernel(IPythonKernel):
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
