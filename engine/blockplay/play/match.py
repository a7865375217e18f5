"""A game being played: the one mutable thing."""

from collections.abc import Collection, Mapping, Sequence, Sized
from math import inf
from numbers import Real
from random import Random
from typing import Any, Generic, cast

from blockplay.base.arguments import plain_int, refused, whole
from blockplay.base.drawing import DrawsItself
from blockplay.base.errors import BadInput, IllegalMove
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.text import clean_name, isolated, quoted
from blockplay.play.bots import explain_failure, find_bot
from blockplay.play.dice import MAX_SEED, derived_seed, luck, new_seed
from blockplay.play.game import CHANCE, Bot, Game, Move, Outcome, Seat, State, View
from blockplay.play.names import shown_name
from blockplay.play.rulebook import RuleValues, given_rules

MAX_MOVES = 100_000


class Match(DrawsItself, Generic[State, Move, View]):
    """A seed and a list of moves. `states[n]` is the position after the first n of `moves`."""

    def __init__(
        self,
        game: Game[State, Move, View],
        players: Sequence[str],
        *,
        seed: int | None = None,
        rules: RuleValues | None = None,
        equipment: Any = None,
    ) -> None:
        check_players(game, players)
        seed = plain_int(seed)
        if seed is not None and not (type(seed) is int and 0 <= seed <= MAX_SEED):
            raise refused(seed, _("A seed is a whole number from 0 to {most:,}, not {found}."), most=MAX_SEED)
        self.game = game
        self.players = tuple(map(clean_name, players))
        self.seed = new_seed() if seed is None else seed
        self.rules = given_rules(game.house_rules, rules)
        kind = game.equipment
        self.equipment = kind.of_class(Workspace.find()) if equipment is None else kind.checked(equipment)
        self.table: Mapping[str, Any] = {}
        """How a table on screen was set up, such as which seats are bots. No rule depends on it."""
        self.moves: list[Move] = []
        self.states = [game.start(len(players), self.rules, self.equipment)]
        self.undone: list[Move] = []
        """Moves that redo would make again, the next one last."""
        self._chance_moves = 0

    def __repr__(self) -> str:
        # Not translated: it is for programmers.
        return f"<{self.game.title}: {', '.join(self.players)}, after {len(self.moves)} moves>"

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def to_act(self) -> Seat | None:
        return self.game.to_act(self.states[-1])

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.states[-1])

    def view(self, seat: Seat | None) -> View:
        return self.game.view(self.states[-1], self._onlooker(seat))

    def story(self, seat: Seat | None = None, start: int = 0, stop: int | None = None) -> list[str]:
        """What a seat saw happen in `moves[start:stop]`, in sentences."""
        seat = self._onlooker(seat)
        refusal = _("A story starts and stops at a whole number of moves, not at {found}.")
        start, stop = whole(start, refusal, -inf), None if stop is None else whole(stop, refusal, -inf)
        names = [isolated(shown_name(name)) for name in self.players]
        after = self.states[start + 1 : None if stop is None else stop + 1]
        return [sentence for state in after for sentence in self.game.tell(state, names, seat)]

    def result(self) -> str:
        """How the game stands, in a sentence."""
        return result(self.outcome, self.players)

    def play(self, move: Move | str) -> None:
        """Make a move, given as such or in writing. A refused move changes nothing."""
        self._record(self.game.parse_move(move) if isinstance(move, str) else move, self.to_act)
        self.undone.clear()

    def play_chance(self) -> None:
        """Roll and draw until it is a seat's move, or the game is over."""
        while self.to_act == CHANCE:
            self.play(self.chance_move())

    def chance_move(self) -> Move:
        """What the seed says that chance does next."""
        chances = self.game.chances(self.states[-1])
        if not (count := len(chances)):
            raise IllegalMove(_("There is nothing to roll or draw just now."))
        return chances[luck(self.seed, self._chance_moves) % count]

    def bot_move(self, bot: Bot[View, Move] | str) -> Move:
        """What a bot would do in the seat that is to act."""
        bot = find_bot(self.game.bots, bot)
        if self.to_act in (None, CHANCE):
            raise IllegalMove(_("No seat is to move: a roll or a draw comes next, or the game is over."))
        view = self.game.view(self.states[-1], self.to_act)
        try:
            return bot(view, Random(derived_seed(self.seed, len(self.moves))))
        except (TypeError, AttributeError):
            explain_failure(self.game, bot)
            raise

    def finish(self, bots: Sequence[Bot[View, Move] | str]) -> None:
        """Let one bot for each seat, given as a function or by name, play to the end."""
        if not _is_list(bots) or len(bots) != len(self.players):
            raise BadInput(
                _(
                    "This match needs {seats} bots, one for each seat, in a list. A bot is a function.",
                    seats=len(self.players),
                )
            )
        seated = [find_bot(self.game.bots, bot) for bot in bots]
        to_act, view, states = self.game.to_act, self.game.view, self.states
        whims = Random(derived_seed(self.seed, len(self.moves)))
        self.undone.clear()
        while (actor := to_act(states[-1])) is not None:
            if actor == CHANCE:
                move = self.chance_move()
            else:
                try:
                    move = seated[actor](view(states[-1], actor), whims)
                except (TypeError, AttributeError):
                    explain_failure(self.game, seated[actor])
                    raise
            self._record(move, actor)

    def undo(self) -> None:
        """Take back the last move, be it a player's or chance's."""
        if not self.moves:
            raise IllegalMove(_("There is no move to take back."))
        self.undone.append(self.moves.pop())
        self.states.pop()
        if self.to_act == CHANCE:
            self._chance_moves -= 1

    def redo(self) -> None:
        if not self.undone:
            raise IllegalMove(_("There is no move to make again."))
        self._record(self.undone.pop(), self.to_act)

    @property
    def decisions(self) -> int:
        """How many moves were the players', and not chance's."""
        return len(self.moves) - self._chance_moves

    def _onlooker(self, seat: Seat | None) -> Seat | None:
        # As an index, CHANCE would be the last seat, and show its hand.
        is_chance = isinstance(seat, int | Real) and seat == CHANCE
        return None if is_chance else checked_seat(seat, self.players)

    def _record(self, move: Move, actor: Seat | None) -> None:
        if len(self.moves) >= MAX_MOVES:
            raise IllegalMove(_("A game can have {most:,} moves at most.", most=MAX_MOVES))
        self.states.append(self.game.apply(self.states[-1], move))
        self.moves.append(move)
        if actor == CHANCE:
            self._chance_moves += 1


