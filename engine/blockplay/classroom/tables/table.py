"""One table of a class: who sits at it, and its game."""

import os
from collections.abc import Collection
from typing import Any, NamedTuple

from blockplay.base.errors import BadInput, IllegalMove
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.places import GAME_PREFIX
from blockplay.base.text import is_same_name
from blockplay.games import DEALERS, GAMES
from blockplay.play.apart import AuthorityApart
from blockplay.play.class_messages import Chair, Notice, Place
from blockplay.play.dice import unguessable_seed
from blockplay.play.game import Seat
from blockplay.play.match import Match
from blockplay.play.rulebook import choose_rules
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.saved_games import new_save_name
from blockplay.play.seating import BOT_NAMES, PERSON, USUAL_BOT, seat_plan

PATIENCE_SECONDS = 60
"""Then the others may have a bot play for whoever keeps them waiting."""


class Plan(NamedTuple):
    """How a table is set up. It holds no word of a pupil's own."""

    game: AnyGame
    seats: tuple[str, ...]
    rules: dict[str, int]
    options: dict[str, Any]


def plan_in(fields: Fields) -> Plan:
    game = GAMES[fields.choice("game", GAMES)]
    seats = tuple(fields.texts("seats", game.player_counts[-1]))
    if len(seats) not in game.player_counts or not set(seats) <= {PERSON, *game.bots}:
        fields.refuse(_("{game} cannot be played with those seats.", game=game.title))
    if PERSON not in seats:
        raise BadInput(_("At a table of the class, at least one seat must be a person's."))
    rules = choose_rules(game.house_rules, fields.raw("rules") or {}, _("The house rules"))
    return Plan(game, seats, rules, DEALERS[game.name].known_options(fields.table("options", None)))


class Player(NamedTuple):
    pupil: str
    name: str
    has_left: bool = False


