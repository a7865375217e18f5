"""What JupyterLab leaves out when it saves a notebook."""

from typing import Any

_WIDGET = "application/vnd.jupyter.widget-view+json"


def strip_widgets(model: dict[str, Any], **_: object) -> None:
    """A widget lives only as long as its kernel: saved, it would open as an error the next day."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    notebook = model["content"]
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        if any(_WIDGET in output.get("data", {}) for output in cell.get("outputs", [])):
            cell["outputs"] = [output for output in cell["outputs"] if _WIDGET not in output.get("data", {})]
            cell["execution_count"] = None
