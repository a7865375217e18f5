"""The public names, called as a learner's program may call them."""

import json
import re
from dataclasses import astuple
from pathlib import Path

import numpy
import pytest

from blockplay import BadInput, BlockplayError, dominoes, survival
from blockplay.chain import (
    Header,
    KeyPair,
    exact_chance,
    find_nonce,
    merkle_root,
    next_bits,
    paper_chance,
    sha256,
    subsidy,
    verify,
)
from blockplay.cli import main
from blockplay.dominoes import DOMINOES, chain_graph
from blockplay.exercises.blocks import example_texts
from blockplay.exercises.stake import rich_get_richer
from blockplay.games import GAMES, load, save
from blockplay.play import CHANCE, Match, simulate
from blockplay.survival import SURVIVAL, make_bot
from blockplay.widgets import ClassReport, DominoesTable
from support.lessons import solutions

GREEDY, KEYS, HASH = DOMINOES.bots["greedy"], KeyPair(5), "ab" * 32
PAIR, THREE = ["Ada", "Ben"], ["Ada", "Ben", "Cleo"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def dealt():
    match = Match(DOMINOES, PAIR, seed=1)
    match.play_chance()
    return match


def saved(match):
    save(match, "game.json")
    return json.loads(Path("game.json").read_bytes())


def after(match, move):
    match.play(move)
    return saved(match), match.game.position(match.state)


def place(card, x):
    return after(dealt(), dominoes.Move("place", card, cells=[(x, x), [1, x]]))


def roll(face):
    return after(Match(SURVIVAL, THREE, seed=1), survival.Move("roll", face))


FITTING = next(move.card for move in dealt().view(0).moves if move.cells == ((0, 0), (1, 0)))
# Each is a function, and good arguments for it.
CALLS = {
    "sha256": (sha256, b"a"),
    "subsidy": (subsidy, 3),
    "find_nonce": (find_nonce, "a", 2, 9),
    "Header": (lambda *parts: astuple(Header(*parts)), 1, HASH, HASH, 2, 3, 4),
    "from_hex": (Header.from_hex, "ab" * 80),
    "next_bits": (lambda *times: next_bits(0x1D00FFFF, *times), 100, 5),
    "merkle_root": (merkle_root, [HASH]),
    "KeyPair": (lambda secret: vars(KeyPair(secret)), 5),
    "sign": (KEYS.sign, b"a", bytes(32)),
    "verify": (verify, KEYS.public, b"a", KEYS.sign(b"a")),
    "paper_chance": (paper_chance, 0.25, 120),
    "exact_chance": (exact_chance, 0.25, 120),
    "Match": (lambda game, names, seed: saved(Match(game, names, seed=seed)), DOMINOES, PAIR, 7),
    "rules": (lambda rules: Match(DOMINOES, PAIR, rules=rules).rules, None),
    "a rule": (lambda target: saved(Match(DOMINOES, PAIR, seed=1, rules={"target": target})), 12),
    "deck": (lambda deck: Match(DOMINOES, PAIR, equipment=deck).equipment, None),
    "board": (lambda board: Match(SURVIVAL, THREE, equipment=board).equipment, None),
    "simulate": (lambda *given: simulate(*given).decisions, DOMINOES, ["random", "random"], 1),
    "its seed": (lambda seed: simulate(DOMINOES, ["random"] * 2, 1, seed=seed).decisions, 7),
    "view": (lambda seat: dealt().view(seat).seat, 1),
    "story": (lambda *given: dealt().story(*given), 1, 0, 9),
    "play": (lambda move: after(dealt(), move), "end"),
    "bot_move": (lambda bot: dealt().bot_move(bot), GREEDY),
    "finish": (lambda bots: dealt().finish(bots), ["random", "random"]),
    "place": (place, FITTING, 0),
    "roll": (roll, 3),
    "save": (save, dealt(), "game.json"),
    "load": (lambda name: saved(dealt()) and load(name).moves, "game.json"),
    "chain_graph": (chain_graph, dealt().view(0).chains[0]),
    "example_texts": (example_texts, 2),
    "rich_get_richer": (lambda *given: rich_get_richer(solutions("stake")["restake"], *given), [3, 1], 2, 2),
    "make_bot": (lambda *given: make_bot(*given).__name__, "greedy", 1, 0.5),
}
ODD = [
    None,
    -2,
    7,
    2.5,
    float("nan"),
    -(10**5000),
    "",
    "3",
    "{short}",
    b"a",
    [],
    [1, 2],
    {"a": 1},
    len,
    DOMINOES,
]


@pytest.mark.parametrize("name", CALLS)
def test_any_argument_gives_a_result_or_our_own_message(name):
    function, *good = CALLS[name]
    function(*good)
    refusals = 0
    for place in range(len(good)):
        for odd in [*ODD, *good, dealt().view(0)]:
            try:
                function(*good[:place], odd, *good[place + 1 :])
            except BlockplayError:
                refusals += 1
    assert refusals >= 10


@pytest.mark.parametrize("kind", [numpy.int64, numpy.uint8])
@pytest.mark.parametrize("name", [name for name, call in CALLS.items() if int in map(type, call)])
def test_any_integer_type_gives_what_an_int_gives(name, kind):
    function, *good = CALLS[name]
    theirs = [kind(each) if type(each) is int else each for each in good]
    assert repr(function(*theirs)) == repr(function(*good))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: save("game.json", dealt()), "The match comes first"),
        (lambda: chain_graph(dealt().view(0)), "chains[0], not View"),
        (lambda: Match(DOMINOES, PAIR, rules="short"), "House rules are a dict"),
        (lambda: simulate(DOMINOES, [GREEDY] * 2, 0, rules="short"), "House rules are a dict"),
        (lambda: dealt().finish(GREEDY), "one for each seat, in a list"),
        (lambda: dealt().finish([lambda view: view.moves[0]] * 2), "must take two arguments"),
        (lambda: dealt().bot_move(SURVIVAL.bots["greedy"]), "not made for Satoshi Dominoes"),
        (lambda: simulate(SURVIVAL, [GREEDY] * 3, 1), "not made for Blockchain Survival"),
        (lambda: dealt().story(7), 'from 0 to 1, so none is "7"'),
        (lambda: dealt().view("Ada"), 'from 0 to 1, so none is "Ada"'),
        (lambda: DominoesTable("short"), "House rules are a dict"),
        (lambda: ClassReport(7), "the name of a folder"),
        (lambda: subsidy("3"), "without quotation marks"),
        (lambda: Match(DOMINOES, PAIR, seed=10**5000), "A seed is a whole number"),
        (lambda: GAMES["Dominoes"], 'Did you mean "dominoes"?'),
        (lambda: SURVIVAL.bots["gready"], 'Did you mean "greedy"?'),
        (lambda: place("2RB", 0), "A Move is made of"),
        (lambda: place(FITTING, 0.0), "A Move is made of"),
        (lambda: verify(KEYS.public.hex(), b"a", bytes(64)), "bytes.fromhex"),
        (lambda: verify(KEYS.public, b"a", "ab" * 64), "bytes.fromhex"),
        (lambda: verify(KEYS.public, "ab", bytes(64)), ".encode()"),
        (lambda: simulate(SURVIVAL, [make_bot] * 3, 1), "Call it to make one"),
        (lambda: simulate(DOMINOES, [lambda view, whims: "place"] * 2, 1), '"place" is not a move'),
        (lambda: simulate(SURVIVAL, [lambda view, whims: "place"] * 3, 1), '"place" is not a move'),
        (lambda: roll(3.0), "A die shows 1 to 6"),
        (lambda: KEYS.sign(b"a", bytes(31)), "exactly 32 bytes long, not 31"),
        (lambda: KEYS.sign(b"a", b""), "exactly 32 bytes long, not 0"),
    ],
)
def test_a_slip_is_named(slip, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        slip()


@pytest.mark.parametrize("words", ["simulate dominoes", ["simulate", "dominoes", "--games", 2], 7])
def test_main_asks_for_a_list_of_texts(words, capsys):
    assert main(words) == 2
    assert "a list of texts" in capsys.readouterr().err


def test_a_fault_inside_a_bot_keeps_its_own_traceback():
    with pytest.raises(AttributeError, match="hnad"):
        dealt().finish([lambda view, random: view.hnad] * 2)


def test_a_wrong_name_is_still_a_key_error():
    with pytest.raises(KeyError):
        GAMES["chess"]


def test_chance_is_told_what_a_watcher_is():
    assert dealt().story(CHANCE) == dealt().story() != dealt().story(1)


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    save(dealt(), "~/game.json")
    assert (tmp_path / "home/game.json").is_file() and not (tmp_path / "~").exists()
    assert load(Path("~/game.json")).moves == dealt().moves


def test_a_game_in_a_folder_called_tilde_still_opens(tmp_path):
    save(dealt(), tmp_path / "~" / "an old game.json")
    assert load("~/an old game.json").moves == dealt().moves
