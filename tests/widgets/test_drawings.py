"""What a cell shows when a match, a chain or a header is its last value."""

import re
from dataclasses import replace
from html import unescape

from IPython.core.formatters import DisplayFormatter

from blockplay.dominoes import DOMINOES
from blockplay.exercises.chains import EXAMPLE_CHAIN
from blockplay.play import Match
from blockplay.survival import SURVIVAL
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS

NAMES = ["<b>Ada</b>", "Ben", "Cleo"]


def shown(value):
    return DisplayFormatter().format(value)[0]


def pictures(value):
    return [
        unescape(name) for name in re.findall(r'<svg[^>]*aria-label="([^"]*)"', shown(value)["text/html"])
    ]


def test_a_chain_is_drawn_as_cards_and_keeps_its_text():
    assert pictures(EXAMPLE_CHAIN) == ["A chain: 10 point cards, stack 18"]
    assert shown(EXAMPLE_CHAIN)["text/plain"] == repr(EXAMPLE_CHAIN)


def test_a_header_is_drawn_with_its_hash_beside_its_target():
    header = LANDMARKS[0].header
    assert (
        header.hash in shown(header)["text/html"] and "The work was really done" in shown(header)["text/html"]
    )
    assert "The hash is above the target" in shown(replace(header, nonce=0))["text/html"]
    assert "no target that a hash could meet" in shown(replace(header, bits=0))["text/html"]


def test_a_match_of_dominoes_shows_every_chain_and_no_hand():
    one, other = (Match(DOMINOES, NAMES, seed=seed) for seed in (1, 2))
    one.play_chance()
    other.play_chance()
    assert one.state.hands != other.state.hands and shown(one) == shown(other)
    one.finish([DOMINOES.bots["greedy"]] * 3)
    stacks = [name.rpartition("stack ")[2] for name in pictures(one) if "'s chain" in name]
    assert stacks == list(map(str, one.view(None).stacks))
    assert "<b>Ada" not in shown(one)["text/html"] and one.result() in unescape(shown(one)["text/html"])


def test_a_match_of_survival_shows_the_board_and_the_newest_blocks():
    match = Match(SURVIVAL, NAMES, seed=1)
    assert "A chain of 1 block, all valid." in pictures(match)
    match.finish([SURVIVAL.bots["greedy"]] * 3)
    assert f"Ben is on {match.state.position(1)}" in pictures(match)[0]
    assert match.state.chain[-1].next_link in shown(match)["text/html"]
    assert "<b>Ada" not in shown(match)["text/html"]


def test_a_match_of_someones_own_game_is_shown_as_text():
    game = replace(SURVIVAL, title="Mine", view=lambda state, seat: state)
    assert shown(Match(game, NAMES)) == {"text/plain": "<Mine: <b>Ada</b>, Ben, Cleo, after 0 moves>"}
