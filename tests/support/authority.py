"""Authorities to test on, and a screen that is far away from one."""

import json
from collections import deque

from blockplay import IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.play import Match
from blockplay.play.authority import Authority
from blockplay.play.seating import seat_plan
from blockplay.survival.dealer import SurvivalDealer
from support.dominoes import NAMES


def authority_of(match, seats, autosave=None, **options):
    match.table = seat_plan(seats, options)
    return Authority(
        (DominoesDealer if match.game.name == DOMINOES.name else SurvivalDealer)(match), autosave
    )


def running(game, *seats, seed=1, rules=None, **options):
    """A new game, at the point where it first waits for a person."""
    authority = authority_of(Match(game, NAMES[: len(seats)], seed=seed, rules=rules), seats, **options)
    let_bots_move(authority)
    return authority


def let_bots_move(authority):
    for _ in authority.automatic_moves("instant"):
        pass


def send(authority, seat, move):
    authority.receive(seat, move, authority.revision)


class FarLink:
    """A link as over a network: only JSON passes, and nothing arrives until `exchange` is called."""

    def __init__(self, authority, *seats):
        self._authority, self.seats = authority, seats
        self._outgoing, self._wanted = deque(), (seats[0], None)
        self.refusals = []
        self.exchange()

    def snapshot(self, seat, steps_back=None):
        self._wanted = seat, steps_back
        return json.loads(self.received)

    def send(self, seat, move, revision):
        self._outgoing.append(json.dumps(["receive", seat, move, revision]))

    def set_option(self, name, value):
        self._outgoing.append(json.dumps(["set_option", name, value]))

    def set_pace(self, pace):
        """The far end keeps its own."""

    def exchange(self):
        while self._outgoing:
            method, *arguments = json.loads(self._outgoing.popleft())
            try:
                getattr(self._authority, method)(*arguments)
            except IllegalMove as refusal:
                self.refusals.append(str(refusal))
        let_bots_move(self._authority)
        self.received = json.dumps(self._authority.snapshot(*self._wanted))
