"""Moments in a game of Blockchain Survival."""

from fractions import Fraction

from blockplay.play import Match
from blockplay.play.simulation import Tournament
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import block_text
from blockplay.survival.state import Player

NAMES = ["Ada", "Ben", "Cleo"]


def new_match(board=None, seed=0, **rules):
    return Match(SURVIVAL, NAMES, seed=seed, rules=rules, equipment=board)


def games(count, bot, **rules):
    return list(Tournament(SURVIVAL, [bot] * 3, seed=1, rules=rules).play(count))


def moment(*places, owner=None, board=None, **rules):
    """The start of a round. A place reads "C4 8.5 stake"; a lane's has its arrows, as in "A1>>> 0"."""
    state = new_match(board, **rules).state
    players = [_player(state.board, *place.split()) for place in places]
    return state._replace(players=(*players, *[Player()] * (3 - len(players))), owner=owner)


def _player(board, position, tokens, stake=""):
    name = position.rstrip(">")
    lanes, track = [lane.square.name for lane in board.lanes], [square.name for square in board.track]
    return Player(
        lane=lanes.index(name) if name in lanes else None,
        arrows=position.count(">"),
        step=track.index(name) if name in track else None,
        tokens=Fraction(tokens),
        stake=bool(stake),
    )


def play(state, *moves):
    for move in moves:
        state = SURVIVAL.apply(state, SURVIVAL.parse_move(move))
    return state


def right_text(state):
    return block_text(state.right_values)


def honest_block(state, roll=1):
    """The second half of a round, with no slip."""
    return play(state, f"roll {roll}", f"block {right_text(state)}", "accept", "accept")


def standing(state, seat=1):
    """A seat's place as `moment` writes it, without the arrows."""
    player = SURVIVAL.position(state)["players"][seat - 1]
    place = f"{player['position']} {player['tokens']}"
    return f"{place} stake" if player["stake"] else place


def told(state):
    return " ".join(SURVIVAL.tell(state, NAMES, None))
