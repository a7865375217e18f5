"""Everything that matplotlib and networkx draw. This also runs on their lowest versions."""

import re
from fractions import Fraction

import pytest

from blockplay.play import Match
from blockplay.survival import SURVIVAL
from blockplay.tables.dominoes.pictures.graphs import graph_picture
from blockplay.tables.dominoes.pictures.race import race_plot
from blockplay.tables.survival.pictures.scores import game_plots
from blockplay.topics.chains.examples import EXAMPLE_CHAIN
from blockplay.topics.halving.pictures.supply import coin_plot, supply_plot
from blockplay.topics.halving.supply import BITCOIN
from blockplay.topics.hashing.avalanche import Spread
from blockplay.topics.hashing.pictures.avalanche import spread_plot
from blockplay.topics.real_bitcoin.labs.real_fork import RealFork
from blockplay.topics.stake.pictures import settling
from support.driving import markup, press
from support.sources import ROOT

NAMES = ["_Ada", "$Ben$", "李"]


def fork():
    lab = RealFork()
    press(lab, "Last")
    return markup(lab)


def scores():
    return game_plots([Match(SURVIVAL, NAMES).state.players] * 2, NAMES)


# By the file that draws it: how to draw it, and words that matplotlib then writes.
PLOTS = [
    ("tables/dominoes/pictures/graphs.py", lambda: graph_picture.__wrapped__(EXAMPLE_CHAIN), "S"),
    ("tables/dominoes/pictures/race.py", lambda: race_plot([[0, 0, 0], [1, 2, 3]], 21, NAMES), "_Ada"),
    ("tables/survival/pictures/scores.py", scores, "_Ada"),
    ("topics/halving/pictures/supply.py", lambda: supply_plot(BITCOIN.eras[3]), "0"),
    ("topics/halving/pictures/supply.py", lambda: coin_plot(BITCOIN), "your coin"),
    ("topics/hashing/pictures/avalanche.py", lambda: spread_plot(Spread([120, 128, 128])), "coin tosses"),
    ("topics/real_bitcoin/pictures/forks.py", fork, "✓"),
    ("topics/stake/pictures.py", lambda: settling({1: 1, 10: 0.4}, Fraction(1, 3), 0, 100), "usual band"),
]


@pytest.mark.filterwarnings("error::matplotlib.MatplotlibDeprecationWarning")
@pytest.mark.parametrize(("file", "draw", "words"), PLOTS, ids=[file for file, *_ in PLOTS])
def test_a_plot_is_drawn(file, draw, words):
    assert re.search(rf'(?s)figure_1".*<text[^>]*>[^<]*{words}', draw())


def test_no_plot_is_missing_here():
    package = ROOT / "engine" / "blockplay"
    drawn = [
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        for _ in re.findall(r"(?<![\w.])(?<!def )plot\(", path.read_text("utf-8"))
    ]
    assert sorted(drawn) == sorted(file for file, *_ in PLOTS)
