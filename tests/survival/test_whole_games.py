import json
from random import Random
from statistics import median

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.games import load
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import Validity, validities
from blockplay.topics.blocks.rounds import example_rounds
from support.survival import games, play, right_text, standing


def test_the_example_game_ends_where_it_should(shared):
    match = load(shared / "rules" / "survival-example.json")
    expected = json.loads((shared / "rules" / "survival-example.expected.json").read_text())
    assert SURVIVAL.position(match.state) == expected


def test_the_format_1_game_on_record_still_ends_the_same(fixtures):
    match = load(fixtures / "survival.json")
    assert [standing(match.state, seat) for seat in (1, 2, 3)] == ["0 0", "C5 2", "A7 5.5 stake"]
    assert match.state.chain[-1].hash == "c35f764942bd56c462ad7869eee900b200a45c12baddbf89fb65ab5be68afbb7"
    assert set(validities(match.state.chain)) == {Validity.VALID}
    assert 'Ada slipped. The link should be a1bc5, not "83f91".' in match.story()
    assert match.story()[-1] == "Cleo reaches the finish and wins!"


def test_a_state_shares_its_past_and_does_not_copy_it(fixtures):
    match = load(fixtures / "survival.json")
    assert len({id(state.chain) for state in match.states}) == len(match.state.chain)
    assert max(len(state.events) for state in match.states) < 10


@pytest.mark.slow
def test_random_games_are_as_long_and_as_lopsided_as_the_docs_say():
    played = games(1000, "random")
    winners = [match.outcome.winner for match in played]
    assert median(len(match.state.chain) for match in played) == 13
    assert winners.count(0) / 1000 == pytest.approx(0.39, abs=0.045)
    assert winners.count(2) / 1000 == pytest.approx(0.28, abs=0.045)
    assert sum(match.state.reward == 1 for match in played) / 1000 == pytest.approx(0.42, abs=0.045)


@pytest.mark.slow
def test_mangled_moves_and_block_texts_give_only_our_own_errors():
    whims, state = Random(1), example_rounds()[-1]
    junk = ["", " ", "P_", "T_", ".", ",", "0", "{x}", "\x00", "\ud800", "٣", "²", "ß", "\u202e", "9" * 900]
    refused = 0
    for _ in range(10_000):
        letters = list(whims.choice([f"block {right_text(state)}"] * 3 + ["roll 3", "accept"]))
        for _ in range(whims.randint(1, 4)):
            letters[whims.randrange(len(letters))] = whims.choice(junk)
        try:
            move = SURVIVAL.parse_move("".join(letters))
            written = SURVIVAL.apply(state, move)
        except IllegalMove:
            refused += 1
            continue
        assert SURVIVAL.parse_move(str(move).encode().decode()) == move
        assert SURVIVAL.legal_moves(written)
        for moment in (written, play(written, "accept", "accept")):
            assert "".join(SURVIVAL.tell(moment, "ABC", None)).encode()
    assert 1000 < refused < 9000
