from collections import Counter

from blockplay.dominoes.cards import CARDS, COLOURS
from blockplay.dominoes.equipment import standard_deck
from blockplay.paper.games import teaching_set


def test_the_teaching_set_is_small_and_each_attack_has_a_target_and_a_defense():
    cards = teaching_set(standard_deck())
    assert Counter(card.kind for card in cards) == {"point": 14, "attack": 4, "defense": 4}
    assert {card.value for card in cards if card.kind == "point"} == {1, 2, 3, 4}
    for colour in COLOURS:
        assert {card.kind for card in cards if colour in card.colours} == {"point", "attack", "defense"}
    assert teaching_set((CARDS["7RB"],) * 30) == [CARDS["7RB"]]
