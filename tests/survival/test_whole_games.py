import json
import re
import tomllib
from pathlib import Path
from random import Random
from statistics import median

import pytest

from blockplay.base.errors import BadInput, IllegalMove
from blockplay.games import load
from blockplay.play.simulation import Tournament
from blockplay.survival import SURVIVAL, make_bot
from blockplay.survival.blocks import Validity, validities
from blockplay.survival.equipment import board_from_data, standard_board
from blockplay.survival.state import Did
from blockplay.topics.blocks.rounds import example_rounds
from support.survival import play, right_text, standing

DOCS = Path(__file__).parents[2] / "docs" / "survival.md"


def games(count, bot, **rules):
    return list(Tournament(SURVIVAL, [bot] * 3, seed=1, rules=rules).play(count))


def times(did, matches):
    return sum(event.did is did for match in matches for state in match.states for event in state.events)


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


@pytest.mark.parametrize(("slip_rate", "least", "most"), [(0, 0, 0), (0.3, 0.2, 0.4), (1, 1, 1)])
def test_bots_slip_at_the_rate_that_is_set(slip_rate, least, most):
    played = games(15, make_bot("random", slip_rate, miss_rate=0))
    assert least <= times(Did.MEND, played) / times(Did.SEAL, played) <= most
    assert times(Did.MISS_SLIP, played) == 0


def test_a_bot_can_be_made_to_miss_every_slip():
    played = games(2, make_bot("greedy", slip_rate=1, miss_rate=1))
    assert times(Did.MISS_SLIP, played) == times(Did.SEAL, played) > 0


def test_greedy_always_buys_and_random_sometimes_does_not():
    greedy, random = (games(8, name, passing_counts=True) for name in ("greedy", "random"))
    assert times(Did.DECLINE, greedy) == 0 < times(Did.DECLINE, random)
    assert times(Did.BUY_STAKE, greedy) > times(Did.BUY_STAKE, random) > 0


@pytest.mark.parametrize(
    ("arguments", "reason"), [(["gredy"], '"greedy"'), ([0.1], "no bot called"), (["random", 25], "0 to 1")]
)
def test_a_bot_that_cannot_be_made_says_why(arguments, reason):
    with pytest.raises(BadInput, match=reason):
        make_bot(*arguments)


def test_the_docs_give_the_rules_word_for_word():
    sections = SURVIVAL.rulebook(standard_board())
    expected = "\n\n".join(
        f"### {title}\n\n" + "\n".join(f"- {'**Ruling.** ' * rule.ruling}{rule.text}" for rule in rules)
        for title, rules in sections
    )
    assert expected in DOCS.read_text(encoding="utf-8")


def test_the_docs_name_every_house_rule_and_show_a_board_that_works():
    text = DOCS.read_text(encoding="utf-8")
    assert all(f"`{rule.name}`" in text for rule in SURVIVAL.house_rules)
    [example] = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    assert board_from_data(tomllib.loads(example), "the docs").track[-1].name == "A3"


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
