"""Nyet: a card is announced, may be answered, and only then takes effect."""

from blockplay.dominoes.cards import BIRTHDAY, BOAT, HYPER, NYET
from blockplay.dominoes.draft import Draft, without
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import Announced, Step
from blockplay.play.game import Seat

SHIELDED_FROM = (BOAT, BIRTHDAY)
"""A Nyet against one of these shields its player alone. Any other card it cancels."""


def announce(game: Draft, move: Move) -> None:
    game.announced = Announced(move)
    game.in_play += (move.card,)
    if move.target is None:
        game.note("play", game.turn, (move.card,))
    elif move.cells:
        placed = game.chains[move.target][move.cells[0]]
        game.note("aim-at-card", game.turn, (move.card, placed.card), other=move.target)
    else:
        game.note("aim", game.turn, (move.card,), other=move.target)
    game.then(*(Step("answer", seat) for seat in _who_may_answer(game, move)), Step("resolve", game.turn))


def _who_may_answer(game: Draft, move: Move) -> list[Seat]:
    if move.target is not None:
        return [move.target]
    if move.card == BIRTHDAY:
        return [seat for seat in game.rivals if game.chains[seat].available_ends()]
    return [] if move.card == HYPER else list(game.rivals)


def say_nyet(game: Draft, move: Move) -> None:
    seat = game.take_step().seat
    game.give_up(seat, NYET)
    game.in_play += (NYET,)
    nyets = (*game.shown.nyets, seat)
    game.announced = game.shown._replace(nyets=nyets)
    game.note("nyet" if len(nyets) == 1 else "nyet-again", seat)
    if game.rules.nyet_on_nyet:
        game.next("answer", nyets[0] if seat == game.turn else game.turn)
    else:
        _settle(game)


def let_pass(game: Draft, move: Move) -> None:
    game.note("pass", game.steps[-1].seat)
    stay_silent(game)


def stay_silent(game: Draft) -> None:
    """The seat that may answer does not. To everyone else, a pass looks just like having no Nyet."""
    game.take_step()
    if game.shown.nyets:
        _settle(game)


def _settle(game: Draft) -> None:
    """Whoever said the last Nyet of a quarrel has their way."""
    move, nyets, shielded = game.shown.move, game.shown.nyets, game.shown.shielded
    for _ in nyets:
        game.in_play = without(game.in_play, NYET)
        game.discard += (NYET,)
    if nyets[-1] == game.turn:
        game.note("stands", game.turn, (move.card,))
    elif move.card in SHIELDED_FROM:
        shielded |= {nyets[-1]}
        game.note("shielded", nyets[-1], (move.card,))
    else:
        game.steps = tuple(step for step in game.steps if step.kind not in ("answer", "resolve"))
        game.note("cancelled", game.turn, (move.card,))
    game.announced = Announced(move, shielded=shielded)
