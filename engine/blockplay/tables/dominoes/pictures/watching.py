"""A game of Dominoes for those who watch. The teacher's page lays it out."""

from collections.abc import Sequence

from blockplay.base.language import _
from blockplay.base.text import isolated, listed
from blockplay.dominoes.cards import Card
from blockplay.dominoes.scene import Scene, seated_characters
from blockplay.dominoes.sentences import event_sentence, moves_left
from blockplay.dominoes.state import View
from blockplay.play.game import Seat
from blockplay.play.seating import checked_options
from blockplay.play.snapshot import Snapshot
from blockplay.tables.dominoes.pictures.cards import CELL, card_picture
from blockplay.tables.dominoes.pictures.chains import chain_frame, chain_picture, newest_mark
from blockplay.tables.dominoes.pictures.players import plate_picture
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.svg import Area, shortened

MOST_NEWS = 3
_LEAST_SIDE = 4 * CELL


def progress(view: View) -> str:
    return _("Round {round} · First to {target}", round=view.round, target=view.rules.target)


def standing(view: View, seat: Seat) -> str:
    return str(view.chains[seat].stack)


def watched(snapshot: Snapshot[Scene]) -> Markup:
    """`snapshot` is an onlooker's."""
    scene = snapshot.scene
    names = [isolated(shortened(name, 16)) for name in snapshot.players]
    characters = seated_characters(checked_options(snapshot.options))
    seats = (_seat(scene, seat, name, characters[seat]) for seat, name in enumerate(snapshot.players))
    news = [tag("li", event_sentence(each.event, names)) for each in scene.news[-MOST_NEWS:]]
    style = "bp-doings bp-is-asking" if _is_asking(scene) else "bp-doings"
    return tag(
        "div",
        tag("div", seats, class_="bp-chains", data_seats=len(names)),
        tag("div", _now(scene, names), tag("ul", news), class_=style),
        class_="bp-watched-dominoes",
    )


def _is_asking(scene: Scene) -> bool:
    return bool(scene.answerers) and not scene.view.outcome


def _now(scene: Scene, names: Sequence[str]) -> Markup:
    """Whose turn it is, and the card that everyone is looking at."""
    view = scene.view
    card = view.announced.move.card if view.announced else scene.last_shown
    about = paragraph(_("This card was shown last."), kind="quiet") if card else None
    if _is_asking(scene):  # They are asked whether they hold one or not.
        asked = [names[seat] for seat in scene.answerers]
        words = (
            _("{names} may say Nyet.", names=listed(asked, "or"))
            if len(asked) < 3
            else _("Any rival may say Nyet.")
        )
        about = paragraph(tag("b", words))
    turn = (
        paragraph(_("{name}'s turn", name=names[view.turn]), kind="big"),
        paragraph(moves_left(view)),
    )
    return join(
        tag("div", paragraph(_("The game is over"), kind="big") if view.outcome else turn),
        tag("div", card_picture(card) if card else None, about, class_="bp-last-card"),
    )


def _seat(scene: Scene, seat: Seat, name: str, character: Card) -> Markup:
    view, chain = scene.view, scene.view.chains[seat]
    move = view.announced.move if view.announced and view.announced.move.target == seat else None
    aimed_at = [index for index, placed in enumerate(chain.cards) if move and {*move.cells} & {*placed.cells}]
    return tag(
        "div",
        plate_picture(view, seat, name, character, is_target=bool(move)),
        chain_picture(
            chain,
            _("{name}'s chain", name=name),
            frame=_roomy(chain_frame(chain)),
            character=character,
            marked=aimed_at,
            over=newest_mark(chain.cards[-1].cells) if seat in scene.just_laid and chain.cards[1:] else None,
        ),
    )


def _roomy(frame: Area) -> Area:
    """Or a chain of one card would be blown up to fill its board."""
    (x, y), width, height = frame.centre, max(frame.width, _LEAST_SIDE), max(frame.height, _LEAST_SIDE / 2)
    return Area(x - width / 2, y - height / 2, width, height)
