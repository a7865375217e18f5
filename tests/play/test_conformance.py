"""What must hold in every game, checked on seeded games between random bots."""

import copy
import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from blockplay import IllegalMove
from blockplay.games import GAMES
from blockplay.play import CHANCE, Match
from blockplay.play.save_format import match_from_data, match_to_data

TABLES = [
    ("dominoes", 2, ()),
    ("dominoes", 3, (("always_ask", True), ("hyper_needs_target", True))),
    ("dominoes", 6, (("target", 11), ("nyet_on_nyet", False))),
    ("survival", 3, ()),
    ("survival", 3, (("passing_counts", True), ("exact_finish", True), ("failed_exit_cost", 3))),
    ("survival", 3, (("arrow_per_turn", True), ("halve_once", True))),
]
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 9))]


@cache
def played(table, seed):
    name, players, rules = table
    game = GAMES[name]
    names = [f"Player {seat + 1}" for seat in range(players)]
    match = Match(game, names, seed=seed, rules=dict(rules), equipment=game.equipment.standard())
    match.finish([game.bots["random"]] * players)
    return match


@pytest.fixture(params=SEEDS)
def seed(request):
    return request.param


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}-{len(table[2])}")
def match(request, seed):
    return played(request.param, seed)


@pytest.fixture(params=TABLES[:3], ids=lambda table: f"{table[1]}-players")
def card_match(request, seed):
    return played(request.param, seed)


def options(game, state):
    return game.chances(state) if game.to_act(state) == CHANCE else game.legal_moves(state)


def sample(match, count=40):
    return Random(match.seed).sample(match.states[:-1], min(count, len(match.moves)))


def test_every_game_ends_and_then_refuses_all_moves(match):
    game, end = match.game, match.state
    assert game.outcome(end) is not None
    assert game.to_act(end) is None
    assert not game.legal_moves(end) and not game.chances(end)
    assert all(game.outcome(state) is None for state in match.states[:-1])
    for move in [*match.moves[-20:], game.parse_move("call")]:
        with pytest.raises(IllegalMove):
            game.apply(end, move)


def test_every_legal_move_applies_and_its_notation_round_trips(match):
    game = match.game
    for state in sample(match):
        assert options(game, state)
        for move in set(options(game, state)):
            assert game.apply(state, move) != state
            assert game.parse_move(str(move)) == move


def test_only_the_seat_to_act_is_offered_moves(match):
    game = match.game
    for state in sample(match):
        for seat in [*range(len(match.players)), None]:
            expected = game.legal_moves(state) if seat == game.to_act(state) else []
            assert list(game.view(state, seat).moves) == list(expected)


def test_a_refused_move_says_why_and_changes_nothing(match):
    game, whims, refusals = match.game, Random(match.seed), 0
    for state in sample(match, 15):
        before = copy.deepcopy(game.position(state)), list(options(game, state))
        for move in whims.sample(match.moves, 30):
            try:
                game.apply(state, move)
            except IllegalMove as error:
                refusals += 1
                assert move not in before[1]
                assert len(str(error).split()) >= 3
        assert (game.position(state), list(options(game, state))) == before
    assert refusals > 50


def test_a_game_can_be_called_at_any_moment(match):
    game = match.game
    for state in sample(match):
        assert "call" not in map(str, options(game, state))
        assert game.outcome(game.apply(state, game.parse_move("call"))).called


def test_a_replay_equals_its_game_whatever_the_seed(match):
    data = json.loads(json.dumps(match_to_data(match))) | {"seed": 999}
    replayed = match_from_data(data, "a save", GAMES)
    assert replayed.states == match.states
    assert replayed.story() == match.story() != []


def all_cards(position):
    links = [link for player in position["players"] for link in player["chain"][1:]]
    return Counter(
        position["pile"]
        + position["discard"]
        + position["in_play"]
        + [card for player in position["players"] for card in player["hand"]]
        + [card for link in links for card in (link["card"], link["attack"]) if card]
    )


def test_cards_are_conserved(card_match):
    deck, *later = (all_cards(card_match.game.position(state)) for state in card_match.states)
    assert deck.total() == 151
    assert all(cards == deck for cards in later)


def test_a_view_holds_no_hidden_card(card_match):
    """Had a rival drawn any other card, or been dealt it, this seat would see and hear just the same."""
    game, names, draws = card_match.game, card_match.players, 0
    for state in sample(card_match, 120):
        if game.to_act(state) != CHANCE or not str(game.chances(state)[0]).startswith("mine"):
            continue
        worlds = [game.apply(state, move) for move in list(dict.fromkeys(game.chances(state)))[::5]]
        hands = zip(game.position(state)["players"], game.position(worlds[0])["players"], strict=True)
        for seat, (before, after) in enumerate(hands):
            if before["hand"] == after["hand"]:
                draws += 1
                assert all(game.view(world, seat) == game.view(worlds[0], seat) for world in worlds)
                assert len({tuple(game.tell(world, names, seat)) for world in worlds}) == 1
        assert all(game.view(world, None) == game.view(worlds[0], None) for world in worlds)
    assert draws > 5
