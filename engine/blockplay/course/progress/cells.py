"""The cells that a learner has changed, each known by its notebook and a key."""

import re
from zlib import crc32

CODE_FOLDER = "code"


def cell_key(first_version: str) -> str:
    """An exercise's name, which outlives a rewording of its cell. Any other cell has only its checksum."""
    checked = re.search(r"^lesson\.check\(([a-z0-9_]+)\)", first_version, re.MULTILINE)
    return checked[1] if checked else checksum(first_version)


def checksum(text: str) -> str:
    return f"{crc32(text.strip().encode(errors='backslashreplace')):08x}"
