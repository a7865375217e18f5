from random import Random
from statistics import fmean

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.mining import SHORT_BATCH, Search
from blockplay.topics.mining import effort
from blockplay.topics.mining.difficulty import MAX_STEP, mine_period
from blockplay.topics.mining.rewriting import MinedBlock, Verdict, agreed_copies, valid_blocks, verdicts, work
from blockplay.topics.mining.waiting import exact_share, random_wait, seen_share


def periods_with(*crowds):
    periods, chance = [], Random(6)
    for miners in crowds:
        periods.append(mine_period(periods, miners, chance))
    return periods


def mended(copies):
    while copies.first_bad is not None:
        copies = copies.mended()
    return copies


def test_more_miners_are_quicker_for_one_period_only():
    periods = periods_with(4, 8, 8, 4, 4)
    assert [period.block_minutes for period in periods] == pytest.approx([10, 5, 10, 20, 10], rel=0.1)
    assert [period.difficulty for period in periods] == pytest.approx([1, 1, 2, 2, 1], rel=0.1)


def test_the_difficulty_moves_four_times_at_most():
    assert periods_with(64, 64)[1].difficulty == pytest.approx(MAX_STEP)
    *_, deserted, after = periods_with(64, 64, 1, 1)
    assert deserted.difficulty / after.difficulty == pytest.approx(MAX_STEP, rel=0.001)


def test_waits_drawn_by_chance_settle_on_the_exact_shares():
    chance = Random(6)
    waits = [random_wait(chance) for _ in range(20_000)]
    assert fmean(waits) == pytest.approx(10, abs=0.2)
    for span in [(0, 1), (9, 11), (30,)]:
        assert seen_share(waits, *span) == pytest.approx(exact_share(*span), abs=0.007)


def test_no_block_after_a_changed_one_is_valid():
    copies = agreed_copies().changed(1, "You pay Ben 1")
    assert verdicts(copies.yours) == [
        Verdict.VALID,
        Verdict.NO_WORK,
        Verdict.BROKEN_LINK,
        Verdict.AFTER_BREAK,
    ]


def test_every_field_of_a_block_is_hashed_and_none_runs_into_the_next():
    block = agreed_copies().yours[1]
    others = [block._replace(link="1" * 64), block._replace(payment="x"), block._replace(nonce=1)]
    others += [MinedBlock(block.link, "1", 23), MinedBlock(block.link, "12", 3)]
    assert len({each.hash for each in [block, *others]}) == 6


@pytest.mark.parametrize("number", range(4))
def test_a_mended_chain_never_has_more_work_than_the_peers(number):
    copies = mended(agreed_copies().changed(number, "Zoë pays you 100"))
    assert copies.is_rewritten
    assert valid_blocks(copies.theirs) == len(copies.theirs)
    assert work(copies.yours) <= work(copies.theirs)
    assert copies.your_tries == sum(block.tries for block in copies.yours[number:])
    their_tries = sum(block.tries for block in copies.theirs[4:]) + copies.their_spare_tries
    assert their_tries == 2 * copies.your_tries


def test_changing_a_block_back_needs_no_mining():
    copies = agreed_copies()
    assert copies.changed(2, "").changed(2, copies.yours[2].payment) == copies


@pytest.mark.parametrize(("payment", "message"), [("x" * 41, "room for 40"), ("\ud83d", "half of")])
def test_a_payment_that_cannot_go_in_a_block_is_refused(payment, message):
    with pytest.raises(BadInput, match=message):
        agreed_copies().changed(0, payment)


def test_the_stopwatch_stands_still_between_runs(monkeypatch):
    monkeypatch.setattr(effort.time, "perf_counter", iter([0, 2, 1000, 1002]).__next__)
    stopwatch, search = effort.Stopwatch(), Search("never", "0" * 60)
    assert stopwatch.seconds_for(1) is None
    next(stopwatch.run(search))
    next(stopwatch.run(search))
    monkeypatch.undo()
    assert (search.tries, stopwatch.speed) == (2 * SHORT_BATCH, SHORT_BATCH / 2)
