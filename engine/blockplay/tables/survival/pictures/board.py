"""The board, empty for paper or with a game on it."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from blockplay.base.language import _, pgettext
from blockplay.base.text import listed
from blockplay.play.game import Seat
from blockplay.survival.board import ARROWS, LANE_WIDTH, SEATS, Board, Lane, Square
from blockplay.survival.sentences import SQUARE_KINDS, faces_up_to, lane_name
from blockplay.survival.state import Player, State
from blockplay.tables.survival.pictures.pawns import pawn
from blockplay.toolkit.lettering import BOLD, width_of
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.svg import Area, box, label, picture

COLUMN, ROW, LANES_HEIGHT, WAITING_HEIGHT = 80, 66, 112, 34
_GAP = 4
_TEXT, _LEAST_TEXT = 17, 16  # A phone draws the board at 0.7 of its size.
_GROUNDS = {
    "plain": "panel",
    "loss": "bad-wash",
    "start": "good-wash",
    "finish": "good-wash",
    "property": "accent-wash",
    "stake": "accent-wash",
    "halving": "note-wash",
}
# An ink, and an outline about 20 units wide round (0, 0). A lane that a teacher renames has none.
_ICONS = {
    "start": ("good", "M-6-8 9 0-6 8z"),
    "finish": ("good", "M-8-10h2v20h-2zM-6-10h5v4h-5zM4-10h5v4H4zM-1-6h5v4h-5zM-6-2h5v4h-5zM4-2h5v4H4z"),
    "property": ("ink", "M0-10 11 0H7v9H2V2h-4v7h-5V0h-4z"),
    "stake": ("ink", "M-9 4h18v5H-9zM-7-2.5h18v5H-7zM-10-9H8v5h-18z"),
    "halving": ("gold", "M-1.5-9a9 9 0 0 0 0 18zM1.5-6a9 9 0 0 1 0 18z"),
    "farming": ("good", "M-1 11V3Q-12 3-12-7-1-7 0 0 1-11 12-11 12 0 1 2V11z"),
    "hunting": ("gold", "M-5-12Q13 0-5 12L-5 9Q7 0-5-9zM-12-1H7V-4L13 0 7 4V1H-12z"),
    "fishing": ("teal", "M-6 0Q3-13 13 0 3 13-6 0L-13 7V-7zM6-3a1.4 1.4 0 1 0 .1 0z"),
}


def board_frame(board: Board) -> Area:
    return Area(0, 0, board.columns * COLUMN, WAITING_HEIGHT + LANES_HEIGHT + (board.rows - 1) * ROW)


def empty_board(board: Board) -> Markup:
    name = _(
        "The board: three lanes, and a track from {start} to {finish}.",
        start=board.track[0].name,
        finish=board.track[-1].name,
    )
    return picture(board_frame(board), name, _scenery(board))


def board_picture(state: State, names: Sequence[str], before: tuple[Player, ...] = ()) -> Markup:
    """A game on its board. The pawn that has moved walks from where it stood `before`."""
    places = [_whereabouts(state, seat, names[seat]) for seat in SEATS]
    frame = board_frame(state.board)
    house_rules = label(
        frame.width - _GAP,
        WAITING_HEIGHT / 2,
        _("House rules"),
        _TEXT,
        fill=colour("gold"),
        text_anchor="end",
        room=frame.width - 280,
        least=_LEAST_TEXT,
    )
    return picture(
        frame,
        _("The board. {whereabouts}.", whereabouts=listed(places)),
        _scenery(state.board, state.owner, [state.square(seat) for seat in SEATS]),
        house_rules if any(state.rules) else None,
        (_walking_pawn(state, state._replace(players=before or state.players), seat) for seat in SEATS),
    )


def _whereabouts(state: State, seat: Seat, name: str) -> str:
    player = state.players[seat]
    if player.lane is not None:
        lane = lane_name(state.board.lanes[player.lane].name)
        return _(
            "{name} is in the {lane} lane, at arrow {arrow} of {arrows}",
            name=name,
            lane=lane,
            arrow=player.arrows,
            arrows=ARROWS,
        )
    return (
        _("{name} is off the board", name=name)
        if player.step is None
        else _("{name} is on {position}", name=name, position=state.position(seat))
    )


def _scenery(board: Board, owner: Seat | None = None, covered: Collection[Square | None] = ()) -> Markup:
    """A `covered` square has pawns where its caption would be."""

    def drawn(square: Square) -> Markup:
        its_owner = owner if square.kind == "property" else None
        return _square(square, its_owner, [] if square in covered else _caption(square, board.rent, owner))

    road = "L".join("{:g} {:g}".format(*_square_area(square).centre) for square in board.track)
    return join(
        label(
            _GAP,
            WAITING_HEIGHT / 2,
            _("Off the board: 0"),
            _TEXT,
            fill=colour("quiet"),
            text_anchor="start",
            room=174,
            least=_LEAST_TEXT,
        ),
        (_lane(lane, number) for number, lane in enumerate(board.lanes)),
        tag("path", d=f"M{road}", fill="none", stroke=colour("line"), stroke_width=26),
        map(drawn, board.track),
        (_way_mark(here, there) for here, there in pairwise(board.track)),
    )


def _square_area(square: Square) -> Area:
    top = WAITING_HEIGHT + LANES_HEIGHT + (square.row - 1) * ROW
    return Area(square.column * COLUMN, top, COLUMN, ROW).inset(_GAP)


def _lane_area(lane: Lane) -> Area:
    return Area(lane.square.column * COLUMN, WAITING_HEIGHT, LANE_WIDTH * COLUMN, LANES_HEIGHT).inset(_GAP)


def _lane_stop(lane: Lane, arrows: int) -> tuple[float, float]:
    area = _lane_area(lane)
    return area.x + 20 + 37 * arrows, area.y + 62


def _lane(lane: Lane, number: int) -> Markup:
    area = _lane_area(lane)
    left, middle = area.x + 7, area.centre[0]
    stops = (_lane_stop(lane, arrows) for arrows in range(1, ARROWS + 1))
    way_in = _("in: {faces}", faces=listed([str(2 * number + 1), str(2 * number + 2)], "or"))
    way_out, reward = _("out: {faces}", faces=faces_up_to(lane.exit_up_to)), f"+{lane.reward}"
    reward_x = area.x + area.width - 9 - BOLD * width_of(reward, _TEXT)
    return join(
        box(area, colour("panel"), rx=10, stroke=colour("quiet")),
        label(left, area.y + 14, lane.square.name, _TEXT, font_weight=700, text_anchor="start"),
        label(
            middle + 15,
            area.y + 14,
            lane_name(lane.name),
            _TEXT,
            font_weight=700,
            room=108,
            least=_LEAST_TEXT,
        ),
        icon(lane.name, *_lane_stop(lane, 0)),
        label(
            middle, area.y + 34, way_in, _TEXT, fill=colour("quiet"), room=area.width - 14, least=_LEAST_TEXT
        ),
        (
            tag(
                "path",
                d=f"M{x - 15:g} {y - 7:g}h16v-8l16 15-16 15v-8h-16z",
                fill=colour("good-wash"),
                stroke=colour("good"),
                stroke_linejoin="round",
            )
            for x, y in stops
        ),
        label(
            reward_x - 4,
            area.y + 91,
            way_out,
            _TEXT,
            fill=colour("good"),
            text_anchor="end",
            room=reward_x - area.x - 7,
            least=_LEAST_TEXT,
        ),
        label(
            reward_x, area.y + 91, reward, _TEXT, fill=colour("good"), font_weight=700, text_anchor="start"
        ),
    )


def _square(square: Square, owner: Seat | None, caption: Sequence[str]) -> Markup:
    area = _square_area(square)
    ink, thickness = ("quiet", 1.0) if owner is None else (SERIES[owner], 3.5)
    top = area.y + 51.5 - 9.5 * len(caption)
    return join(
        box(area, colour(_GROUNDS[square.kind]), rx=9, stroke=colour(ink), stroke_width=thickness),
        label(area.x + 5, area.y + 13, square.name, _TEXT, font_weight=700, text_anchor="start"),
        _sign(square, area.x + area.width - 15, area.y + 14),
        (
            label(area.centre[0], top + 15 * number, line, _TEXT, room=area.width - 4, least=_LEAST_TEXT)
            for number, line in enumerate(caption)
        ),
    )


def _sign(square: Square, x: float, y: float) -> Content:
    if square.kind == "loss":
        return label(x + 11, y, f"−{square.cost}", 20, fill=colour("bad"), font_weight=700, text_anchor="end")
    return icon(square.kind, x, y)


def icon(name: str, x: float, y: float) -> Content:
    if name not in _ICONS:
        return None
    ink, outline = _ICONS[name]
    return tag("path", d=outline, fill=colour(ink), fill_rule="evenodd", transform=f"translate({x:g} {y:g})")


def _caption(square: Square, rent: int, owner: Seat | None) -> list[str]:
    price = _("price {tokens}", tokens=square.cost)
    if square.kind == "property":
        return [price if owner is None else _("seat {seat}", seat=owner + 1), _("rent {tokens}", tokens=rent)]
    if square.kind in ("plain", "loss"):
        return []
    role = pgettext("square", SQUARE_KINDS[square.kind])
    return [role, price] if square.kind == "stake" else [role]


def _way_mark(here: Square, there: Square) -> Markup:
    (x1, y1), (x2, y2) = _square_area(here).centre, _square_area(there).centre
    angle = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[
        there.column - here.column, there.row - here.row
    ]
    place = f"translate({(x1 + x2) / 2:g} {(y1 + y2) / 2:g}) rotate({angle})"
    return tag("path", d="M-4-6 5 0-4 6z", fill=colour("ink"), transform=place)


def _pawn_place(state: State, seat: Seat) -> tuple[float, float]:
    """Pawns that share a square stand side by side."""
    player = state.players[seat]
    if player.step is not None:
        area = _square_area(state.board.track[player.step])
        sharing = [other for other in SEATS if state.players[other].step == player.step]
        return area.centre[0] + 25 * (sharing.index(seat) - (len(sharing) - 1) / 2), area.y + 41
    if player.lane is None:
        return 195 + 32 * seat, WAITING_HEIGHT / 2
    x, y = _lane_stop(state.board.lanes[player.lane], player.arrows)
    sharing = [
        other
        for other in SEATS
        if (state.players[other].lane, state.players[other].arrows) == (player.lane, player.arrows)
    ]
    shift = sharing.index(seat) - (len(sharing) - 1) / 2
    return x + 14 * shift, y + 10 * shift


def _walking_pawn(state: State, before: State, seat: Seat) -> Markup:
    """It is drawn where it ends. Each step is a group that holds it back until that step's turn."""
    start, end = _pawn_place(before, seat), _pawn_place(state, seat)
    drawn = pawn(*end, seat, _TEXT / 15)
    if start == end:
        return drawn
    stops = [start, *_stops_between(state, before.players[seat], state.players[seat]), end]
    for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(stops)):
        style = f"--from:{x - next_x:g}px {y - next_y:g}px;--step:{number}"
        drawn = tag("g", drawn, class_="bp-step", style=style)
    return drawn


def _stops_between(state: State, was: Player, now: Player) -> list[tuple[float, float]]:
    board = state.board
    if now.lane is not None:
        return [_lane_stop(board.lanes[now.lane], arrows) for arrows in range(was.arrows + 1, now.arrows)]
    if was.step is None:
        return []
    end = now.step
    if end is None:  # It walks to where it went broke, and leaves the board from there.
        place = next(event.place for event in reversed(state.events) if event.place)
        end = [square.name for square in board.track].index(place) + 1
    centres = (_square_area(square).centre for square in board.track[was.step + 1 : end])
    return [(x, y + 12) for x, y in centres]
