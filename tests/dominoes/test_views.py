import copy

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import prepared


def test_a_copy_of_a_state_equals_it():
    state = prepared(["2RB nyet", "boat"], ["1RR 0,0 1,0 attack-R"])
    assert copy.deepcopy(state) == state


def test_the_moves_of_a_turn_read_like_a_tuple():
    moves = DOMINOES.legal_moves(prepared(["2RB 1GG boat", "boat"]))
    listed = tuple(moves)
    assert tuple(moves[index] for index in range(-len(moves), len(moves))) == listed * 2
    assert (moves, moves[2:5], repr(moves)) == (listed, listed[2:5], repr(listed))


def test_the_position_as_data():
    state = prepared(["attack-G", "lost-keys"], ["2RB 1,0 0,0 attack-R"], pile="1RB", discard="nyet")
    position = DOMINOES.position(state)
    assert position | {"players": position["players"][:1]} == {
        "over": False,
        "winner": None,
        "pile": ["1RB"],
        "discard": ["nyet"],
        "in_play": [],
        "players": [
            {
                "hand": ["attack-G"],
                "stack": 0,
                "chain": [
                    {"card": "satoshi", "cells": [[-2, 0], [-1, 0]], "attack": None},
                    {"card": "2RB", "cells": [[1, 0], [0, 0]], "attack": "attack-R"},
                ],
            }
        ],
    }
