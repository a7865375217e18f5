"""A link that holds a file."""

from base64 import b64encode

from blockplay.base.language import _
from blockplay.course.progress.hand_in import HandIn
from blockplay.toolkit.markup import Markup, tag


def download_link(name: str, text: str, media_type: str) -> Markup:
    return tag("a", _("Download {name}", name=name), href=_address(text, media_type), download=name)


def download_button(label: str, file: HandIn) -> Markup:
    address = _address(file.text, "application/json")
    return tag("a", label, href=address, download=file.path.name, class_="jupyter-button bp-primary")


def _address(text: str, media_type: str) -> str:
    """The file travels inside the link, so it works from a school's server, and when the disk is full."""
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"
