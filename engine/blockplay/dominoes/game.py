"""Satoshi Dominoes, put together as a game."""

from operator import attrgetter
from typing import TypeAlias

from blockplay.base.arguments import ByName
from blockplay.dominoes import bots, legal, turns, views
from blockplay.dominoes.cards import CHARACTERS
from blockplay.dominoes.equipment import DECK
from blockplay.dominoes.moves import Move
from blockplay.dominoes.notation import parse_move
from blockplay.dominoes.planning import planner
from blockplay.dominoes.rulebook import HOUSE_RULES, rulebook
from blockplay.dominoes.sentences import tell
from blockplay.dominoes.state import State, View
from blockplay.play.game import Game
from blockplay.play.match import Match

DominoesGame: TypeAlias = Game[State, Move, View]
DominoesMatch: TypeAlias = Match[State, Move, View]

DOMINOES: DominoesGame = Game(
    name="dominoes",
    title="Satoshi Dominoes",
    player_counts=range(2, len(CHARACTERS) + 1),
    house_rules=HOUSE_RULES,
    equipment=DECK,
    bots=ByName(random=bots.random, greedy=bots.greedy, planner=planner),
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
