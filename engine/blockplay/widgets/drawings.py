"""How a match, a chain and a header look when they end a notebook's cell."""

from collections.abc import Sequence
from functools import partial

from blockplay import dominoes, survival
from blockplay.base.language import _
from blockplay.base.text import isolated
from blockplay.chain.headers import Header
from blockplay.dominoes.chain import Chain
from blockplay.play.match import Match
from blockplay.play.names import shown_name
from blockplay.play.save_format import AnyMatch
from blockplay.survival.blocks import Block
from blockplay.survival.board import SEATS
from blockplay.survival.tokens import decimal
from blockplay.tables.dominoes.pictures.chains import chain_frame, chain_picture
from blockplay.tables.dominoes.pictures.players import plate_picture
from blockplay.tables.survival.pictures import blocks
from blockplay.tables.survival.pictures.board import board_picture
from blockplay.tables.survival.pictures.pawns import lone_pawn
from blockplay.toolkit.header_pictures import bytes_picture, header_verdict, target_picture
from blockplay.toolkit.markup import Content, Markup, join, paragraph, table, tag
from blockplay.toolkit.palette import scope, widget_stylesheet
from blockplay.toolkit.svg import at_both_widths, wide_or_narrow

CARD_SCALE = 0.5

_SHEET = "widgets/drawings.css"


def drawing(value: object) -> Markup | None:
    """None leaves the value to be shown as text, as is a match of someone's own game."""
    match value:
        case Header():
            shown = join(
                (at_both_widths(partial(draw, value)) for draw in (bytes_picture, target_picture)),
                header_verdict(value),
            )
        case Chain():
            shown = _cards(value, _("A chain"), numbers=True)
        case Match() if isinstance(view := value.view(None), dominoes.View):
            shown = _match(value, _chains(value, view))
        case Match() if isinstance(view := value.view(None), survival.View):
            shown = _match(value, _race(value, view))
        case _:
            return None
    # MathJax would read two dollar signs in a name as a formula.
    classes = f"bp bp-drawing {scope(_SHEET)} mathjax_ignore tex2jax_ignore"
    return tag("div", widget_stylesheet(_SHEET), shown, class_=classes)


def _match(match: AnyMatch, position: Content) -> Markup:
    return join(
        tag("h3", match.game.title), paragraph(match.result()), tag("div", position, class_="bp-row bp-top")
    )


def _chains(match: AnyMatch, view: dominoes.View) -> Content:
    return [
        tag(
            "div",
            plate_picture(view, seat, name, chain.cards[0].card),
            _cards(chain, _("{name}'s chain", name=isolated(name))),
            class_="bp-card bp-column",
        )
        for seat, (name, chain) in enumerate(zip(map(shown_name, match.players), view.chains, strict=True))
    ]


def _cards(chain: Chain, title: str, *, numbers: bool = False) -> Markup:
    """The numbers are those of the nodes in the chain's graph."""
    width = chain_frame(chain).width * CARD_SCALE
    return tag("div", chain_picture(chain, title, numbers=numbers), style=f"max-width:{width:.0f}px")


def _race(match: AnyMatch, view: survival.View) -> Content:
    state, names = view.state, [isolated(shown_name(name)) for name in match.players]
    scores = table(
        [_("Player"), _("Position"), _("Tokens")],
        (
            [
                tag("span", lone_pawn(seat), names[seat], class_="bp-row"),
                state.position(seat),
                decimal(state.players[seat].tokens),
            ]
            for seat in SEATS
        ),
    )
    chain = wide_or_narrow(_newest_blocks(state.chain, 3), _newest_blocks(state.chain, 2))
    return [
        tag("div", board_picture(state, names), class_="bp-drawn-board"),
        tag("div", scores, chain, class_="bp-column"),
    ]


def _newest_blocks(chain: Sequence[Block], count: int) -> Markup:
    return blocks.chain_picture(chain, range(len(chain))[-count:], columns=count).picture
