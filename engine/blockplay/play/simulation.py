"""Many games between bots."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Generic

from blockplay.base.arguments import whole
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.text import MAX_NAME
from blockplay.play.bots import find_bot
from blockplay.play.dice import derived_seed
from blockplay.play.game import Bot, Game, Move, State, View
from blockplay.play.match import Match, check_players
from blockplay.play.rulebook import RuleValues, given_rules


@dataclass
class Tally:
    wins: list[int]
    """In the order in which the bots were given, whichever seats they had."""
    games: int = 0
    draws: int = 0
    decisions: int = 0
    seconds: float = 0.0


class Tournament(Generic[State, Move, View]):
    """Bots that move up one seat after every game, so that none keeps the first seat's advantage."""

    def __init__(
        self,
        game: Game[State, Move, View],
        bots: Sequence[Bot[View, Move] | str],
        *,
        seed: int = 0,
        rules: RuleValues | None = None,
        equipment: Any = None,
    ) -> None:
        check_players(game, bots)
        self.game, self.seed = game, whole(seed, _("A seed is a whole number, not {found}."), least=-inf)
        self.rules = None if rules is None else given_rules(game.house_rules, rules)
        self.equipment = game.equipment.of_class(Workspace.find()) if equipment is None else equipment
        self.bots = [find_bot(game.bots, bot) for bot in bots]
        self.names = [bot if isinstance(bot, str) else getattr(bot, "__name__", "bot") for bot in bots]
        self.tally = Tally(wins=[0] * len(bots))

    def play(self, games: int) -> Iterator[Match[State, Move, View]]:
        """Play more games, and hand out each when it is counted."""
        for _game in range(whole(games, _("The number of games is a whole number from 0 up, not {found}."))):
            began = time.perf_counter()
            entrants = [(seat + self.tally.games) % len(self.bots) for seat in range(len(self.bots))]
            match = Match(
                self.game,
                [f"{self.names[entrant][: MAX_NAME - 2]} {entrant + 1}" for entrant in entrants],
                seed=derived_seed(self.seed, self.tally.games),
                rules=self.rules,
                equipment=self.equipment,
            )
            match.finish([self.bots[entrant] for entrant in entrants])
            self._count(match, entrants, time.perf_counter() - began)
            yield match

    def _count(self, match: Match[State, Move, View], entrants: list[int], seconds: float) -> None:
        outcome, tally = match.outcome, self.tally
        if outcome is None or outcome.winner is None:
            tally.draws += 1
        else:
            tally.wins[entrants[outcome.winner]] += 1
        tally.games += 1
        tally.decisions += match.decisions
        tally.seconds += seconds


def simulate(
    game: Game[State, Move, View],
    bots: Sequence[Bot[View, Move] | str],
    games: int,
    *,
    seed: int = 0,
    rules: RuleValues | None = None,
) -> Tally:
    """Play many games between bots, given as functions or by name, and count who won."""
    tournament = Tournament(game, bots, seed=seed, rules=rules)
    for _match in tournament.play(games):
        pass
    return tournament.tally
