from blockplay.dominoes import DOMINOES
from blockplay.dominoes.cards import CARDS, CHARACTERS
from blockplay.dominoes.prepared import prepared
from blockplay.dominoes.sentences import card_help, card_title
from support.dominoes import NAMES, play


def test_a_mined_card_is_named_only_to_its_owner():
    state = play(prepared(["boat", "boat"]), "exchange boat", "mine 2RB")
    told = [DOMINOES.tell(state, NAMES, seat) for seat in (0, 1, None)]
    assert told == [["Ada mines a red-blue 2."], ["Ada mines a card."], ["Ada mines a card."]]


def test_when_the_cards_run_out_just_those_that_were_mined_are_told():
    state = play(prepared(["number-go-up boat", "boat"], pile="2RB"), "play number-go-up", "mine 2RB")
    assert DOMINOES.tell(state, NAMES, 0) == ["Ada mines a red-blue 2."]


def test_the_cards_of_a_pizza_are_known_only_to_the_two_who_swap():
    def seen_by(seat, offer, first, second):
        state, seen = prepared([f"pizza {offer}", f"{first} {second}", "boat"], pile="1YY"), []
        for move in ("play pizza 2", f"offer {offer}", f"take {first}", f"take {second}"):
            state = play(state, move)
            seen += [DOMINOES.view(state, seat), *DOMINOES.tell(state, NAMES, seat)]
        return seen

    for seat in (2, None):
        assert seen_by(seat, "1RR", "2GY", "4RB") == seen_by(seat, "hyper", "1BB", "boat")
    assert seen_by(1, "1RR", "2GY", "4RB")[-2:] == [
        "Ada takes a red-blue 4 from Ben.",
        "Ada hands a double-red 1 to Ben.",
    ]


def test_every_card_has_its_own_name_and_a_line_of_help():
    cards = [*CARDS.values(), *CHARACTERS]
    assert len(set(map(card_title, cards))) == len(cards)
    assert not any("None" in card_help(card) for card in cards)
