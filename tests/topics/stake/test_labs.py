import asyncio

import pytest

from blockplay.toolkit import panel
from blockplay.topics.stake.labs import stake_payoff
from blockplay.topics.stake.labs.stake_odds import StakeOdds
from blockplay.topics.stake.labs.stake_payoff import StakePayoff
from blockplay.topics.stake.labs.stake_rolls import StakeRolls
from blockplay.topics.stake.labs.stake_shares import StakeShares
from support.driving import buttons, labels, press, shown


def test_faces_and_fractions_follow_the_switches_on_and_off():
    lab = StakeOdds()
    for name, chances in [
        ("Ben", "Ada 1/6, Ben 2/3, Cleo 1/6"),
        ("Cleo", "Ada 0, Ben 1/2, Cleo 1/2"),
        ("Ada", "Ada 1/3, Ben 1/3, Cleo 1/3"),
        ("Ben", "Ada 1/2, Ben 0, Cleo 1/2"),
    ]:
        press(lab, f"Stake for {name}")
        assert chances in shown(lab)
    assert "Ben cannot be picked at all" in shown(lab)
    assert shown(lab, pictures=True).count("3 of 6") == 2


def test_a_real_dies_rolls_are_counted_and_read_anew_when_the_stakes_change():
    lab = StakeRolls()
    for face in "1456":
        press(lab, face)
    assert "Ada 2 = 50.0%, exact 2/3 = 66.7%; Ben 1 = 25.0%" in shown(lab)
    assert "Roll 6 more" in shown(lab)
    press(lab, "Stake for Ben")
    assert "Ada 1 = 25.0%, exact 1/2 = 50.0%; Ben 3 = 75.0%" in shown(lab)


def test_a_freak_run_is_said_to_be_outside_the_band():
    lab = StakeRolls()
    press(lab, "6", times=9)
    press(lab, "5")
    assert "Ada's share is 0.0%, outside the usual band of 36.9% to 96.5%" in shown(lab)


def test_the_share_settles_and_back_cannot_be_used_to_roll_again():
    lab = StakeRolls(seed=1)
    press(lab, "Roll up to 100")
    at_100 = shown(lab)
    press(lab, "Roll up to 10,000")
    at_10_000 = shown(lab)
    assert "inside the usual band of 65.7% to 67.6%" in at_10_000
    press(lab, "Roll once")
    press(lab, "Back")
    assert shown(lab) == at_100
    press(lab, "Roll up to 10,000")
    assert shown(lab) == at_10_000
    press(lab, "Start again")
    press(lab, "Roll up to 100")
    assert shown(lab) != at_100


@pytest.mark.slow
def test_each_board_keeps_its_own_results():
    lab = StakePayoff(seed=1)
    press(lab, "Play 30 games")
    usual = shown(lab)
    assert "30 games, each played twice" in usual
    assert "Luck could move this figure" in usual
    press(lab, "A board with no halving")
    assert "No games yet" in shown(lab)
    press(lab, "The usual board")
    assert shown(lab) == usual


async def stop_after(lab, button, untouched):
    press(lab, button)
    while untouched in shown(lab):
        await asyncio.sleep(0.01)
    press(lab, "Stop")
    await lab.finished()


def test_a_stopped_batch_goes_on_where_it_was_on_its_own_board(monkeypatch):
    monkeypatch.setattr(stake_payoff, "BATCHES", (5, 1_000))
    # Every game is a slice of its own, and is shown.
    monkeypatch.setattr(panel, "SLICE_SECONDS", -1)
    monkeypatch.setattr(panel, "PROGRESS_SECONDS", -1)
    lab = StakePayoff(seed=1)
    asyncio.run(stop_after(lab, "Play 5 games", "No games yet"))
    played = int(shown(lab).split()[0])
    press(lab, "A board with no halving")
    assert "Play 5 games" in labels(lab)
    press(lab, "The usual board")
    press(lab, f"Play {5 - played} more")
    assert shown(lab).startswith("5 games, each played twice")
    assert "Play 5 games" in labels(lab)


def test_stopped_rolls_go_on_where_they_were():
    stopped, whole = StakeRolls(seed=1), StakeRolls(seed=1)
    asyncio.run(stop_after(stopped, "Roll up to 100", "Picks in 0 rolls"))
    assert "100 rolls" not in shown(stopped)
    for lab in (stopped, whole):
        press(lab, "Roll up to 100")
    assert shown(stopped) == shown(whole)


def test_a_double_tap_may_roll_twice_but_never_enters_a_real_die_twice():
    assert [each.description for each in buttons(StakeRolls()) if each._repeats] == ["Roll once", "Back"]


def test_the_two_rules_agree_only_for_equal_stakes():
    lab = StakeShares()
    assert "Ada 1/3, Ben 1/3, Cleo 1/3. In proportion: Ada 2/3, Ben 1/6, Cleo 1/6" in shown(lab)
    press(lab, "Ada −1", times=3)
    assert "the two rules agree" in shown(lab)


def test_stakes_stay_in_range_and_somebody_always_holds_one():
    lab = StakeShares()
    press(lab, "Ben −1", times=2)
    assert "from 0 to 9" in shown(lab)
    press(lab, "Cleo −1")
    assert "from 0 to 9" not in shown(lab)
    press(lab, "Ada −1", times=4)
    assert "Somebody has to stake" in shown(lab)
    assert "In proportion: Ada 1, Ben 0, Cleo 0" in shown(lab)
