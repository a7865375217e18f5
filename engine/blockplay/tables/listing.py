"""What is told of a saved game, so that its players know it again."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.dates import day_in_words
from blockplay.base.language import _, pgettext
from blockplay.base.text import isolated, listed, words_of_name
from blockplay.play.game import Seat
from blockplay.play.names import shown_name
from blockplay.play.save_format import AnyMatch
from blockplay.toolkit.markup import Markup, join, paragraph, tag

Score = Callable[[Any, Seat], str]
"""How a seat stands in a state, in a word or two."""


class Listing(NamedTuple):
    """It holds no match, since a match keeps every position."""

    path: Path
    when: str
    standing: str
    scores: tuple[tuple[str, str], ...] = ()
    """Each player's name and score. A save that does not open has none."""
    is_over: bool = False

    @property
    def players(self) -> str:
        return listed([isolated(name) for name, _score in self.scores])

    @property
    def text(self) -> str:
        return " · ".join(
            [*(f"{isolated(name)}: {score}" for name, score in self.scores), self.standing, self.when]
        )

    def fits(self, search: str) -> bool:
        """Each word must begin one of its words, and each number be one of its numbers."""
        own = words_of_name(self.text)
        return all(
            any(each == word if word.isdecimal() else each.startswith(word) for each in own)
            for word in words_of_name(search)
        )


def listing(path: Path, when: datetime, match: AnyMatch, score: Score) -> Listing:
    scores = tuple((shown_name(name), score(match.state, seat)) for seat, name in enumerate(match.players))
    if match.outcome is None:
        standing = pgettext("saved game", "Not finished")
    else:
        winner = match.outcome.winner
        standing = (
            pgettext("saved game", "A draw")
            if winner is None
            else _("{name} won", name=isolated(scores[winner][0]))
        )
    return Listing(path, _date(when), standing, scores, is_over=match.outcome is not None)


def unopened(path: Path, when: datetime, problem: str) -> Listing:
    return Listing(path, _date(when), problem)


def listing_picture(listing: Listing) -> Markup:
    if not listing.scores:
        return join(paragraph(listing.standing, kind="note"), paragraph(listing.when, kind="quiet"))
    seats = (tag("span", tag("strong", isolated(name)), " ", score) for name, score in listing.scores)
    standing = tag("span", listing.standing, class_="bp-is-over" if listing.is_over else None)
    return join(
        tag("div", seats, class_="bp-saved-scores"),
        paragraph(standing, " · ", tag("time", listing.when), kind="quiet"),
    )


def _date(when: datetime) -> str:
    return f"{day_in_words(when)}, {when:%H:%M}"
