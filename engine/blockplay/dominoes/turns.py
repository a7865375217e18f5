"""The course of a game: dealing, turns, mining, and what each move does."""

from collections.abc import Callable

from blockplay.dominoes import nyet, specials
from blockplay.dominoes.cards import CHARACTERS, NYET
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.checks import check
from blockplay.dominoes.draft import Draft, without
from blockplay.dominoes.moves import Move, Verb
from blockplay.dominoes.pile import Pile
from blockplay.dominoes.state import FRESH_HAND, HAND_SIZE, MOVES_PER_TURN, Cards, Rules, State, Step
from blockplay.play.match import MAX_MOVES
from blockplay.play.rulebook import RuleValues

_MINING = frozenset(("deal", "mine", "refill"))


def start(players: int, rules: RuleValues, deck: Cards) -> State:
    chains = tuple(map(Chain.starting_with, CHARACTERS[:players]))
    hands = tuple(() for _ in chains)
    game = Draft(State(rules=Rules.chosen(rules), hands=hands, chains=chains, pile=Pile.of(deck)))
    game.then(*(Step("deal", seat, number=HAND_SIZE) for seat in range(players)), Step("begin-turn", 0))
    return game.state()


def apply(state: State, move: Move) -> State:
    check(state, move)
    game = Draft(state)
    game.age += 1
    _MOVES[move.verb](game, move)
    _carry_on(game)
    # An odd deck can make turns so long that the limit on rounds would come too late for a saved game.
    if game.age >= MAX_MOVES and not game.outcome:
        game.call("too-long")
    return game.state()


def _carry_on(game: Draft) -> None:
    """Do whatever happens by itself, until a seat or chance has to act."""
    while game.steps and not game.outcome:
        step = game.steps[-1]
        kind = step.kind
        if kind in _CHORES:
            _CHORES[kind](game, game.take_step())
        elif kind in _MINING and not game.pile:
            _restock(game)
        elif kind == "answer" and not (game.rules.always_ask or NYET in game.hands[step.seat]):
            nyet.stay_silent(game)
        else:
            return


def _restock(game: Draft) -> None:
    """The discards become the pile. With none, the player makes do with what they have mined."""
    if game.discard:
        game.pile, game.discard = Pile.of(game.discard), ()
        game.note("reshuffle", game.turn)
        return
    step = game.take_step()
    if step.mined:
        game.note(step.kind, step.seat, game.hands[step.seat][-step.mined :])
    else:
        game.note("nothing-to-mine", step.seat)


def _begin_turn(game: Draft, step: Step) -> None:
    game.moves_left = MOVES_PER_TURN
    game.note("turn", step.seat)
    game.next("mine", step.seat, number=1)


def _spend_move(game: Draft, move: Move) -> None:
    game.give_up(game.turn, move.card)
    game.moves_left -= 1
    game.next("finish-move", game.turn)


def _finish_move(game: Draft, step: Step) -> None:
    game.discard += game.in_play
    game.in_play, game.announced = (), None
    if not game.moves_left:
        game.next("end-turn", step.seat)
    if not all(game.hands):
        game.then(*(Step("refill", seat, number=FRESH_HAND) for seat in game.seats if not game.hands[seat]))


def _end_turn(game: Draft, step: Step) -> None:
    if len(game.hands[step.seat]) > HAND_SIZE:
        game.then(Step("discard", step.seat), step)
    else:
        _pass_turn_on(game)


def _pass_turn_on(game: Draft) -> None:
    """The next seat that has not lost its keys begins, unless that was the last round."""
    while True:
        following = (game.turn + 1) % len(game.hands)
        if following == 0:
            if game.round == game.rules.max_rounds:
                game.call("last-round")
                return
            game.round += 1
        game.turn = following
        if following not in game.skipping:
            game.next("begin-turn", following)
            return
        game.skipping -= {following}
        game.note("skip", following)


def _mine(game: Draft, move: Move) -> None:
    step = game.take_step()
    game.pile = game.pile.without(move.card)
    game.receive(step.seat, move.card)
    mined = step.mined + 1
    if mined < step.number:
        game.next(step.kind, step.seat, number=step.number, mined=mined)
    else:
        game.note(step.kind, step.seat, game.hands[step.seat][-mined:])


def _place(game: Draft, move: Move) -> None:
    if game.steps:
        # A stolen card or a gift, which costs no move.
        game.take_step()
        game.in_play = without(game.in_play, move.card)
    else:
        _spend_move(game, move)
    first, second = move.cells
    chain = game.set_chain(game.turn, game.chains[game.turn].with_card(move.card, (first, second)))
    game.note("place", game.turn, (move.card,), number=chain.stack)
    game.check_win()


def _defend(game: Draft, move: Move) -> None:
    _spend_move(game, move)
    chain = game.chains[game.turn]
    placed = chain[move.cells[0]]
    assert placed.attack is not None
    chain = game.set_chain(game.turn, chain.with_attack(placed, None))
    game.discard += (placed.attack, move.card)
    game.note("defend", game.turn, (placed.card, move.card), number=chain.stack)
    game.check_win()


def _announce(game: Draft, move: Move) -> None:
    _spend_move(game, move)
    nyet.announce(game, move)


def _exchange(game: Draft, move: Move) -> None:
    _spend_move(game, move)
    game.discard += (move.card,)
    game.note("exchange", game.turn, (move.card,))
    game.next("mine", game.turn, number=1)


def _discard(game: Draft, move: Move) -> None:
    game.take_step()
    game.give_up(game.turn, move.card)
    game.discard += (move.card,)
    game.note("discard", game.turn, (move.card,))


def _end(game: Draft, move: Move) -> None:
    game.moves_left = 0
    game.note("end", game.turn)
    game.next("end-turn", game.turn)


_MOVES: dict[Verb, Callable[[Draft, Move], None]] = {
    "mine": _mine,
    "place": _place,
    "attack": _announce,
    "defend": _defend,
    "exchange": _exchange,
    "play": _announce,
    "discard": _discard,
    "end": _end,
    "nyet": nyet.say_nyet,
    "pass": nyet.let_pass,
    "give": specials.give,
    "offer": specials.offer,
    "take": specials.take,
    "call": lambda game, move: game.call("called"),
}
_CHORES: dict[str, Callable[[Draft, Step], None]] = {
    "begin-turn": _begin_turn,
    "resolve": specials.resolve,
    "hand-over": specials.hand_over,
    "finish-move": _finish_move,
    "end-turn": _end_turn,
}
