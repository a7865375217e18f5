"""A game of Survival for those who watch. The teacher's page lays it out."""

from blockplay.base.language import _, ngettext
from blockplay.base.text import isolated
from blockplay.play.game import Seat
from blockplay.play.snapshot import Snapshot
from blockplay.survival.scene import Scene
from blockplay.survival.state import Phase, View
from blockplay.tables.survival.pictures.blocks import chain_picture
from blockplay.tables.survival.pictures.board import board_picture
from blockplay.tables.survival.pictures.scores import seat_cards
from blockplay.tables.survival.pictures.turn import headline, stage
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.svg import shortened

BLOCKS_SHOWN = 2


def progress(view: View) -> str:
    return _("Round {round}", round=view.state.round)


def standing(view: View, seat: Seat) -> str:
    """A lane counts as one square before the track."""
    step = view.state.players[seat].step
    squares = view.state.board.last_step - (-1 if step is None else step)
    return ngettext("{count} to go", "{count} to go", squares)


def watched(snapshot: Snapshot[Scene]) -> Markup:
    """A block gets no mark until its round is over, so the whole room can check it."""
    scene, state = snapshot.scene, snapshot.scene.state
    names = [isolated(shortened(name, 16)) for name in snapshot.players]
    active = None if state.phase in (Phase.PICK, Phase.OVER) else state.seat
    newest = range(len(state.chain))[-BLOCKS_SHOWN:]
    return tag(
        "div",
        board_picture(state, names),
        seat_cards(state, snapshot.players, active),
        tag(
            "div",
            headline(state, names, is_mending=False),
            stage(state, names, scene.claims),
            class_="bp-doings",
        ),
        chain_picture(state.chain, newest, columns=1).picture,
        class_="bp-watched-survival",
    )
