"""What the set-up screen's house rules promise, as the people at a table meet it."""

from itertools import product
from statistics import median

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.play.game import CHANCE
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import mistakes
from blockplay.survival.example import LESSON_RULES
from blockplay.survival.moving import square_underfoot
from blockplay.survival.state import Phase
from support.authority import let_bots_move, running, send
from support.survival import right_text

GAMES = 20
SEATINGS = [seats for seats in product(["person", "greedy"], repeat=3) if "person" in seats]


def played(seats, seed, rules=LESSON_RULES, **options):
    """The states of a game in which people always buy, and never slip."""
    table = running(SURVIVAL, *seats, seed=seed, rules=rules, **{"early_slip": True} | options)
    match = table.match
    while not match.outcome:
        state = match.state
        roll = str(match.chance_move()) if options.get("own_dice") and match.to_act == CHANCE else "roll"
        moves = {Phase.BUY: "buy", Phase.WRITE: f"block {right_text(state)}", Phase.CHECK: "accept"}
        send(table, table.dealer.waits_for(state, None)[0], moves.get(state.phase, roll))
        let_bots_move(table)
    return match.states


def slips_met(states, seat):
    checked = (state for state in states if state.phase is Phase.CHECK and state.seat == seat)
    return [state.round for state in checked if mistakes(state.claims[0].text, state.right_values)]


def shows_it_all(states, seats):
    """Each person is offered stake. With a bot at the table, each also has a wrong block to check."""
    people = {seat for seat, kind in enumerate(seats) if kind == "person"}
    offers = (state for state in states if state.phase is Phase.BUY)
    offered_stake = {state.seat for state in offers if square_underfoot(state).kind == "stake"}
    meets_slips = "greedy" not in seats or all(slips_met(states, seat) for seat in people)
    return states[-1].reward < 1 and people <= offered_stake and meets_slips


@pytest.mark.parametrize("seats", SEATINGS, ids="-".join)
def test_nine_games_in_ten_have_a_halving_stake_and_a_slip_to_catch(seats):
    sample = [played(seats, seed, own_dice=bool(seed % 2)) for seed in range(GAMES)]
    assert sum(shows_it_all(states, seats) for states in sample) >= 0.9 * GAMES
    assert median(states[-1].round for states in sample) <= 14


def test_the_promised_slip_comes_early_and_only_where_it_was_asked_for():
    def with_early_slip(**options):
        sample = (played(("person", "greedy", "greedy"), seed, **options) for seed in range(10))
        return sum(min(slips_met(states, 0), default=99) <= 5 for states in sample)

    assert with_early_slip(slips="never") == 0 < with_early_slip(early_slip=False) < with_early_slip() == 10


@pytest.mark.parametrize(
    ("written", "again"), [("55c7cP_A1T_0P_C1T_0P_E1T_9", "55C7C p_a1 t_0,0 P_C1T_0 P_E1T_9"), ("a b", "AB")]
)
def test_a_challenge_that_changes_nothing_is_not_used_up(written, again):
    table = running(SURVIVAL, *["person"] * 3, own_dice=True)
    for seat, move in [(0, "roll 1"), (1, "roll 3"), (2, "roll 5"), (0, "roll 1"), (0, f"block {written}")]:
        send(table, seat, move)
    with pytest.raises(IllegalMove, match="says already"):
        send(table, 1, f"challenge {again}")
    send(table, 1, f"challenge {right_text(table.match.state)}")
    assert table.match.state.notes[-1].earner == 1
