"""A board as the data of board.toml, and back."""

import re
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from blockplay.base.fields import Fields
from blockplay.base.reading import read_toml
from blockplay.base.text import clean_name, quoted
from blockplay.play.game import Equipment
from blockplay.survival.board import FACES, LANE_WIDTH, Board, Lane, Square, SquareKind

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
            losses.refuse(f"write the loss on {quoted(name)} without a minus sign.")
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
        fields.refuse(f'{quoted(typed)} is not a square. Write a column\'s letter and a row, such as "B2".')
    square = Square(found[0], column=ascii_uppercase.index(found[1]), row=int(found[2]) - 1)
    if square.column >= MAX_COLUMNS or square.row >= MAX_ROWS:
        corner = f"{ascii_uppercase[MAX_COLUMNS - 1]}{MAX_ROWS}"
        fields.refuse(f"{square.name} is outside the largest board, which runs from A1 to {corner}.")
    return square


def _track(fields: Fields) -> dict[str, Square]:
    names = fields.texts("track", MAX_COLUMNS * (MAX_ROWS - 1))
    here = Fields({}, f'{fields.where}, "track"', None)
    squares = [_square(here, name) for name in names]
    if len(squares) < 2:
        here.refuse("it needs at least two squares, a start and a finish.")
    track: dict[str, Square] = {}
    for square in squares:
        if square.row == 0:
            here.refuse(f"{square.name} is in row 1, which is kept for the lanes.")
        if square.name in track:
            here.refuse(f"{square.name} appears twice.")
        track[square.name] = square
    for before, after in pairwise(squares):
        if abs(before.column - after.column) + abs(before.row - after.row) != 1:
            here.refuse(f"{after.name} comes after {before.name}, and they do not share a side.")
    _mark(track, here, names[0], "start")
    _mark(track, here, names[-1], "finish")
    return track


def _mark(track: dict[str, Square], fields: Fields, typed: str, kind: SquareKind, cost: int = 0) -> None:
    name = _square(fields, typed).name
    if name not in track:
        fields.refuse(f"{name} is not on the track.")
    if track[name].kind != "plain":
        fields.refuse(f"{name} is already the {track[name].kind} square. A square can do one thing only.")
    track[name] = track[name]._replace(kind=kind, cost=cost)


def _lanes(fields: Fields) -> tuple[Lane, ...]:
    entries = fields.items("lane", 100)
    if len(entries) != LANES:
        fields.refuse(f"a board needs exactly {LANES} lanes, not {len(entries)}.")
    lanes = tuple(
        _lane(Fields(entry, f"{fields.where}, lane {number}", Lane._fields))
        for number, entry in enumerate(entries, 1)
    )
    for one, other in combinations(lanes, 2):
        if abs(one.square.column - other.square.column) < LANE_WIDTH:
            fields.refuse(
                f"the lanes on {one.square.name} and {other.square.name} overlap. "
                f"A lane is {LANE_WIDTH} squares wide."
            )
    return lanes


def _lane(fields: Fields) -> Lane:
    with fields.blame('"name"'):
        name = clean_name(fields.text("name"))
    if len(name) > MAX_LANE_NAME:
        fields.refuse(f'"name" can have {MAX_LANE_NAME} characters at most.')
    square = _square(fields, fields.text("square"))
    if square.row != 0:
        fields.refuse(f"a lane belongs in row 1, and {square.name} is not there.")
    if square.column + LANE_WIDTH > MAX_COLUMNS:
        fields.refuse(f"a lane is {LANE_WIDTH} squares wide, so it does not fit on {square.name}.")
    return Lane(
        name=name,
        square=square,
        reward=fields.whole("reward", 1, MAX_TOKENS),
        exit_up_to=fields.whole("exit_up_to", 1, FACES[-1]),
    )


BOARD = Equipment("board", standard=standard_board, from_data=board_from_data, to_data=board_to_data)
