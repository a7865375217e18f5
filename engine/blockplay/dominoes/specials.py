"""What attacks and special cards do, once no Nyet has stopped them."""

from collections.abc import Callable

from blockplay.dominoes.cards import (
    BIRTHDAY,
    BOAT,
    CITADEL,
    HACKER,
    HYPER,
    LOST_KEYS,
    NUMBER_GO_UP,
    PIZZA,
    Card,
)
from blockplay.dominoes.draft import Draft, without
from blockplay.dominoes.grid import Cell
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import FRESH_HAND, PIZZA_PRICE, Step
from blockplay.play.game import Seat


def resolve(game: Draft, step: Step) -> None:
    move = game.shown.move
    if move.target is None:
        _UNAIMED[move.card](game)
    elif move.verb == "attack":
        _attack(game, move, move.target)
    else:
        _AIMED[move.card](game, move, move.target)


def _attack(game: Draft, move: Move, rival: Seat) -> None:
    placed = game.chains[rival][move.cells[0]]
    game.set_chain(rival, game.chains[rival].with_attack(placed, move.card))
    game.in_play = without(game.in_play, move.card)
    game.note("attacked", rival, (placed.card,), number=game.chains[rival].stack)


def _clear(game: Draft, seat: Seat) -> None:
    if attacks := tuple(placed.attack for placed in game.chains[seat].cards if placed.attack):
        game.discard += attacks
        game.set_chain(seat, game.chains[seat].cleared())
        game.note("cleared", seat, number=game.chains[seat].stack)


def _citadel(game: Draft) -> None:
    _clear(game, game.turn)
    game.check_win()


def _hyper(game: Draft) -> None:
    for seat in game.seats:
        _clear(game, seat)
    arrived = [seat for seat in game.seats if game.chains[seat].stack >= game.rules.target]
    if len(arrived) > 1 and (game.turn in arrived or not game.rules.hyper_needs_target):
        game.win(game.turn, "win-hyper")
    elif arrived:
        game.win(max(arrived, key=lambda seat: game.chains[seat].stack), "win")


def _boat(game: Draft) -> None:
    aboard = [seat for seat in game.seats if seat not in game.shown.shielded]
    for seat in aboard:
        if game.hands[seat]:
            game.note("overboard", seat, game.hands[seat])
        game.discard += game.hands[seat]
        game.set_hand(seat, ())
    game.then(*(Step("mine", seat, number=FRESH_HAND) for seat in aboard))


def _number_go_up(game: Draft) -> None:
    game.next("mine", game.turn, number=2)


def _lost_keys(game: Draft, move: Move, rival: Seat) -> None:
    game.skipping |= {rival}
    game.note("will-skip", rival)


def _hacker(game: Draft, move: Move, rival: Seat) -> None:
    _move_end(game, "stolen", rival, move.cells[0])


def _birthday(game: Draft) -> None:
    guests = (seat for seat in game.rivals if seat not in game.shown.shielded)
    game.then(*(Step("give", seat) for seat in guests if game.chains[seat].available_ends()))


def give(game: Draft, move: Move) -> None:
    _move_end(game, "gift", game.take_step().seat, move.cells[0])


def _move_end(game: Draft, how: str, rival: Seat, cell: Cell) -> None:
    """An end leaves a rival's chain for the player on turn, who must place it if it fits."""
    placed = game.chains[rival][cell]
    game.set_chain(rival, game.chains[rival].without(placed))
    game.note(how, rival, (placed.card,), other=game.turn, number=game.chains[rival].stack)
    if game.chains[game.turn].places(placed.card):
        game.in_play += (placed.card,)
        game.then(Step("place", game.turn, card=placed.card))
    else:
        game.receive(game.turn, placed.card)
        game.note("kept", game.turn, (placed.card,))


def _pizza(game: Draft, move: Move, rival: Seat) -> None:
    if game.hands[game.turn]:
        game.next("offer", game.turn)
    else:
        game.note("no-offer", game.turn)


def offer(game: Draft, move: Move) -> None:
    game.take_step()
    rival = game.shown.move.target
    assert rival is not None
    game.give_up(game.turn, move.card)
    game.in_play += (move.card,)
    price = min(PIZZA_PRICE, len(game.hands[rival]))
    game.then(*(Step("take", rival) for _ in range(price)), Step("hand-over", rival, card=move.card))


def take(game: Draft, move: Move) -> None:
    step = game.take_step()
    game.give_up(step.seat, move.card)
    game.receive(game.turn, move.card)
    game.note("take", game.turn, (move.card,), other=step.seat)


def hand_over(game: Draft, step: Step) -> None:
    game.in_play = without(game.in_play, step.card)
    game.receive(step.seat, step.card)
    game.note("hand-over", game.turn, (step.card,), other=step.seat)


_UNAIMED: dict[Card, Callable[[Draft], None]] = {
    HYPER: _hyper,
    CITADEL: _citadel,
    BOAT: _boat,
    BIRTHDAY: _birthday,
    NUMBER_GO_UP: _number_go_up,
}
_AIMED: dict[Card, Callable[[Draft, Move, Seat], None]] = {
    HACKER: _hacker,
    PIZZA: _pizza,
    LOST_KEYS: _lost_keys,
}
