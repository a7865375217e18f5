"""Python's own hashing, which is not to be used where the exercise is to write the hash.

It is written in C, so the guard sees no call of it. It is found in the text of the code instead.
"""

import ast
from collections.abc import Collection

from blockplay.base.language import N_
from blockplay.course.marking.sources import statements_in

PYTHONS_HASHING = ("hashlib", "_hashlib", "hmac", "_hmac", "_sha2", "_sha256")
BORROWED = N_("This code uses Python's own {culprit}, but this exercise is for you to write.")


def first_used(names: Collection[str], code: str) -> str:
    """One of these that the code imports, or has as a name or as a whole text. Comments do not count."""
    nodes = ast.walk(ast.Module(statements_in(code), []))
    words = (word for node in nodes for _, word in ast.iter_fields(node) if isinstance(word, str))
    return next((word for word in words if word in names), "")
