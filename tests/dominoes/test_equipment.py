from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from blockplay.base.errors import BadFile, NewerFormat
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.equipment import deck_from_data, standard_deck
from blockplay.dominoes.prepared import cards_from
from blockplay.games import load, save
from blockplay.play import Match
from support.dominoes import NAMES, all_cards, names, played


def new_match(class_folder, text):
    (class_folder / "deck.toml").write_text(text, encoding="utf-8")
    return Match(DOMINOES, NAMES[:2], seed=1)


def test_the_deck_has_the_printed_totals():
    deck = standard_deck()
    assert Counter(card.kind for card in deck) == {"point": 84, "attack": 16, "defense": 25, "special": 26}
    assert Counter(card.value for card in deck if card.value) == {1: 48, 2: 24, 3: 10, 4: 2}


def test_a_teachers_deck_is_played_and_travels_with_the_save(class_folder, fixtures, tmp_path):
    match = new_match(class_folder, (fixtures / "deck.toml").read_text())
    assert Counter(card.name for card in match.state.pile.cards()) == {
        "1RR": 6,
        "1RB": 12,
        "5BB": 2,
        "attack-R": 4,
        "defense-joker": 4,
        "nyet": 2,
    }
    match.finish([DOMINOES.bots["greedy"]] * 2)
    save(match, tmp_path / "game.json")
    (class_folder / "deck.toml").unlink()
    assert load(tmp_path / "game.json").state == match.state


def test_case_and_order_in_a_deck_make_no_difference(class_folder):
    sloppy = new_match(class_folder, 'FORMAT = 1\n[Cards]\n"Lost keys" = 1\n2br = 2\nboat = 0')
    assert sloppy.state.pile.cards() == cards_from("2RB 2RB lost-keys")


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("1RB = 2\nhaker = 1", 'no card called "haker". Did you mean "hacker"'),
        ("1RP = 2", '"1RP". A point card is'),
        ("10RB = 2", "value from 1 to 9"),
        ("1RB = 2\n1br = 2", '"1br" is the card 1RB again'),
        ("1RB = -1", '"1RB" should be from 0 to 1,000'),
        ("1RB = 2.5", '"1RB" should be a whole number'),
        ("1RB = 600\n2RB = 600", "1,200 cards in all, and the limit is 1,000"),
        ("boat = 9", "no point card"),
        ("", "no point card"),
    ],
)
def test_a_wrong_deck_is_refused_with_the_entry_and_the_reason(class_folder, cards, message):
    with pytest.raises(BadFile, match=f"deck.toml.*{message}"):
        new_match(class_folder, f"format = 1\n[cards]\n{cards}")


def test_a_deck_from_a_newer_kit_says_so(class_folder):
    with pytest.raises(NewerFormat):
        new_match(class_folder, "format = 2\n[suits]")


def test_garbled_decks_give_only_our_own_error():
    whims, accepted = Random(2), 0
    keys, values = (
        ["1RB", "2gy", "nyet", "", " ", "{x}", "0RR", "satoshi"],
        [1, 7, 0, -1, 10**40, True, None, "3", [], {}],
    )
    for _ in range(400):
        cards = {whims.choice(keys): whims.choice(values) for _ in range(whims.randrange(3))}
        with suppress(BadFile):
            accepted += bool(
                deck_from_data({"format": 1, "cards": whims.choice([cards, cards, *values[-4:]])}, "deck")
            )
    assert accepted


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
@pytest.mark.parametrize(
    "deck",
    [
        "1RB",
        "1RR 1GG " * 4,
        "1RB " + "boat nyet " * 12,
        "1RB " + "lost-keys pizza " * 12,
        "1RR hacker birthday " * 8,
    ],
    ids=lambda deck: names(set(cards_from(deck))),
)
def test_a_game_with_an_odd_deck_ends_and_loses_no_card(deck, bot):
    match = played(3, bot, bot, bot, deck=cards_from(deck), max_rounds=5)
    assert match.outcome.called
    assert all_cards(match.state) == Counter(cards_from(deck))
