"""Every chart and graph, by both painters. This also runs on the lowest matplotlib and networkx."""

import ast
import math
import re
import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from xml.etree import ElementTree

import pytest

from blockplay.survival.state import Player
from blockplay.tables.dominoes.pictures.chains import cells_area
from blockplay.tables.dominoes.pictures.graphs import graph_frame, graph_picture
from blockplay.tables.dominoes.pictures.race import race_plot
from blockplay.tables.survival.pictures.scores import game_plots
from blockplay.toolkit.palette import colour
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Chart, from_zero
from blockplay.toolkit.plots.marks import Line, Marker, Pen
from blockplay.toolkit.plots.narrow import LEAST_ROOM
from blockplay.topics.chains.examples import EXAMPLE_GROWTH, TANGLE, chain_from
from blockplay.topics.halving.pictures.supply import coin_plot, supply_plot
from blockplay.topics.halving.supply import BITCOIN, Coin
from blockplay.topics.hashing.avalanche import Spread
from blockplay.topics.hashing.pictures.avalanche import spread_plot
from blockplay.topics.real_bitcoin.labs.real_fork import RealFork
from blockplay.topics.stake.pictures import settling
from support.driving import markup, press
from support.painted import painted
from support.sources import PACKAGE, ROOT

pytestmark = pytest.mark.filterwarnings("error::matplotlib.MatplotlibDeprecationWarning")

NAMES = ["_Ada", "$Ben$", "李 <b>&", "שרה", "A name that is far too long", "Flo"]
AWKWARD = '<b>"$x^$" & 🎲 שרה #1a56b0 id="a"'
ATTACKED = chain_from("1RR 0,0 1,0; 2RB 2,0 3,0 attack-B")
graph = graph_picture.__wrapped__


def fork(step):
    lab = RealFork()
    press(lab, step)
    return markup(lab)


def scores(rounds):
    players = [
        [Player(step=at * seat, tokens=Fraction(at**9, 4)) for seat in range(3)] for at in range(rounds)
    ]
    return game_plots(players, NAMES[:3])


# By the function that draws it: how to draw it, in several states, and words that it then shows.
PLOTS = [
    ("graph_picture", lambda: graph(EXAMPLE_GROWTH[0]), "S"),
    ("graph_picture", lambda: graph(ATTACKED), "2"),
    ("graph_picture", lambda: graph(TANGLE, numbers=True), "11"),
    ("graph_picture", lambda: graph(TANGLE, without=2), "S"),
    ("race_plot", lambda: race_plot([[0, 0]], 21, NAMES[:2]), "$Ben$"),
    ("race_plot", lambda: race_plot([range(at, 7 * at, at) for at in range(1, 40)], 99, NAMES), "李 <b>&"),
    ("_by_round", lambda: scores(1), "_Ada"),
    ("_by_round", lambda: scores(9), "20 million"),
    ("supply_plot", lambda: supply_plot(BITCOIN.eras[0]), "2009"),
    ("supply_plot", lambda: supply_plot(BITCOIN.eras[-1]), "21 million"),
    ("coin_plot", lambda: coin_plot(BITCOIN), "your coin"),
    ("coin_plot", lambda: coin_plot(Coin(first_subsidy=1, interval=1)), "0.00000005"),
    ("coin_plot", lambda: coin_plot(Coin(first_subsidy=10**14, interval=10**7)), "20 trillion"),
    ("spread_plot", lambda: spread_plot(Spread([120, 128, 128])), "256 coin tosses"),
    ("fork_picture", lambda: fork("First"), "✓"),
    ("fork_picture", lambda: fork("Last"), "miner B"),
    ("settling", lambda: settling({}, Fraction(0), 0, 100), "usual band"),
    ("settling", lambda: settling({1: 1, 10: 0.4}, Fraction(2, 3), 1, 10_000), "10,000"),
]


def without_matplotlib(draw):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "matplotlib", None)
        return draw()


@pytest.fixture(params=["matplotlib", "svg"])
def painter(request, monkeypatch):
    if request.param == "svg":
        monkeypatch.setitem(sys.modules, "matplotlib", None)


def forms(page):
    """Each plot's wide form, with its narrow form if it has one."""
    plots = re.findall(r'(?s)<div class="bp-plot".*?</div>|<svg.*?</svg>', page)
    return [re.findall(r"(?s)<svg.*?</svg>", each) for each in plots]


def pictures(page):
    return [wide for wide, *_ in forms(page)]


def room_taken(words):
    """Left, top, right and baseline, for letters as wide as a wide font's."""
    (x, y), size = words.points[0], words.look["size"]
    width = 0.58 * size * len(words.look["text"])
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[words.look["anchor"]]
    return left, y - 0.75 * size, left + width, y


def frame_of(svg):
    return [float(number) for number in ElementTree.fromstring(svg).get("viewBox").split()]


def unmatched(shapes, rivals):
    """Each rival answers for one shape."""
    alone, rivals = [], [*rivals]
    for shape in shapes:
        if twin := next(filter(shape.matches, rivals), None):
            rivals.remove(twin)
        else:
            alone.append(shape)
    return alone, rivals


def layers(shapes):
    """The parts of the axes and of arrows may come in any order."""
    return [shape.look for shape in shapes if colour("quiet") not in shape.look.values()]


