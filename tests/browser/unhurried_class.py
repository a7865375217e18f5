"""`blockplay`, with a fixed deal, and with tables that wait for people and never for the clock.

So a Nyet time lasts until all have answered it, however slow the browsers are, and no longer.
"""

import sys
from unittest.mock import patch

from blockplay.cli import main
from blockplay.play.apart import ANSWER_SECONDS, AuthorityApart

SEED = 55
"""Its first card of Dominoes is one that somebody can stop."""
_advance = AuthorityApart.advance


def advance(authority, now):
    if all(map(authority.answer_of, authority.answering)):
        _advance(authority, now)
        _advance(authority, now + ANSWER_SECONDS)
    authority.hold()


if __name__ == "__main__":
    with (
        patch.object(AuthorityApart, "advance", advance),
        patch("blockplay.classroom.tables.table.unguessable_seed", lambda: SEED),
    ):
        sys.exit(main())
