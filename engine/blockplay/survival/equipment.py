"""A board as the data of board.toml, and back."""

import re
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from blockplay.base.fields import Fields
from blockplay.base.language import _, pgettext
from blockplay.base.reading import read_toml
from blockplay.base.text import clean_name, quoted
from blockplay.play.game import Equipment
from blockplay.survival.board import FACES, LANE_WIDTH, Board, Lane, Square, SquareKind
from blockplay.survival.sentences import SQUARE_KINDS

FORMAT = 1
LANES = 3
MAX_COLUMNS = MAX_ROWS = 12
MAX_TOKENS = 999
MAX_LANE_NAME = 16

_SPECIAL_KEYS: dict[SquareKind, list[str]] = {
    "property": ["square", "price", "rent"],
    "stake": ["square", "price"],
    "halving": ["square"],
}


@cache
def standard_board() -> Board:
    path = Path(__file__).with_name("board.toml")
    return board_from_data(read_toml(path), str(path))


def board_from_data(data: object, where: str) -> Board:
    fields = Fields(data, where, ["format", "track", "lane", "losses", *_SPECIAL_KEYS], version=FORMAT)
    track = _track(fields)
    rent = 0
    for kind, keys in _SPECIAL_KEYS.items():
        if kind in fields:
            special = fields.table(kind, keys)
            price = special.whole("price", 1, MAX_TOKENS) if "price" in keys else 0
            _mark(track, special, special.text("square"), kind, price)
            if "rent" in keys:
                rent = special.whole("rent", 1, MAX_TOKENS)
    losses = fields.table("losses", None)
    for name in losses:
        if type(losses.raw(name)) is int and losses.raw(name) < 0:
            losses.refuse(_("write the loss on {name} without a minus sign.", name=quoted(name)))
        _mark(track, losses, name, "loss", losses.whole(name, 1, MAX_TOKENS))
    return Board(lanes=_lanes(fields), track=tuple(track.values()), rent=rent)


def board_to_data(board: Board) -> dict[str, Any]:
    data: dict[str, Any] = {
        "format": FORMAT,
        "track": [square.name for square in board.track],
        "lane": [lane._asdict() | {"square": lane.square.name} for lane in board.lanes],
        "losses": {square.name: square.cost for square in board.track if square.kind == "loss"},
    }
    for kind, keys in _SPECIAL_KEYS.items():
        if square := board.find(kind):
            values = {"square": square.name, "price": square.cost, "rent": board.rent}
            data[kind] = {key: values[key] for key in keys}
    return data


def _square(fields: Fields, typed: str) -> Square:
    found = re.fullmatch(r"([A-Z])([1-9][0-9]?)", typed.strip().upper())
    if not found:
        fields.refuse(
            _(
                '{typed} is not a square. Write a column\'s letter and a row, such as "B2".',
                typed=quoted(typed),
            )
        )
    square = Square(found[0], column=ascii_uppercase.index(found[1]), row=int(found[2]) - 1)
    if square.column >= MAX_COLUMNS or square.row >= MAX_ROWS:
        corner = f"{ascii_uppercase[MAX_COLUMNS - 1]}{MAX_ROWS}"
        fields.refuse(
            _(
                "{square} is outside the largest board, which runs from A1 to {corner}.",
                square=square.name,
                corner=corner,
            )
        )
    return square


def _track(fields: Fields) -> dict[str, Square]:
    names = fields.texts("track", MAX_COLUMNS * (MAX_ROWS - 1))
    here = Fields({}, f'{fields.where}, "track"', None)
    squares = [_square(here, name) for name in names]
    if len(squares) < 2:
        here.refuse(_("it needs at least two squares, a start and a finish."))
    track: dict[str, Square] = {}
    for square in squares:
        if square.row == 0:
            here.refuse(_("{square} is in row 1, which is kept for the lanes.", square=square.name))
        if square.name in track:
            here.refuse(_("{square} appears twice.", square=square.name))
        track[square.name] = square
    for before, after in pairwise(squares):
        if abs(before.column - after.column) + abs(before.row - after.row) != 1:
            here.refuse(
                _(
                    "{after} comes after {before}, and they do not share a side.",
                    after=after.name,
                    before=before.name,
                )
            )
    _mark(track, here, names[0], "start")
    _mark(track, here, names[-1], "finish")
    return track


def _mark(track: dict[str, Square], fields: Fields, typed: str, kind: SquareKind, cost: int = 0) -> None:
    name = _square(fields, typed).name
    if name not in track:
        fields.refuse(_("{name} is not on the track.", name=name))
    if track[name].kind != "plain":
        role = pgettext("square", SQUARE_KINDS[track[name].kind])
        fields.refuse(
            _("{name} is already the {role} square. A square can do one thing only.", name=name, role=role)
        )
    track[name] = track[name]._replace(kind=kind, cost=cost)


def _lanes(fields: Fields) -> tuple[Lane, ...]:
    entries = fields.items("lane", 100)
    if len(entries) != LANES:
        fields.refuse(_("a board needs exactly {lanes} lanes, not {found}.", lanes=LANES, found=len(entries)))
    lanes = tuple(
        _lane(Fields(entry, _("{file}, lane {number}", file=fields.where, number=number), Lane._fields))
        for number, entry in enumerate(entries, 1)
    )
    for one, other in combinations(lanes, 2):
        if abs(one.square.column - other.square.column) < LANE_WIDTH:
            fields.refuse(
                _(
                    "the lanes on {one} and {other} overlap. A lane is {width} squares wide.",
                    one=one.square.name,
                    other=other.square.name,
                    width=LANE_WIDTH,
                )
            )
    return lanes


def _lane(fields: Fields) -> Lane:
    with fields.blame('"name"'):
        name = clean_name(fields.text("name"))
    if len(name) > MAX_LANE_NAME:
        fields.refuse(_('"name" can have {most} characters at most.', most=MAX_LANE_NAME))
    square = _square(fields, fields.text("square"))
    if square.row != 0:
        fields.refuse(_("a lane belongs in row 1, and {square} is not there.", square=square.name))
    if square.column + LANE_WIDTH > MAX_COLUMNS:
        fields.refuse(
            _(
                "a lane is {width} squares wide, so it does not fit on {square}.",
                width=LANE_WIDTH,
                square=square.name,
            )
        )
    return Lane(
        name=name,
        square=square,
        reward=fields.whole("reward", 1, MAX_TOKENS),
        exit_up_to=fields.whole("exit_up_to", 1, FACES[-1]),
    )


BOARD = Equipment("board", standard=standard_board, from_data=board_from_data, to_data=board_to_data)
