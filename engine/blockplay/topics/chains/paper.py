"""Chains to read and to draw as graphs, in place of the labs on a worksheet."""

from collections.abc import Iterable

from blockplay.base.language import _, pgettext
from blockplay.dominoes.graph import chain_graph, chain_shape
from blockplay.tables.dominoes.pictures.chains import chain_picture
from blockplay.toolkit.paper_task import Blank, Task
from blockplay.topics.chains.changes import attacked_at, cut_off
from blockplay.topics.chains.examples import EXAMPLE_CHAIN, EXAMPLE_GROWTH, TANGLE


def _cards(numbers: Iterable[int]) -> Blank:
    return Blank(", ".join(map(str, numbers)) or pgettext("cards", "none"))


def growing_chain_task() -> Task:
    chains = EXAMPLE_GROWTH[5], EXAMPLE_GROWTH[7]
    graphs = map(chain_graph, chains)
    return Task(
        instruction=_(
            "On spare paper, draw this chain's graph: a dot (a node) for each card, "
            "the character too, and a line (an edge) wherever two cards touch. "
            "The small numbers show the order of placing."
        ),
        headings=[_("Up to card"), _("Nodes"), _("Edges")],
        rows=[[len(graph) - 1, Blank(len(graph)), Blank(graph.number_of_edges())] for graph in graphs],
        picture=chain_picture(chains[-1], numbers=True),
    )


def shape_hunt_task() -> Task:
    shape = chain_shape(TANGLE)
    return Task(
        instruction=_("List the cards by their small numbers. Touching the character counts."),
        headings=[
            _("Ends: touch just one card"),
            _("Branches: touch three or more"),
            _("On the loop: a way round"),
        ],
        rows=[[_cards(shape.ends), _cards(shape.branches), _cards(shape.on_loops)]],
        picture=chain_picture(TANGLE, numbers=True),
    )


def weak_spots_task() -> Task:
    chain, nodes = EXAMPLE_CHAIN, (1, 3, 5, 8)
    return Task(
        instruction=_(
            "The stack is the sum of the big numbers: {stack}. "
            "The small numbers name the cards. A card under attack counts for nothing, "
            "and the others still count.",
            stack=chain.stack,
        ),
        headings=[_("Take each card by itself"), *(_("Card {number}", number=node) for node in nodes)],
        rows=[
            [_("Attack it. The stack is"), *(Blank(attacked_at(chain, node).stack) for node in nodes)],
            [_("Lift it out. How many are cut off?"), *(Blank(len(cut_off(chain, node))) for node in nodes)],
        ],
        picture=chain_picture(chain, numbers=True),
    )
