"""The button that takes a file from the device."""

from collections.abc import Callable

from ipywidgets import FileUpload

from blockplay.toolkit.layout import styled
from blockplay.toolkit.panel import Panel


def upload_button(
    panel: Panel, label: str, receive: Callable[[bytes, str], object], accept: str = ""
) -> FileUpload:
    """`receive` is given a file's content and its name. The panel needs widgets/style.css."""
    # The stock button adds a count of files to its label. That falls on a line which the style cuts off.
    button = FileUpload(description=f"{label}\n", tooltip=label, icon="", accept=accept)

    def take() -> None:
        files, button.value = button.value, ()  # Or the same file again would be no change.
        for file in files:
            receive(bytes(file["content"]), file["name"])

    return panel.watch(styled(button, "bp-upload"), take)
