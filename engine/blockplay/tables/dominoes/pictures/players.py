"""The players: a plate for each seat, and the characters to choose from."""

from blockplay.base.language import _
from blockplay.base.text import isolated
from blockplay.dominoes.cards import CHARACTERS, LOST_KEYS, Card
from blockplay.dominoes.sentences import card_count, card_title
from blockplay.dominoes.state import View
from blockplay.play.game import Seat
from blockplay.tables.dominoes.pictures.characters import PORTRAITS
from blockplay.tables.dominoes.pictures.special_art import SPECIAL_ART
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.pen import GOLD, INK, MAGENTA, SLATE, WHITE, disc, moved
from blockplay.toolkit.svg import Area, box, label, picture, shortened

PLATE = Area(0, 0, 132, 54)
PORTRAIT = Area(-55, -55, 110, 110)
_LINE_UP_PITCH = 42
_TARGET = join(
    disc(0, 0, 12, WHITE), disc(0, 0, 9, WHITE, stroke=MAGENTA, stroke_width=3), disc(0, 0, 4, MAGENTA)
)


def portrait(character: Card) -> Markup:
    """A character's face, filling PORTRAIT."""
    ground, art = PORTRAITS[character.name]
    return join(
        box(PORTRAIT.inset(2), ground, rx=22, stroke=INK, stroke_width=3), moved(0, 2, art, scale=0.94)
    )


def _standing(view: View, seat: Seat) -> str:
    """A few words on a seat, all of them public."""
    if view.outcome:
        return _("winner!") if view.outcome.winner == seat else ""
    if seat in view.skipping:
        return _("skips a turn")
    return card_count(view.hand_sizes[seat])


def plate_picture(view: View, seat: Seat, name: str, character: Card, *, is_target: bool = False) -> Markup:
    """A seat's name and stack. The small card counts its hand, and attacked points are hollow in the bar."""
    chain, target = view.chains[seat], view.rules.target
    frozen = sum(placed.card.value for placed in chain.attacked())
    is_up = view.outcome.winner == seat if view.outcome else view.turn == seat
    track = Area(39, 43, 86, 6)

    def bar(points: int, fill: str, **more: str) -> Markup | None:
        length = track.width * min(points / target, 1)
        return box(track._replace(width=length), fill, rx=4, **more) if points else None

    facts = (
        _("stack {stack} of {target}", stack=chain.stack, target=target),
        _("{frozen} more under attack", frozen=frozen) if frozen else "",
        _standing(view, seat),
        _("on turn") if is_up and not view.outcome else "",
    )
    short_name = isolated(shortened(name, 10))
    start = {"text_anchor": "start"}
    edge = {"stroke": colour("gold" if is_up else "line"), "stroke_width": 3 if is_up else 1}
    return picture(
        PLATE,
        f"{isolated(name)}: {', '.join(filter(None, facts))}",
        box(PLATE.inset(1.5), colour("note-wash" if is_up else "panel"), rx=11, **edge),
        label(8, 13, f"▸ {short_name}" if is_up else short_name, 14, font_weight=700, **start),
        moved(21, 35, portrait(character), scale=0.26),
        label(39, 32, (tag("tspan", chain.stack, font_size=16, font_weight=800), f"/{target}"), 14, **start),
        box(Area(108, 20, 17, 21), SLATE, rx=3, stroke=GOLD),
        label(116.5, 31, view.hand_sizes[seat], 14, fill=WHITE, letter_spacing=-1),
        moved(118, 12, SPECIAL_ART[LOST_KEYS.name], scale=0.22) if seat in view.skipping else None,
        moved(119, 12, _TARGET, scale=0.9) if is_target else None,
        box(track, colour("line"), rx=4),
        bar(chain.stack + frozen, colour("paper"), stroke=colour("bad"), stroke_dasharray="3 2")
        if frozen
        else None,
        bar(chain.stack, colour("good"), stroke=colour("good")),
    )


def line_up_frame() -> Area:
    return Area(0, 0, len(CHARACTERS) * _LINE_UP_PITCH, _LINE_UP_PITCH)


def line_up_area(character: Card) -> Area:
    return Area(CHARACTERS.index(character) * _LINE_UP_PITCH, 0, _LINE_UP_PITCH, _LINE_UP_PITCH)


def line_up_picture(chosen: Card) -> Markup:
    """All the characters. The chosen one is large, and framed."""
    return picture(
        line_up_frame(),
        _("Characters. {card} is chosen.", card=card_title(chosen)),
        box(line_up_area(chosen), colour("accent"), rx=11),
        (
            moved(*line_up_area(each).centre, portrait(each), scale=0.31 if each == chosen else 0.27)
            for each in CHARACTERS
        ),
    )
