"""The first half of a round: each seat rolls and moves."""

from fractions import Fraction

from blockplay.play.game import Outcome
from blockplay.survival.board import ARROWS, SEATS, Lane, Square, third
from blockplay.survival.state import Did, Event, Phase, Player, State
from blockplay.survival.tokens import FIRST_REWARD


def move(state: State, face: int) -> State:
    player = state.player
    if player.step is not None:
        return _set_out(state, face, player.step)
    if player.lane is None:
        return _end_move(_enter_lane(state, face))
    if player.arrows < ARROWS:
        return _end_move(_follow_arrows(state, face))
    return _end_move(_try_exit(state, face, state.board.lanes[player.lane]))


def buy(state: State) -> State:
    square = square_underfoot(state)
    state = state.crediting(state.seat, -square.cost)
    if square.kind == "stake":
        did, state = Did.BUY_STAKE, state.with_player(state.seat, stake=True)
    else:
        did, state = Did.BUY_PROPERTY, state._replace(owner=state.seat)
    return _walk_on(state.noting(Event(did, state.seat, place=square.name, tokens=square.cost)))


def decline(state: State) -> State:
    square = square_underfoot(state)
    return _walk_on(_go_without(state.noting(Event(Did.DECLINE, state.seat, place=square.name)), square))


def square_underfoot(state: State) -> Square:
    """Where the seat to act stands, which must be on the track."""
    assert state.player.step is not None
    return state.board.track[state.player.step]


def lane_reward(state: State, lane: Lane, player: Player) -> int:
    """What getting out would pay this player now."""
    return max(1, lane.reward - player.failed_exits * state.rules.failed_exit_cost)


def _enter_lane(state: State, face: int) -> State:
    lane = third(face)
    entered = Event(Did.ENTER_LANE, state.seat, face=face, place=state.board.lanes[lane].name)
    return state.with_player(state.seat, lane=lane).noting(entered)


def _follow_arrows(state: State, face: int) -> State:
    arrows = min(ARROWS, state.player.arrows + (1 if state.rules.arrow_per_turn else face))
    reached = Event(Did.REACH_ARROW, state.seat, face=face, number=arrows)
    return state.with_player(state.seat, arrows=arrows).noting(reached)


def _try_exit(state: State, face: int, lane: Lane) -> State:
    seat, player = state.seat, state.player
    reward = lane_reward(state, lane, player)
    if face <= lane.exit_up_to:
        state = state.with_player(seat, lane=None, arrows=0, failed_exits=0, step=0).crediting(seat, reward)
        return state.noting(Event(Did.EXIT_LANE, seat, face=face, place=state.position(seat), tokens=reward))
    state = state.with_player(seat, failed_exits=player.failed_exits + 1)
    state = state.noting(Event(Did.FAIL_EXIT, seat, face=face, number=lane.exit_up_to, place=lane.name))
    lowered = lane_reward(state, lane, state.player)
    return state.noting(Event(Did.LOWER_LANE_REWARD, seat, tokens=lowered)) if lowered < reward else state


def _set_out(state: State, face: int, step: int) -> State:
    to_finish = state.board.last_step - step
    if face > to_finish and state.rules.exact_finish:
        return _end_move(state.noting(Event(Did.OVERSHOOT, state.seat, face=face, number=to_finish)))
    steps = min(face, to_finish)
    walked = Event(Did.WALK, state.seat, face=face, place=state.board.track[step + steps].name)
    return _walk_on(state._replace(steps_left=steps).noting(walked))


def _walk_on(state: State) -> State:
    """Take the steps that are left, until there is a question to ask or the game is won."""
    state = state._replace(phase=Phase.MOVE)
    while state.steps_left and state.player.step is not None:
        steps = _steps_to_next_stop(state, state.player.step)
        state = state.with_player(state.seat, step=state.player.step + steps)
        state = _arrive(state._replace(steps_left=state.steps_left - steps))
        if state.phase is not Phase.MOVE:
            return state
    return _end_move(state)


def _steps_to_next_stop(state: State, step: int) -> int:
    if state.rules.passing_counts:
        for steps in range(1, state.steps_left):
            if state.board.track[step + steps].kind in ("property", "stake", "halving"):
                return steps
    return state.steps_left


def _arrive(state: State) -> State:
    seat, square = state.seat, square_underfoot(state)
    match square.kind:
        case "loss":
            lost = min(Fraction(square.cost), state.player.tokens)
            return _pay(state, Event(Did.LOSE, seat, place=square.name, tokens=lost))
        case "property" if state.owner is None:
            return _offer(state, square)
        case "property" if state.owner != seat:
            return _pay_rent(state, square)
        case "stake" if not state.player.stake:
            return _offer(state, square)
        case "halving" if state.reward == FIRST_REWARD or not state.rules.halve_once:
            halved = Event(Did.HALVE, seat, place=square.name, tokens=state.reward / 2)
            return state._replace(reward=state.reward / 2).noting(halved)
        case "finish":
            return state._replace(phase=Phase.OVER, outcome=Outcome(seat)).noting(Event(Did.WIN, seat))
        case _:
            return state


def _offer(state: State, square: Square) -> State:
    if state.player.tokens > square.cost:
        return state._replace(phase=Phase.BUY)
    too_poor = Event(Did.CANNOT_AFFORD, state.seat, place=square.name, tokens=square.cost)
    return _go_without(state.noting(too_poor), square)


def _go_without(state: State, square: Square) -> State:
    return _pay_rent(state, square) if square.kind == "property" else state


def _pay_rent(state: State, square: Square) -> State:
    did = Did.PAY_BANK_RENT if state.owner is None else Did.PAY_RENT
    rent = min(Fraction(state.board.rent), state.player.tokens)
    return _pay(state, Event(did, state.seat, place=square.name, tokens=rent, other=state.owner))


def _pay(state: State, payment: Event) -> State:
    seat = state.seat
    state = state.crediting(seat, -payment.tokens).noting(payment)
    if payment.other is not None:
        state = state.crediting(payment.other, payment.tokens)
    if state.player.tokens:
        return state
    state = state.with_player(seat, step=None, stake=False).noting(Event(Did.GO_BROKE, seat))
    return state._replace(owner=None) if state.owner == seat else state


def _end_move(state: State) -> State:
    if state.seat == SEATS[-1]:
        return state._replace(phase=Phase.PICK, steps_left=0)
    return state._replace(phase=Phase.MOVE, seat=state.seat + 1, steps_left=0)
