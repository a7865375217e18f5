"""The ends and cut cards of a chain's graph, and a bot."""

from random import Random
from typing import NamedTuple

from blockplay.base.language import N_, _
from blockplay.course.marking.exercises import Case, Exercise
from blockplay.course.marking.trial import Function
from blockplay.dominoes.bots import greedy
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.equipment import standard_deck
from blockplay.dominoes.game import DOMINOES
from blockplay.dominoes.graph import chain_graph, chain_shape
from blockplay.dominoes.notation import parse_move
from blockplay.dominoes.planning import plan_turn, planner
from blockplay.play.simulation import Tournament
from blockplay.topics.chains.examples import EXAMPLE_CHAIN, EXAMPLE_GROWTH, TANGLE

GAMES = 50
WINS_NEEDED = 40
SEED = 1
# In new games, so that luck alone seldom fails a bot that wins four in five, or passes one that wins half.
NEW_WINS_NEEDED = 33


class _Example(NamedTuple):
    about: str
    chain: Chain
    end_hint: str = ""
    cut_hint: str = ""


_EXAMPLES = [
    _Example(
        N_("a line of three cards"),
        EXAMPLE_GROWTH[3],
        N_("An end has degree 1. So has node 0, but the character is never an end."),
        N_(
            "In a line, every card between the character and the end holds it together. "
            "Take each node out of a fresh graph.copy()."
        ),
    ),
    _Example(
        N_("a chain with a branch"), EXAMPLE_GROWTH[4], N_("A chain with a branch has more than one end.")
    ),
    _Example(
        N_("a chain with a loop"),
        EXAMPLE_GROWTH[7],
        N_("Count all of a node's edges, to older cards and to newer ones."),
        N_("A card on a loop may have a way round it, however many cards it touches."),
    ),
    _Example(N_("the example"), EXAMPLE_CHAIN),
    _Example(N_("the chain of the hunt"), TANGLE),
    _Example(N_("a character alone"), EXAMPLE_GROWTH[0], N_("With no point card, there is no end.")),
]


def _played(chance: Random) -> list[_Example]:
    tournament = Tournament(DOMINOES, ["greedy"] * 2, seed=chance.getrandbits(32), equipment=standard_deck())
    chains = (chain for match in tournament.play(8) for chain in match.state.chains)
    return [
        _Example(_("chain {number} from bots' games", number=number), chain)
        for number, chain in enumerate(chains, 1)
    ]


def _end_cases(examples: list[_Example]) -> list[Case]:
    return [_case("ends", each, chain_shape(each.chain).ends, each.end_hint) for each in examples]


def _cut_cases(examples: list[_Example]) -> list[Case]:
    return [_case("cut_cards", each, chain_shape(each.chain).cut_cards, each.cut_hint) for each in examples]


def _case(name: str, example: _Example, wanted: list[int], hint: str) -> Case:
    graph = chain_graph(example.chain)
    about = _("{chain}: graph.edges is {edges}", chain=_(example.about), edges=list(graph.edges))
    return Case((graph,), wanted, hint=hint, about=about, written=_call_on(name, example.chain))


def _call_on(name: str, chain: Chain) -> str:
    cards = "; ".join(
        " ".join([placed.card.name, *(f"{x},{y}" for x, y in placed.cells)]) for placed in chain.cards[1:]
    )
    # Not translated: it is code.
    imports = "from blockplay.dominoes import chain_graph; from blockplay.dominoes.prepared import chain_from"
    return f'{imports}; {name}(chain_graph(chain_from("{cards}")))'


def _beats_random(bot: Function) -> str | None:
    tournament = Tournament(DOMINOES, [bot, "random"], seed=SEED, equipment=standard_deck())
    tally = tournament.tally
    for _match in tournament.play(GAMES):
        if tally.games - tally.wins[0] > GAMES - WINS_NEEDED:
            complaint = _(
                "Against the random bot, it won {wins} of its first {played} games. "
                "It needs {needed} of {games}. This line plays those games again.",
                wins=tally.wins[0],
                played=tally.games,
                needed=WINS_NEEDED,
                games=GAMES,
            )
            # Not translated: it is code.
            return (
                f"{complaint}\n"
                "from blockplay.dominoes import DOMINOES; from blockplay.play import simulate; "
                f'simulate(DOMINOES, [my_bot, "random"], games={tally.games}, seed={SEED})'
            )
    return None


def _beats_random_in_new_games(bot: Function, chance: Random) -> str | None:
    """A move comes out of the sandbox as its text."""
    bots: list[Function | str] = [lambda view, whims: parse_move(bot(view, whims)), "random"]
    tournament = Tournament(DOMINOES, bots, seed=chance.getrandbits(32), equipment=standard_deck())
    tally = tournament.tally
    for _match in tournament.play(GAMES):
        if tally.wins[0] >= NEW_WINS_NEEDED:
            return None
    return _(
        "Against the random bot, it won {wins} of {games} new games. It needs {needed}.",
        wins=tally.wins[0],
        games=GAMES,
        needed=NEW_WINS_NEEDED,
    )


ENDS = Exercise(
    "ends",
    cases=lambda: _end_cases(_EXAMPLES),
    unseen=lambda chance: _end_cases(_played(chance)),
    hint=N_("graph.degree[node] is the number of a node's edges."),
    tidy=sorted,
    ready_made=(chain_shape,),
)
CUT_CARDS = Exercise(
    "cut_cards",
    cases=lambda: _cut_cases(_EXAMPLES),
    unseen=lambda chance: _cut_cases(_played(chance)),
    hint=N_("For each point card: copy the graph, remove that node, and ask networkx.is_connected."),
    tidy=sorted,
    ready_made=(chain_shape,),
)
MY_BOT = Exercise(
    "my_bot",
    judge=_beats_random,
    unseen_judge=_beats_random_in_new_games,
    hint=N_(
        'Look for a "place" move, and take the highest card. '
        'If there is none, try "defend", "attack" and "play".'
    ),
    ready_made=(greedy, planner, plan_turn),
    starter="return whims.choice(view.moves)",  # Not translated: it is code.
)
