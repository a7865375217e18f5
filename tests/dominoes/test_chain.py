from itertools import product

import pytest

from blockplay.base.errors import BadInput
from blockplay.dominoes import chain_graph
from blockplay.dominoes.cards import POINTS
from blockplay.dominoes.graph import chain_shape
from blockplay.dominoes.grid import neighbours
from blockplay.dominoes.prepared import chain_from, prepared
from support.dominoes import RING, offered, play, played, refused, stacks

ONE_CARD = "2RB 0,0 1,0"


def holding(card, chain=""):
    return prepared([f"{card} boat", "boat"], [chain])


@pytest.mark.parametrize("cells", ["0,0 1,0", "1,0 0,0", "0,0 0,1", "0,1 0,0", "0,0 0,-1", "0,-1 0,0"])
def test_the_character_takes_any_colour_at_its_top(cells):
    state = holding("2GY")
    assert f"place 2GY {cells}" in offered(state)
    assert stacks(play(state, f"place 2GY {cells}")) == [2, 0]


@pytest.mark.parametrize("cells", ["-1,1 -1,2", "-3,0 -4,0", "-2,-1 -2,-2"])
def test_nothing_touches_the_characters_other_edges(cells):
    refused(holding("2GY"), f"place 2GY {cells}", "character only at its top")


def test_a_card_that_fits_elsewhere_may_still_not_brush_the_character():
    refused(holding("1BG", "2RB 0,0 0,1"), "place 1BG -1,1 -2,1", "character only at its top")


@pytest.mark.parametrize("cells", ["2,0 3,0", "1,1 1,2", "2,0 2,1"], ids=["top-top", "top-side", "side-top"])
def test_a_top_meets_a_top_or_a_side(cells):
    assert stacks(play(holding("1BG", ONE_CARD), f"place 1BG {cells}")) == [3, 0]


@pytest.mark.parametrize(
    ("move", "because"),
    [
        ("place 1BG 1,1 2,1", "never side to side"),
        ("place 1BG 3,0 2,0", "same colour"),
        ("place 1BG 1,0 2,0", "on top of each other"),
        ("place 1BG 2,1 3,1", "must touch your chain along an edge"),
        ("place 1BG 2,0 4,0", "next to each other"),
        ("place 1BG 2,0 2,0", "next to each other"),
    ],
)
def test_a_card_that_does_not_join_is_refused(move, because):
    refused(holding("1BG", ONE_CARD), move, because)


def test_every_shared_edge_must_match():
    open_ring = RING.rpartition(";")[0]
    refused(holding("1RG", open_ring), "place 1RG 0,1 0,2", "same colour")
    assert stacks(play(holding("1RY", open_ring), "place 1RY 0,1 0,2")) == [5, 0]


def test_a_double_is_offered_one_way_round_and_taken_either_way():
    state = holding("1BB", ONE_CARD)
    assert sum(move in offered(state) for move in ("place 1BB 2,0 3,0", "place 1BB 3,0 2,0")) == 1
    assert stacks(play(state, "place 1BB 2,0 3,0")) == stacks(play(state, "place 1BB 3,0 2,0")) == [3, 0]


def test_an_attacked_card_scores_nothing_but_those_beyond_it_do():
    assert chain_from("2RB 0,0 1,0 attack-R; 3BG 2,0 3,0").stack == 3


def test_nothing_joins_an_attacked_card():
    refused(holding("1BG", f"{ONE_CARD} attack-R"), "place 1BG 2,0 3,0", "under attack")


def test_an_end_touches_one_card_and_the_character_counts():
    assert [end.card.name for end in chain_from(ONE_CARD).available_ends()] == ["2RB"]
    assert [end.card.name for end in chain_from(f"{ONE_CARD}; 1BG 2,0 3,0").available_ends()] == ["1BG"]
    assert chain_from(f"{ONE_CARD} attack-R").available_ends() == chain_from(RING).available_ends() == ()


def test_a_prepared_chain_must_follow_the_rules():
    with pytest.raises(BadInput, match="1GG 2,0 3,0: Halves that touch"):
        chain_from(f"{ONE_CARD}; 1GG 2,0 3,0")


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))]
)
def test_the_quick_search_for_places_agrees_with_trying_every_cell(seed):
    chains = {chain for state in played(seed, "greedy", "random").states for chain in state.chains}
    for chain, card in product(chains, POINTS[:3] + POINTS[4:5] + POINTS[8:9]):
        near = {cell for placed in chain.cards for half in placed.cells for cell in neighbours(half)}
        tried = {
            place for cell in near for other in neighbours(cell) for place in ((cell, other), (other, cell))
        }
        found = chain.places(card)
        both_ways = found + [place[::-1] for place in found if card.is_double]
        assert sorted(both_ways) == sorted(place for place in tried if not chain.misfit(card, place))


def test_the_graph_carries_the_cards_and_the_joining_colours():
    graph = chain_graph(chain_from("2RB 0,0 1,0 attack-R; 1BG 2,0 3,0"))
    assert type(graph).__module__ == "networkx.classes.graph"
    assert graph.nodes[0]["card"] == "satoshi"
    assert graph.nodes[1] == {
        "card": "2RB",
        "value": 2,
        "colours": "RB",
        "place": ((0, 0), (1, 0)),
        "attack": "attack-R",
    }
    assert list(graph.edges(data="colour")) == [(0, 1, "R"), (1, 2, "B")]


def test_the_shape_of_a_ring_with_a_tail():
    shape = chain_shape(chain_from(f"{RING}; 2BY 4,0 5,0 attack-Y; 1YY 6,0 7,0"))
    assert (shape.ends, shape.branches, shape.attacked) == ([7], [1, 2], [6])
    assert (len(shape.loops), shape.on_loops, shape.cut_cards) == (1, [1, 2, 3, 4, 5], [1, 2, 6])
