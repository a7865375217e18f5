"""Two games that differ only in cards that a seat has not seen give it the very same snapshots."""

from collections import Counter
from random import Random

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.cards import NYET
from blockplay.dominoes.moves import Move
from blockplay.dominoes.prepared import cards_from, prepared, prepared_game
from blockplay.play import CHANCE, Match
from support.authority import authority_of
from support.dominoes import NAMES

SEATINGS = [
    ("person", "person"),
    ("person", "greedy"),
    ("greedy", "person", "person"),
    ("greedy", "greedy", "person", "greedy"),
]


def new_match(players, seed, deck=None):
    return Match(DOMINOES, NAMES[:players], seed=seed, rules={"always_ask": True}, equipment=deck)


def random_start(players, whims):
    """Some way into a game. Special cards come first, for they move cards from hand to hand."""
    match = new_match(players, seed=whims.randrange(1000))
    for _ in range(whims.randrange(5, 45)):
        match.play_chance()
        if match.outcome:
            break
        moves = match.view(match.to_act).moves
        specials = [move for move in moves if move.verb in ("play", "attack")]
        match.play(whims.choice(specials if specials and whims.random() < 0.7 else moves))
    return match


def with_other_secrets(match, viewer, whims):
    """The same moves, but the viewer's rivals mined other cards wherever they have yet to show them."""
    unseen = [Counter(hand) for hand in match.state.hands]
    spare = list(match.state.pile.cards())
    whims.shuffle(spare)
    spare.sort(key=lambda card: card is NYET)  # Who holds one is the secret that the table acts on.
    moves = list(match.moves)
    for index in reversed(range(len(moves))):
        move, before = moves[index], match.states[index]
        if move.verb == "mine" and (seat := before.steps[-1].seat) != viewer and unseen[seat][move.card] > 0:
            unseen[seat][move.card] -= 1
            moves[index] = Move("mine", spare.pop())
        # A card that came to a hand in another way cannot be told from its like, so those stay as they are.
        kept = [event.cards[0] for event in match.states[index + 1].events if event.kind == "kept"]
        for card in [move.card] if move.verb in ("take", "offer") else kept:
            for cards in unseen:
                del cards[card]
    twin = new_match(len(match.players), seed=match.seed + 1)
    for move in moves:
        twin.play(move)
    return twin


def two_games(players, viewer, whims):
    """They do differ: a start in which the rivals hold no secret is passed over."""
    for _ in range(20):
        match = random_start(players, whims)
        twin = with_other_secrets(match, viewer, whims)
        if twin.state.hands != match.state.hands:
            return match, twin
    raise AssertionError("no rival ever held a secret")


def all_snapshots(match, seats, viewer):
    authority = authority_of(match, seats)
    steps = authority.snapshot(viewer, steps_back=0)["history_steps"]
    return [authority.snapshot(viewer, back) for back in (None, *range(0, steps + 1, 4))]


@pytest.mark.parametrize(
    "seed", [*range(24), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(24, 120))]
)
def test_a_seat_cannot_tell_two_games_apart_by_the_cards_it_has_not_seen(seed):
    whims, seats = Random(seed), SEATINGS[seed % len(SEATINGS)]
    for viewer in (None, *range(len(seats))):
        match, twin = two_games(len(seats), viewer, whims)
        assert all_snapshots(twin, seats, viewer) == all_snapshots(match, seats, viewer)
        [rival, *_] = (seat for seat, hand in enumerate(twin.state.hands) if hand != match.state.hands[seat])
        assert authority_of(twin, seats).snapshot(rival) != authority_of(match, seats).snapshot(rival)


def dealt(*hands, then=()):
    """Each hand is filled up with 1RB. Ada then mines one more."""
    match = new_match(
        len(hands), seed=0, deck=cards_from("1RB " * 21 + "2BG 2RG 2RY 1GY 2BY 1BG boat nyet pizza")
    )
    for hand in hands:
        for card in [*hand.split(), *["1RB"] * 7][:7]:
            match.play(f"mine {card}")
    for move in ("mine 2BG", *then):
        match.play(move)
    return match


def test_only_a_lone_person_is_told_that_they_need_not_answer():
    games = [dealt("boat", hand, then=["play boat"]) for hand in ("nyet", "2RG")]
    holding, lacking = (authority_of(match, ["greedy", "person"]) for match in games)
    assert (holding.snapshot(1)["waits_for"], lacking.snapshot(1)["waits_for"]) == ([1], [])
    assert [holding.snapshot(seat) for seat in (0, None)] == [lacking.snapshot(seat) for seat in (0, None)]


def test_a_third_seat_does_not_see_the_cards_that_a_pizza_swaps():
    def swap(given, taken):
        moves = ["play pizza 2", "pass", f"offer {given}", f"take {taken}", "take 1RB"]
        return authority_of(dealt("pizza 2RY 1GY", "2BY 1BG", "", then=moves), ["person"] * 3)

    one, other = swap("2RY", "2BY"), swap("1GY", "1BG")
    assert one.match.to_act != CHANCE
    assert [one.snapshot(seat) == other.snapshot(seat) for seat in (0, 1, 2, None)] == [
        False,
        False,
        True,
        True,
    ]


def test_a_rival_does_not_see_the_cards_that_fill_an_empty_hand():
    def refilled(card):
        match = Match(
            prepared_game(prepared(["1RB", "2RG"], pile=f"{card} " * 9, always_ask=True)), NAMES[:2]
        )
        match.play("place 1RB 0,0 1,0")
        match.play_chance()
        return authority_of(match, ["person"] * 2)

    one, other = refilled("nyet"), refilled("1GY")
    assert [one.snapshot(seat) == other.snapshot(seat) for seat in (0, 1, None)] == [False, True, True]
