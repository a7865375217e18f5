"""Model solutions with one small change: a slip must fail, and another right way must pass."""

import pytest

from blockplay.base.places import kit_folder
from blockplay.course.marking.exercises import mark
from blockplay.topics.catalogue import TOPICS, exercises_of

NEAR = "0.9 * average <= wait <= 1.1 * average"
REPLAY = "if is_replay(payment, accepted):"
BAD_AMOUNT = 'if payment["amount"] > coins[payment["coin"]][1]: return "bad amount"'


def mark_with(name, old, new):
    [topic] = [each for each in TOPICS if name in each.exercises]
    text = (kit_folder("lessons") / topic.folder / "solutions.py").read_text(encoding="utf-8")
    assert old in text
    names = {"__name__": "__main__"}
    exec(text.replace(old, new), names)
    return mark(exercises_of(topic)[name], names[name])


@pytest.mark.parametrize(
    ("name", "old", "new", "hint"),
    [
        ("ruling", "1 <= payment", "1 < payment", "exactly 1"),
        ("ruling", REPLAY, f"{BAD_AMOUNT}\n    {REPLAY}", "before you look at the amount"),
        ("ruling", REPLAY, "if payment in accepted:", "new signature"),
        ("ruling", '"coin"] for earlier in accepted', '"coin"] for earlier in accepted[:1]', "every"),
        ("ruling", '"coin"] for earlier in accepted', '"coin"] for earlier in accepted[-1:]', "every"),
        ("ruling", 'earlier["coin"] ==', 'earlier["coin"] >=', "None of the earlier"),
        ("share_near_average", "average <= wait", "average < wait", "exactly 0.9"),
        ("share_near_average", "sum(waits) /", "sum(waits) //", "not //"),
        ("mine", "nonce += 1", "nonce += 2", "every nonce"),
        ("attacker_wins", "attacker >= honest", "attacker == honest", "Being ahead"),
        ("total_work", "return 0", "return total", "on top of a bad one"),
        ("choose_tip", "work > most", "work >= most", "heard first"),
        ("choose_tip", "total_work(blocks, name)", "blocks[name][1]", "whole chain"),
        ("back_to_pool", "unspent.add(made)", "pass", "a later one may spend"),
        ("back_to_pool", "return pool", "return sorted(pool)", "their order"),
        ("verify_chain", "next_link(text)\n", "next_link(text)[:4]\n", "all five"),
        ("verify_chain", '"00000"', '"0000"', "must start"),
    ],
)
def test_a_slip_fails_with_a_hint_about_it(name, old, new, hint):
    result = mark_with(name, old, new)
    assert not result.passed
    assert hint in result.message


@pytest.mark.parametrize(
    "near",
    [
        "abs(wait / average - 1) <= 0.1",
        "abs(wait - average) <= 0.1 * average",
        "abs(wait - average) <= average / 10",
        "abs(wait - average) / average <= 0.1",
        "0.9 <= wait / average <= 1.1",
    ],
)
def test_rounding_fails_no_right_way_to_say_near(near):
    assert mark_with("share_near_average", NEAR, near).passed
