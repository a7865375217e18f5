from collections import Counter

import pytest

from blockplay import BadInput, IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.play import CHANCE, Match, simulate
from blockplay.play.dice import luck
from blockplay.play.simulation import Tournament
from blockplay.survival import SURVIVAL, Move

THREE = ["Ada", "Ben", "Cleo"]


def test_luck_is_splitmix64_so_that_a_saved_seed_means_the_same_everywhere():
    assert [luck(0, 0), luck(0, 1)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_the_die_is_fair():
    faces = Counter(luck(7, counter) % 6 for counter in range(6000))
    assert all(900 < faces[face] < 1100 for face in range(6))


def test_undo_cannot_be_used_to_roll_again():
    match = Match(SURVIVAL, THREE, seed=5)
    match.play_chance()
    rolls = list(match.moves)
    for _ in rolls:
        match.undo()
    match.play_chance()
    assert match.moves == rolls


def test_redo_makes_undone_moves_again_until_a_new_move_is_made():
    match = Match(SURVIVAL, THREE)
    for move in ["roll 1", "roll 3"]:
        match.play(move)
    end = match.state
    match.undo(), match.undo(), match.redo(), match.redo()
    assert match.state == end
    match.undo()
    match.play("roll 6")
    with pytest.raises(IllegalMove, match="no move to make again"):
        match.redo()


def test_a_refused_move_keeps_what_could_be_redone():
    match = Match(SURVIVAL, THREE)
    match.play("roll 1")
    match.undo()
    with pytest.raises(IllegalMove):
        match.play("buy")
    assert (match.moves, list(map(str, match.undone))) == ([], ["roll 1"])


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (["Ada"], {}, "2 to 6 players, not 1"),
        ("Ada", {}, "as a list"),
        ([1, 2], {}, "A name must be text"),
        (["Ada", "Ben"], {"seed": True}, "A seed is a whole number"),
        (["Ada", " "], {}, "cannot be empty"),
        (["Ada", "B" * 41], {}, "40 characters at most"),
        (["Ada", "Ben"], {"seed": -1}, "A seed is a whole number"),
        (["Ada", "Ben"], {"rules": {"targt": 5}}, 'Did you mean "target"'),
        (["Ada", "Ben"], {"rules": {"always_ask": 1}}, "true or false"),
    ],
)
def test_a_wrong_set_up_is_refused(players, options, reason):
    with pytest.raises(BadInput, match=reason):
        Match(DOMINOES, players, **options)


def test_a_tournament_rotates_the_seats_and_credits_the_bot():
    tournament = Tournament(SURVIVAL, ["greedy", "random", "random"], seed=3)
    matches = list(tournament.play(6))
    assert [match.players[0] for match in matches[:4]] == ["greedy 1", "random 2", "random 3", "greedy 1"]
    winners = Counter(match.players[match.outcome.winner] for match in matches)
    assert tournament.tally.wins == [winners[name] for name in matches[0].players]


def test_the_same_seed_gives_the_same_games_and_another_does_not():
    first, again, other = (simulate(DOMINOES, ["random", "random"], 2, seed=seed) for seed in (1, 1, 2))
    assert first.decisions == again.decisions != other.decisions


def test_chance_has_no_hand_to_show_and_no_bot_moves_for_it():
    match = Match(DOMINOES, THREE, seed=1)
    match.play_chance()
    match.play("end")
    match.play(match.view(0).moves[0])
    assert match.to_act == CHANCE and match.view(CHANCE).hand == ()
    with pytest.raises(IllegalMove, match="No seat is to move"):
        match.bot_move(DOMINOES.bots["random"])
    with pytest.raises(BadInput, match="seats go from 0 to 2"):
        match.view(3)


@pytest.mark.parametrize(
    ("game", "bots", "games", "seed", "reason"),
    [
        ("survival", ["random"] * 3, 1, 0, "not a game"),
        (DOMINOES, "random", 1, 0, "as a list"),
        (DOMINOES, [1, 2], 1, 0, "A bot is a function"),
        (DOMINOES, ["random"] * 2, -1, 0, "number of games"),
        (DOMINOES, ["random"] * 2, 1e3, 0, "number of games"),
        (DOMINOES, ["random"] * 2, 1, "7", "A seed is a whole number"),
        (SURVIVAL, [lambda view, chance: None] * 3, 1, 0, "A bot must return"),
        (SURVIVAL, [lambda view, chance: Move("block", 3, "text")] * 3, 1, 0, "A bot must return"),
        (SURVIVAL, [lambda view, chance: Move("block", text="\ud83d")] * 3, 1, 0, "half of a character"),
    ],
)
def test_a_wrong_simulation_is_refused(game, bots, games, seed, reason):
    with pytest.raises(BadInput, match=reason):
        simulate(game, bots, games, seed=seed)
