"""The name of a person who typed none. It is saved in English, and shown in the language that is spoken."""

import re

from blockplay.base.language import _


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"  # Not translated: a save is the same in every language.


def shown_name(name: str) -> str:
    found = re.fullmatch("Player ([1-9])", name)
    return _("Player {number}", number=found[1]) if found else name
