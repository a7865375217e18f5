"""A link that holds a file."""

from base64 import b64encode

from blockplay.toolkit.markup import Markup, tag


def download_link(name: str, text: str, media_type: str) -> Markup:
    """The file travels inside the link, so it works from a school's server, and when the disk is full."""
    address = f"data:{media_type};base64,{b64encode(text.encode()).decode()}"
    return tag("a", f"Download {name}", href=address, download=name)
