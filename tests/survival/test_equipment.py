import json
from random import Random

import pytest

from blockplay.base.errors import BadFile, NewerFormat
from blockplay.base.reading import read_toml
from blockplay.play.save_format import match_from_data, match_to_data
from blockplay.survival import SURVIVAL, make_bot
from blockplay.survival.equipment import board_from_data, board_to_data, standard_board
from support.survival import moment, new_match, play, standing


def changed(**changes):
    return board_from_data(board_to_data(standard_board()) | changes, "board.toml")


def lanes(**first):
    one, *others = board_to_data(standard_board())["lane"]
    return [one | first, *others]


def test_the_kits_board():
    board = standard_board()
    assert (board.columns, board.rows, board.last_step, board.rent) == (6, 7, 35, 2)
    specials = [board.find(kind) for kind in ("start", "property", "stake", "halving", "finish")]
    assert [(square.name, square.column, square.row, square.cost) for square in specials] == [
        ("A2", 0, 1, 0),
        ("B2", 1, 1, 3),
        ("F2", 5, 1, 2),
        ("B5", 1, 4, 0),
        ("A7", 0, 6, 0),
    ]
    assert changed() == board


def test_a_format_1_board_in_the_class_folder_is_played_and_travels_in_the_save(fixtures, class_folder):
    path = class_folder / "board.toml"
    path.write_bytes((fixtures / "board.toml").read_bytes())
    match = new_match(seed=4, passing_counts=True)
    match.finish([make_bot("greedy")] * 3)
    assert [lane.name for lane in match.equipment.lanes] == ["baking", "gardening", "busking"]
    assert standing(match.state, match.outcome.winner + 1).startswith("F4")
    path.unlink()
    data = json.loads(json.dumps(match_to_data(match)))
    assert match_from_data(data, "save", {"survival": SURVIVAL}).state == match.state


def test_property_stake_and_halving_may_be_left_out():
    board = changed(property=None, stake=None, halving=None)
    assert standing(play(moment("A2 9", board=board), "roll 1")) == "B2 9"
    text = " ".join(rule.text for section in SURVIVAL.rulebook(board) for rule in section.rules)
    assert not any(square in text for square in ("B2", "F2", "B5"))
    assert board_from_data(board_to_data(board), "again") == board


def test_squares_may_be_typed_in_any_case():
    assert changed(halving={"Square": " b5 "}) == standard_board()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"track": ["A2"]}, '"track": it needs at least two squares'),
        ({"track": ["A2", "B3"]}, "B3 comes after A2, and they do not share a side"),
        ({"track": ["A2", "B2", "A2"]}, "A2 appears twice"),
        ({"track": ["A1", "A2"]}, "A1 is in row 1"),
        ({"track": ["A2", "2B"]}, '"2B" is not a square'),
        ({"track": ["L12", "L13"]}, "L13 is outside the largest board"),
        ({"track": ["A2"] * 133}, "the limit is 132"),
        ({"losses": {"G2": 1}}, '"losses": G2 is not on the track'),
        ({"losses": {"B2": 1}}, "B2 is already the property square"),
        ({"losses": {"A7": 1}}, "A7 is already the finish square"),
        ({"losses": {"C2": 1, "c2": 2}}, "C2 is already the loss square"),
        ({"losses": {"C2": -2}}, "without a minus sign"),
        ({"losses": {"C2": 0.1}}, '"C2" should be a whole number'),
        ({"stake": {"square": "F2", "prize": 2}}, 'Did you mean "price"'),
        ({"property": {"square": "B2", "price": 3}}, '"property": "rent" is missing'),
        ({"lane": lanes()[:2]}, "exactly 3 lanes, not 2"),
        ({"lane": lanes(square="B1")}, "the lanes on B1 and C1 overlap"),
        ({"lane": lanes(square="H2")}, "lane 1: a lane belongs in row 1"),
        ({"lane": lanes(square="L1")}, "does not fit on L1"),
        ({"lane": lanes(exit_up_to=0)}, 'lane 1: "exit_up_to" should be from 1 to 6'),
        ({"lane": lanes(reward=0)}, '"reward" should be from 1 to 999'),
        ({"lane": lanes(name=" ")}, 'lane 1: "name": A name cannot be empty'),
        ({"lane": lanes(name="x" * 17)}, "16 characters at most"),
    ],
)
def test_a_wrong_board_is_refused_with_the_entry_and_the_reason(changes, message):
    with pytest.raises(BadFile, match=rf"^board\.toml.*{message}"):
        changed(**changes)


def test_a_board_from_a_later_release_says_so():
    with pytest.raises(NewerFormat):
        changed(format=2, ladders=[])


@pytest.mark.slow
def test_a_mangled_board_is_refused_or_else_can_be_played(fixtures):
    whims, played = Random(1), 0
    junk = [None, 0, 1, 6, -1, 10**40, 0.5, True, "", "C2", "c3", "G1", "ß2", "A٢", "{name}", [], {}, ["A2"]]
    for seed in range(3000):
        data = holder = read_toml(fixtures / "board.toml")
        while True:
            key = whims.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or whims.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = whims.choice(junk)
        try:
            board = board_from_data(data, "board.toml")
        except BadFile:
            continue
        match = new_match(board, seed=seed, passing_counts=True)
        match.finish([make_bot("random")] * 3)
        played += bool(match.story() and SURVIVAL.rulebook(board))
    assert played > 50
