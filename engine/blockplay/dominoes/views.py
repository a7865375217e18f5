"""A state as one seat may know it, and as a whole for `blockplay replay --json`."""

from collections.abc import Iterable
from typing import Any, cast

from blockplay.dominoes.cards import NO_CARD, Card
from blockplay.dominoes.chain import Placed
from blockplay.dominoes.legal import legal_moves, to_act
from blockplay.dominoes.state import State, Task, View
from blockplay.play.game import CHANCE, Seat


def view(state: State, seat: Seat | None) -> View:
    actor = to_act(state)
    step = state.steps[-1] if state.steps and actor is not None else None
    # Only a seat that holds a Nyet is asked, so who is asked is a secret.
    if actor == CHANCE or (step and step.kind == "answer" and actor != seat):
        actor = None
    task = None
    if actor is not None and actor == seat:
        task = cast("Task", step.kind) if step else "move"
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        moves=legal_moves(state) if task else (),
        task=task,
        waiting_for=actor,
        rules=state.rules,
        chains=state.chains,
        hand_sizes=tuple(map(len, state.hands)),
        pile_size=len(state.pile),
        discard=state.discard,
        announced=state.announced,
        turn=state.turn,
        moves_left=state.moves_left,
        round=state.round,
        skipping=state.skipping,
        outcome=state.outcome,
        placing=step.card if step and step.kind == "place" else NO_CARD,
    )


def position(state: State) -> dict[str, Any]:
    winner = state.outcome.winner if state.outcome else None
    return {
        "over": state.outcome is not None,
        "winner": None if winner is None else winner + 1,
        "pile": _names(state.pile.cards()),
        "discard": _names(state.discard),
        "in_play": _names(state.in_play),
        "players": [
            {"hand": _names(hand), "stack": chain.stack, "chain": list(map(_placed_data, chain.cards))}
            for hand, chain in zip(state.hands, state.chains, strict=True)
        ],
    }


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _placed_data(placed: Placed) -> dict[str, Any]:
    attack = placed.attack.name if placed.attack else None
    return {"card": placed.card.name, "cells": [list(cell) for cell in placed.cells], "attack": attack}
