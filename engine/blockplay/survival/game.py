"""Blockchain Survival, as matches, tables and commands know it."""

from blockplay.play.game import Equipment, Game
from blockplay.survival import rules
from blockplay.survival.board import SEATS
from blockplay.survival.bots import BOTS
from blockplay.survival.equipment import board_from_data, board_to_data, standard_board
from blockplay.survival.moves import Move
from blockplay.survival.notation import parse_move
from blockplay.survival.rulebook import HOUSE_RULES, rulebook
from blockplay.survival.sentences import tell
from blockplay.survival.state import State

SURVIVAL: Game[State, Move, rules.View] = Game(
    name="survival",
    title="Blockchain Survival",
    player_counts=range(len(SEATS), len(SEATS) + 1),
    house_rules=HOUSE_RULES,
    equipment=Equipment("board", standard_board, board_from_data, board_to_data),
    bots=BOTS,
    start=rules.start,
    to_act=rules.to_act,
    legal_moves=rules.legal_moves,
    chances=rules.chances,
    apply=rules.apply,
    view=rules.view,
    outcome=rules.outcome,
    parse_move=parse_move,
    tell=tell,
    position=rules.position,
    rulebook=rulebook,
)
