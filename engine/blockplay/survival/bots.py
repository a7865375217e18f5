"""Bots. They differ in when they buy, and they make mistakes, so that people have some to catch."""

from collections.abc import Callable
from random import Random

from blockplay.base.arguments import ByName, proportion
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import quoted, suggestion
from blockplay.play.game import Bot
from blockplay.survival.blocks import block_text, mistakes
from blockplay.survival.moves import ACCEPT, BUY, Move
from blockplay.survival.state import Phase, View

SLIP_RATE = 0.25
MISS_RATE = 0.5

_BUYING: dict[str, Callable[[View, Random], Move]] = {
    "random": lambda view, whims: whims.choice(view.moves),
    "greedy": lambda view, whims: BUY,
}


def make_bot(name: str, slip_rate: float = SLIP_RATE, miss_rate: float = MISS_RATE) -> Bot[View, Move]:
    """The bot "random", which buys on the toss of a coin, or "greedy", which always does.

    It writes `slip_rate` of its blocks wrongly, and accepts `miss_rate` of the wrong ones that it checks.
    """
    if isinstance(name, View):
        raise BadInput(_('make_bot is not a bot itself. Call it to make one: make_bot("greedy").'))
    if not isinstance(name, str) or name not in _BUYING:
        raise BadInput(
            _(
                "This game has no bot called {name}. {advice}",
                name=quoted(name),
                advice=suggestion(quoted(name)[1:-1], _BUYING),
            )
        )
    refusal = _("A bot's rate of slips or of misses is a number from 0 to 1, not {found}.")
    slip_rate, miss_rate = proportion(slip_rate, refusal), proportion(miss_rate, refusal)

    def bot(view: View, whims: Random) -> Move:
        state = view.state
        if state.phase is Phase.BUY:
            return _BUYING[name](view, whims)
        values = state.right_values
        if state.phase is Phase.WRITE:
            right = Move("block", text=block_text(values))
            slips = [move for move in view.moves if move != right]
            return whims.choice(slips) if whims.random() < slip_rate else right
        if mistakes(state.claims[0].text, values) and whims.random() >= miss_rate:
            return Move("challenge", text=block_text(values))
        return ACCEPT

    bot.__name__ = name
    return bot


BOTS = ByName({name: make_bot(name) for name in _BUYING})