class Table:
    """It gathers its players, and then plays one game."""

    def __init__(self, number: int, plan: Plan, equipment: object) -> None:
        self.number, self.plan, self._equipment = number, plan, equipment
        self.players: dict[Seat, Player] = {}
        """In the order in which they sat down."""
        self.authority: AuthorityApart | None = None
        self.save_name = new_save_name(plan.game)
        self.is_unsaved = False
        self.is_handed_over = False
        """Whether its finished game has joined its players' work."""
        self.is_held = False
        self._present: frozenset[Seat] = frozenset()
        self._now = self._waiting_since = 0.0
        self._revision_waited_on: int | None = None

    @property
    def address(self) -> str:
        """Of the screen on which it is played."""
        return GAME_PREFIX + self.plan.game.name

    # Gathering

    @property
    def free_seats(self) -> list[Seat]:
        seats = enumerate(() if self.authority else self.plan.seats)
        return [seat for seat, kind in seats if kind == PERSON and seat not in self.players]

    @property
    def seats(self) -> dict[str, Seat]:
        """Of the pupils who have not left."""
        return {player.pupil: seat for seat, player in self.players.items() if not player.has_left}

    def sit(self, pupil: str, name: str) -> None:
        self.players[self.free_seats[0]] = Player(pupil, name)

    def may_start(self, pupil: str) -> bool:
        """Whoever sat down first may, of those who are here."""
        here = (player.pupil for seat, player in self.players.items() if seat in self._present)
        return not self.authority and pupil == next(here, next(iter(self.seats)))

    def begin(self) -> None:
        """Bots take the free seats."""
        plan, free = self.plan, self.free_seats
        self.plan = plan._replace(
            seats=tuple(USUAL_BOT if seat in free else kind for seat, kind in enumerate(plan.seats))
        )
        names, seed = self._names(), unguessable_seed()
        match = Match(plan.game, names, seed=seed, rules=plan.rules, equipment=self._equipment)
        match.table = seat_plan(self.plan.seats, plan.options)
        self.run(match)

    def run(self, match: AnyMatch) -> None:
        """A new game, or one that was saved."""
        unseen_revision = int.from_bytes(os.urandom(4))
        self.authority = AuthorityApart(DEALERS[match.game.name](match), unseen_revision)
        for seat, player in self.players.items():
            if player.has_left:
                self.stand_in(seat)
        self.authority.catch_up()

    # Playing

    @property
    def is_in_play(self) -> bool:
        return self.authority is not None and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.authority is not None and self.authority.match.outcome is not None

    @property
    def is_spent(self) -> bool:
        """Everyone has left it, and no game would be lost with it."""
        return not self.seats and (self.is_handed_over or not self.authority)

    @property
    def running(self) -> AuthorityApart:
        if not self.authority:
            raise IllegalMove(_("The game has not begun yet."))
        return self.authority

    @property
    def stage(self) -> object:
        """It changes whenever there is something new to save."""
        return self.running.revision, tuple(self.players.values())

    def rename(self, pupil: str, new_id: str, name: str) -> None:
        """Their id changes too, if they were merged into another pupil."""
        for seat, player in self.players.items():
            if player.pupil == pupil:
                self.players[seat] = player._replace(pupil=new_id, name=name)
        if self.authority:
            self.authority.match.players = tuple(self._names())

    def leave(self, pupil: str) -> None:
        """A bot plays on for them. When the last person leaves, the game ends."""
        seat = self.seats[pupil]
        if not self.authority:
            del self.players[seat]
            return
        self.players[seat] = self.players[seat]._replace(has_left=True)
        self.stand_in(seat)
        if not self.seats:
            self.authority.call()

    def stand_in(self, seat: Seat) -> None:
        if self.is_in_play and seat in self.players:
            self.running.seating.bots[seat] = self.running.dealer.bot(USUAL_BOT)

    def take_back(self, seat: Seat) -> None:
        if self.is_in_play and seat in self.running.seating.bots:
            del self.running.seating.bots[seat]
            self._waiting_since = self._now

    def advance(self, now: float, present: Collection[str], is_paused: bool) -> None:
        """With no person playing, it waits: bots do not finish a game over lunch."""
        self._now, before = now, self._present
        self._present = frozenset(seat for pupil, seat in self.seats.items() if pupil in present)
        for seat in self._present - before:
            self.take_back(seat)
        if not (authority := self.authority):
            return
        self.is_held = is_paused or self._present.isdisjoint(authority.seating.people)
        if self.is_held:
            authority.hold()
        else:
            authority.advance(now)
        if self.is_held or authority.revision != self._revision_waited_on:
            self._waiting_since, self._revision_waited_on = now, authority.revision

    # What may be known of it

    def notice(self) -> Notice:
        plan, names = self.plan, self._names()
        chairs = tuple(self._chair(seat, name) for seat, name in enumerate(names))
        return Notice(self.number, plan.game.name, plan.rules, plan.options, chairs, bool(self.authority))

    def place(self, pupil: str) -> Place:
        seat, authority = self.seats[pupil], self.authority
        return Place(
            notice=self.notice(),
            seat=seat,
            may_start=self.may_start(pupil),
            snapshot=authority.snapshot(seat) if authority else None,
            seconds_to_answer=authority.seconds_to_answer(self._now) if authority else None,
            answer=authority.answer_of(seat) if authority else None,
            is_held=self.is_held,
            is_ended_by_teacher=bool(authority and authority.was_called()),
            is_unsaved=self.is_unsaved,
        )

    def gist(self, pupil: str | None) -> object:
        """Cheaper than their `place`, and it changes just when that does, but for the passing seconds."""
        authority, seat = self.authority, self.seats.get(pupil or "")
        game = authority and (authority.revision, authority.answer_of(seat), self.is_held)
        return self.notice(), game, self.is_unsaved, pupil and self.may_start(pupil)

    def _chair(self, seat: Seat, name: str) -> Chair:
        if seat not in self.players:
            return Chair(name, self.plan.seats[seat])
        is_away = seat not in self._present
        if not self.is_in_play:
            return Chair(name, PERSON, is_away=is_away)
        has_stand_in = seat in self.running.seating.bots
        is_slow = self._now > self._waiting_since + PATIENCE_SECONDS and seat in self.running.waits_for()
        return Chair(name, PERSON, is_away, has_stand_in, (is_away or is_slow) and not has_stand_in)

    def _names(self) -> list[str]:
        """A free seat has none, and no bot has a pupil's."""
        people = {seat: player.name for seat, player in self.players.items()}
        if self.authority:
            return [people.get(seat, name) for seat, name in enumerate(self.authority.match.players)]
        bots = (name for name in BOT_NAMES if not any(is_same_name(name, each) for each in people.values()))
        seats = enumerate(self.plan.seats)
        return [people.get(seat, "") if kind == PERSON else next(bots) for seat, kind in seats]
