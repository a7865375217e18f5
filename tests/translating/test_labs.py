"""In the made-up language, no lab shows an English word."""

from functools import cache

import pytest

from blockplay.base.language import speaking
from blockplay.topics.catalogue import TOPICS, new_lab
from blockplay.topics.stake.payoff import Payoff
from support.exploring import explore
from support.made_up import made_up_language, untranslated

LABS = {f"{topic.folder}/{lab}": lab for topic in TOPICS for lab in topic.labs}


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """The lab on stake would play a thousand games. Its words are the same if six come round again."""
    play = Payoff._play
    once = cache(lambda seat, buys: play(Payoff(1), seat, 1, buys=buys))
    monkeypatch.setattr(Payoff, "_play", lambda _self, seat, _seed, *, buys: once(seat, buys))


@pytest.mark.slow
@pytest.mark.parametrize("name", LABS)
def test_a_lab_shows_no_english_whatever_is_pressed(name, workspace):
    with speaking(made_up_language()):
        english = {
            word for screen in explore(new_lab(LABS[name], workspace)) for word in untranslated(screen)
        }
    assert not english, " ".join(sorted(english))
