"""What has just happened: the latest sentences, beside the card that was last shown."""

from collections.abc import Sequence

from blockplay.base.text import counted
from blockplay.dominoes.cards import NYET, Card
from blockplay.dominoes.sentences import tell
from blockplay.dominoes.state import State
from blockplay.play.game import Seat
from blockplay.tables.dominoes.pictures.cards import card_picture
from blockplay.toolkit.markup import Markup, tag

MOST_SENTENCES = 12
_SHOWS_A_CARD = ("place", "defend", "exchange", "discard", "play", "aim", "aim-at-card")


def news(states: Sequence[State], fresh: int, names: Sequence[str], seat: Seat | None) -> Markup:
    """`states` ends with the present, and its last `fresh` ones are news. Only `seat`'s secrets are told."""
    lines: list[Markup] = []
    for age, state in enumerate(reversed(states)):
        # A pass is no news, and a deal is best seen in the hand.
        is_dull = any(event.kind in ("pass", "deal") for event in state.events)
        sentences = tell(state, names, None if is_dull else seat)
        lines[:0] = (tag("li", text, class_="bp-fresh" if age < fresh else None) for text in sentences)
        if len(lines) >= MOST_SENTENCES:
            break
    now, card = states[-1], last_shown(states)
    return tag(
        "div",
        tag("h4", f"Round {now.round} · {counted(len(now.pile), 'card')} to mine"),
        card_picture(card) if card else None,
        tag("ul", lines or tag("li", "Nothing has happened yet."), aria_label="What has just happened"),
        class_="bp-news",
    )


def last_shown(states: Sequence[State]) -> Card | None:
    """The latest card that a player put down for all to see."""
    for event in (event for state in reversed(states) for event in reversed(state.events)):
        if event.kind in ("nyet", "nyet-again"):
            return NYET
        if event.kind in _SHOWS_A_CARD:
            return event.cards[-1 if event.kind == "defend" else 0]
    return None
