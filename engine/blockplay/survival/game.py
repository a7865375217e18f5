"""Blockchain Survival, as matches, tables and commands know it."""

from operator import attrgetter

from blockplay.play.game import Game
from blockplay.survival import legal, turns, views
from blockplay.survival.board import SEATS
from blockplay.survival.bots import BOTS
from blockplay.survival.equipment import BOARD
from blockplay.survival.moves import Move
from blockplay.survival.notation import parse_move
from blockplay.survival.rulebook import HOUSE_RULES, rulebook
from blockplay.survival.sentences import tell
from blockplay.survival.state import State, View

SURVIVAL: Game[State, Move, View] = Game(
    name="survival",
    title="Blockchain Survival",
    player_counts=range(len(SEATS), len(SEATS) + 1),
    house_rules=HOUSE_RULES,
    equipment=BOARD,
    bots=BOTS,
    start=turns.start,
    to_act=legal.to_act,
    legal_moves=legal.legal_moves,
    chances=legal.chances,
    apply=turns.apply,
    view=views.view,
    outcome=attrgetter("outcome"),
    parse_move=parse_move,
    tell=tell,
    position=views.position,
    rulebook=rulebook,
)