@pytest.mark.parametrize(("function", "draw", "words"), PLOTS, ids=[function for function, *_ in PLOTS])
def test_both_painters_show_the_same_points_and_labels(function, draw, words):
    shown = []
    for in_notebook, on_page in zip(pictures(draw()), pictures(without_matplotlib(draw)), strict=True):
        assert "figure_1" in in_notebook and "figure_1" not in on_page
        assert frame_of(in_notebook) == frame_of(on_page)
        first, second = painted(in_notebook), painted(on_page)
        assert unmatched(first, second) == ([], [])
        assert layers(first) == layers(second)
        *_, width, height = frame_of(on_page)
        assert all(0 <= x <= width and 0 <= y <= height for shape in second for x, y in shape.points)
        shown += [shape.look.get("text") for shape in second]
    assert words in shown


@pytest.mark.parametrize(("function", "draw", "words"), PLOTS, ids=[function for function, *_ in PLOTS])
def test_a_plot_can_be_read_on_a_phone(function, draw, words):
    shown = []
    for *_, svg in forms(without_matplotlib(draw)):
        *_, width, height = frame_of(svg)
        texts = [shape for shape in painted(svg) if "text" in shape.look]
        assert all(text.look["size"] * LEAST_ROOM / width >= 11 for text in texts)
        rooms = [room_taken(text) for text in texts if not text.look["turn"]]
        assert all(min(room) >= 0 and room[2] <= width and room[3] <= height for room in rooms)
        for one, other in combinations(rooms, 2):
            assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
        shown += [text.look["text"] for text in texts]
    assert words in shown


def test_a_narrow_chart_leaves_out_ticks_that_would_touch():
    chart = Chart(from_zero("Along", 8e9, 8), from_zero("Up", 1, 1), [], (900, 200), (50, 10, 40, 40))
    ((_, narrow),) = forms(without_matplotlib(lambda: plot("Nothing", chart)))
    assert re.findall(r"\d billion", narrow) == ["4 billion", "8 billion"]


def test_matplotlib_paints_a_plot_only_once():
    assert coin_plot(BITCOIN).count("figure_1") == 1


def test_no_plot_is_missing_here():
    functions = (
        function
        for path in PACKAGE.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
    )
    plotting = [
        function.name
        for function in functions
        if any(isinstance(node, ast.Call) and ast.unparse(node.func) == "plot" for node in ast.walk(function))
    ]
    assert sorted(plotting) == sorted({function for function, *_ in PLOTS})


def test_a_point_lies_level_with_its_ticks(painter):
    shapes = painted(*pictures(race_plot([[0], [3], [10]], 20, ["Ada"])))
    ticks = {(shape.look.get("text"), shape.look.get("anchor")): shape.points[0] for shape in shapes}
    line = next(shape for shape in shapes if shape.look.get("stroke") == colour("accent"))
    assert line.points[2] == pytest.approx((ticks["2", "middle"][0], ticks["10", "end"][1] - 4.5), abs=1)


def test_a_graph_fills_the_frame_that_spots_are_placed_by(painter):
    (svg,) = pictures(graph(TANGLE, marks=False))
    assert frame_of(svg) == pytest.approx(graph_frame(TANGLE))
    nodes = [shape.points[2] for shape in painted(svg) if shape.look.get("fill") == colour("paper")]
    cards = [cells_area(placed.cells).centre for placed in TANGLE.cards[1:]]
    scale = math.dist(*nodes[:2]) / math.dist(*cards[:2])
    for node, card in zip(nodes, cards, strict=True):
        expected = [nodes[0][way] + scale * (card[way] - cards[0][way]) for way in (0, 1)]
        assert node == pytest.approx(expected, abs=0.5)


def test_text_stays_text_and_two_plots_share_no_id(painter):
    line = Line([(0, 0), (1, 1)], Pen("accent"), AWKWARD, Marker("o", 6, "accent"))
    chart = Chart(from_zero(AWKWARD, 1, 1), from_zero("Up", 1, 1), [line], (600, 200), (50, 10, 10, 40))
    first, second = pictures(plot("A line", chart) + plot("A line", chart))
    assert [*ElementTree.fromstring(first).itertext()].count(AWKWARD) == 2
    ids = [{node.get("id") for node in ElementTree.fromstring(svg).iter()} for svg in (first, second)]
    assert ids[0] & ids[1] == {None}
    assert "<style" not in first and "var(--bp-accent" in first


@pytest.mark.parametrize(
    ("high", "is_whole", "numbers"),
    [
        (0, True, "0 1"),
        (2.1, True, "0 1 2"),
        (20, True, "0 5 10 15 20"),
        (4200, True, "0 2,000 4,000"),
        (0.7, False, "0 0.2 0.4 0.6"),
        (3e9, False, "0 1 billion 2 billion 3 billion"),
    ],
)
def test_ticks_are_round_numbers(high, is_whole, numbers):
    assert " ".join(from_zero("Up", high, 4, is_whole=is_whole).ticks.values()) == numbers


def test_every_plot_is_drawn_without_numpy():
    program = f"""
import runpy, sys
sys.modules.update(matplotlib=None, numpy=None, scipy=None)
sys.path.append({str(ROOT / "tests")!r})
for _, draw, _ in runpy.run_path({__file__!r})["PLOTS"]:
    draw()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
