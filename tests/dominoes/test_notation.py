from contextlib import suppress
from random import Random

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.dominoes import DOMINOES, Move
from blockplay.dominoes.cards import CARDS
from blockplay.dominoes.notation import EXAMPLES
from blockplay.dominoes.prepared import prepared
from support.dominoes import all_cards, played

WRITTEN = [*map(str, EXAMPLES.values()), "play pizza 2", "play hacker 6 -3,1", "play lost-keys 1"]


@pytest.mark.parametrize("text", WRITTEN)
def test_a_move_reads_back_whatever_its_case_and_spaces(text):
    sloppy = f"\t{text.swapcase().replace(' ', '  ').replace(',', ' , ')}\n"
    assert str(DOMINOES.parse_move(text)) == str(DOMINOES.parse_move(sloppy)) == text


def test_colours_written_the_other_way_round_keep_their_cells():
    assert str(DOMINOES.parse_move("place 2BR 0,0 1,0")) == "place 2RB 1,0 0,0"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No move starts with"),
        ("plase 2RB 0,0 1,0", 'Did you mean "place"'),
        ("play citadell", 'Did you mean "citadel"'),
        ("mine 2RX", "two of R, B, G and Y"),
        ("mine satoshi", "no card called"),
        ("place 2RB 0,0", "place 2RB 0,0 1,0"),
        ("play lost-keys", "play lost-keys 2"),
        ("play boat 2", '"play boat"'),
        ("end now", '"end"'),
        ("give " + "9" * 5000 + ",1", "give 3,1"),
    ],
    ids=lambda text: text[:20],
)
def test_a_move_that_cannot_be_read_says_how_to_write_it(text, message):
    with pytest.raises(IllegalMove, match=message):
        DOMINOES.parse_move(text)


@pytest.mark.parametrize(
    "move", [None, 3, Move("fly"), Move("end", CARDS["1RB"]), Move("place", CARDS["1RB"])]
)
def test_a_bot_cannot_make_up_a_move(move):
    with pytest.raises(IllegalMove):
        DOMINOES.apply(prepared(["1RB", "1RB"]), move)


def test_garbled_moves_give_only_our_own_error():
    whims, state = (
        Random(1),
        prepared(["2RB pizza hacker attack-R defense-R", "1RB 1GG"], ["", "1RR 0,0 1,0"]),
    )
    scraps = [*" ".join(WRITTEN).split(), "", ",", "-", "{card}", "²", "٣,٤", "\0", "\ud800", "0", "1e9", "İ"]
    read = 0
    for _ in range(1500):
        words = whims.choice(WRITTEN).split()
        start = whims.randrange(len(words) + 1)
        words[start : start + whims.randrange(2)] = whims.sample(scraps, whims.randrange(2))
        with suppress(IllegalMove):
            move = DOMINOES.parse_move(" ".join(words))
            read += 1
            assert DOMINOES.parse_move(str(move)) == move
            DOMINOES.apply(state, move)
    assert 100 < read < 1400


def as_listed(state, move):
    """A card on a chain is listed by its first cell."""
    if len(move.cells) != 1:
        return move
    owner = DOMINOES.to_act(state) if move.target is None else move.target
    return move._replace(cells=state.chains[owner][move.cells[0]].cells[:1])


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 10))])
def test_just_the_listed_moves_are_accepted(seed):
    match, whims = played(seed, "random", "greedy", "greedy"), Random(seed)
    seen = list(dict.fromkeys(move for state in match.states for move in DOMINOES.legal_moves(state)))
    for state in match.states:
        listed = {*DOMINOES.legal_moves(state), *DOMINOES.chances(state)}
        for move in [*DOMINOES.legal_moves(state), *whims.sample(seen, 40)]:
            try:
                after = DOMINOES.apply(state, move)
            except IllegalMove:
                assert move not in listed
            else:
                turned = move._replace(cells=move.cells[::-1])
                assert as_listed(state, move) in listed or (move.card.is_double and turned in listed)
                assert all_cards(after) == all_cards(state)
