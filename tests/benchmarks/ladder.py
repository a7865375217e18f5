"""How the Dominoes bots rank, how long the planner thinks, and the speed of random play."""

import time
from statistics import mean

from blockplay.dominoes import DOMINOES
from blockplay.play import simulate

GAMES = 2_000
GAMES_OF_SIX = 30


def timed_planner(seconds):
    def planner(view, whims):
        began = time.process_time()
        move = DOMINOES.bots["planner"](view, whims)
        seconds.append(time.process_time() - began)
        return move

    return planner


def share(tally):
    return f"{tally.wins[0] / tally.games:.1%} of {tally.games:,} games"


def thinking(seconds):
    return f"mean {mean(seconds) * 1000:.1f} ms, slowest {max(seconds) * 1000:.0f} ms of processor time"


def measure() -> dict[str, str]:
    two, six = [], []
    careless = simulate(DOMINOES, ["random", "random"], GAMES)
    simulate(DOMINOES, [timed_planner(six)] * 6, GAMES_OF_SIX)
    return {
        "Random play": f"{careless.decisions / careless.seconds:,.0f} decisions a second",
        "greedy beats random in": share(simulate(DOMINOES, ["greedy", "random"], GAMES)),
        "planner beats greedy in": share(simulate(DOMINOES, [timed_planner(two), "greedy"], GAMES)),
        "A planner's move, two players": thinking(two),
        "A planner's move, six players": thinking(six),
    }
