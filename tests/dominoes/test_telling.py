import copy
import re
from pathlib import Path

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.cards import CARDS, CHARACTERS
from blockplay.dominoes.equipment import standard_deck
from blockplay.dominoes.prepared import prepared
from blockplay.dominoes.sentences import card_help, card_title
from blockplay.games import load
from blockplay.play import Match
from support.dominoes import NAMES, play, stacks

DOCS = Path(__file__).resolve().parents[2] / "docs" / "dominoes.md"


@pytest.fixture(scope="module")
def manual():
    return DOCS.read_text(encoding="utf-8")


def test_a_mined_card_is_named_only_to_its_owner():
    state = play(prepared(["boat", "boat"]), "exchange boat", "mine 2RB")
    told = [DOMINOES.tell(state, NAMES, seat) for seat in (0, 1, None)]
    assert told == [["Ada mines a red-blue 2."], ["Ada mines a card."], ["Ada mines a card."]]


def test_when_the_cards_run_out_just_those_that_were_mined_are_told():
    state = play(prepared(["number-go-up boat", "boat"], pile="2RB"), "play number-go-up", "mine 2RB")
    assert DOMINOES.tell(state, NAMES, 0) == ["Ada mines a red-blue 2."]


def test_the_cards_of_a_pizza_are_known_only_to_the_two_who_swap():
    def seen_by(seat, offer, first, second):
        state, seen = prepared([f"pizza {offer}", f"{first} {second}", "boat"], pile="1YY"), []
        for move in ("play pizza 2", f"offer {offer}", f"take {first}", f"take {second}"):
            state = play(state, move)
            seen += [DOMINOES.view(state, seat), *DOMINOES.tell(state, NAMES, seat)]
        return seen

    for seat in (2, None):
        assert seen_by(seat, "1RR", "2GY", "4RB") == seen_by(seat, "hyper", "1BB", "boat")
    assert seen_by(1, "1RR", "2GY", "4RB")[-2:] == [
        "Ada takes a red-blue 4 from Ben.",
        "Ada hands a double-red 1 to Ben.",
    ]


def test_every_card_has_its_own_name_and_a_line_of_help():
    cards = [*CARDS.values(), *CHARACTERS]
    assert len(set(map(card_title, cards))) == len(cards)
    assert not any("None" in card_help(card) for card in cards)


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


def test_a_whole_game_on_record_with_every_special_card(fixtures):
    match = load(fixtures / "dominoes-game.json")
    assert len({move.card for move in match.moves if move.verb == "play"}) == 8
    assert {"nyet", "pass", "give", "take", "defend", "discard"} < {move.verb for move in match.moves}
    assert stacks(match.state) == [21, 0, 16]
    assert match.story()[-1] == "Ada wins with a stack of 21!"


def test_the_manual_has_the_rules_word_for_word(manual):
    page = re.search(r"^## The rules\n.*?(^### .*?)^## ", manual, re.DOTALL | re.MULTILINE)[1]
    expected = " ".join(
        f"### {title} " + " ".join(f"- {'**Our ruling:** ' * ruling}{text}" for text, ruling in rules)
        for title, rules in DOMINOES.rulebook(standard_deck())
    )
    assert " ".join(page.split()) == expected


def test_the_manual_lists_every_house_rule_with_its_default(manual):
    for rule in DOMINOES.house_rules:
        assert f"| `{rule.name}` | {str(rule.default).lower()} |" in manual


def test_the_manuals_moves_can_be_read(manual):
    moves = re.findall(
        r"^\| `([^`]+)` \|", manual.partition("## Moves")[2].partition("\n## ")[0], re.MULTILINE
    )
    assert len({DOMINOES.parse_move(move).verb for move in moves}) == 14


def test_the_manuals_deck_can_be_played(manual, class_folder):
    (class_folder / "deck.toml").write_text(re.search("```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert len(Match(DOMINOES, NAMES[:2]).state.pile) == 56