def result(outcome: Outcome | None, players: Sequence[str]) -> str:
    if outcome is None:
        return _("The game is not over yet.")
    return (
        _("It is a draw.")
        if outcome.winner is None
        else _("{name} wins!", name=isolated(shown_name(players[outcome.winner])))
    )


def rematch(old: Match[State, Move, View]) -> Match[State, Move, View]:
    """The same table, with new luck."""
    match = Match(old.game, old.players, rules=old.rules, equipment=old.equipment)
    match.table = old.table
    return match


def checked_seat(seat: Seat | None, players: Sized) -> Seat | None:
    if seat is None:
        return None
    number, seats = plain_int(seat), range(len(players))
    if isinstance(number, int | Real) and number in seats:
        return seats.index(cast("int", number))
    raise refused(seat, _("Here the seats go from 0 to {last}, so none is {found}."), last=seats[-1])


def _is_list(entries: object) -> bool:
    return isinstance(entries, Collection) and not isinstance(entries, str | bytes)


def check_players(game: Game[Any, Any, Any], players: Sequence[object]) -> None:
    if not isinstance(game, Game):
        raise BadInput(
            _("{game} is not a game. Use DOMINOES or SURVIVAL, without quotation marks.", game=quoted(game))
        )
    if not _is_list(players):
        raise BadInput(
            _("Give the players as a list, one for each seat, and not as {players}.", players=quoted(players))
        )
    count, counts = len(players), game.player_counts
    if count not in counts:
        if len(counts) == 1:
            raise BadInput(
                _(
                    "{game} is for exactly {least} players, not {players}.",
                    game=game.title,
                    least=counts[0],
                    players=count,
                )
            )
        raise BadInput(
            _(
                "{game} is for {least} to {most} players, not {players}.",
                game=game.title,
                least=counts[0],
                most=counts[-1],
                players=count,
            )
        )
