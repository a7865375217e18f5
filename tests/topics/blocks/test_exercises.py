import pytest

from blockplay.chain import sha256
from blockplay.course.marking.exercises import mark
from blockplay.survival.example import example_chain
from blockplay.topics.blocks import TOPIC
from blockplay.topics.blocks.tampering import first_break, with_link_mended, with_more_tokens
from blockplay.topics.catalogue import exercises_of
from support.lessons import questions

BY_NAME = exercises_of(TOPIC)


def link(text):
    return sha256(text.encode()).hex()[:5]


def own_links_fit(texts, first="00000"):
    return [text.startswith(wanted) for text, wanted in zip(texts, [first, *map(link, texts)], strict=False)]


def trusts_block_0(texts):
    fits = own_links_fit(texts, first="")
    return [all(fits[: number + 1]) for number in range(len(texts))]


@pytest.mark.parametrize(
    ("name", "attempt", "hint"),
    [
        ("write_block", lambda link, seats: link + "".join(map("".join, seats)), '"P_"'),
        (
            "write_block",
            lambda link, seats: link + "".join(f"P_{t}T_{p}" for p, t in seats),
            "position first",
        ),
        ("next_link", lambda text: text[:5], "Hash the whole text"),
        ("next_link", lambda text: sha256(text.encode()).hex()[-5:], "first five"),
        ("verify_chain", lambda texts: all(own_links_fit(texts)), "for every block"),
        ("verify_chain", own_links_fit, "even if its own link fits"),
        ("verify_chain", trusts_block_0, 'must start "00000"'),
    ],
)
def test_a_usual_mistake_fails_with_a_hint_about_it(name, attempt, hint):
    result = mark(BY_NAME[name], attempt)
    assert not result.passed
    assert hint in result.message


def test_the_number_answers_are_the_engines():
    asked = questions("blocks")
    assert asked["exit-first-break"].value == first_break(with_more_tokens(example_chain(), 5, 0, 1))
    chain, mended = with_more_tokens(example_chain()[:10], 3, 0, 1), 0
    while (broken := first_break(chain)) is not None:
        chain, mended = with_link_mended(chain, broken), mended + 1
    assert asked["links-to-mend"].value == mended
