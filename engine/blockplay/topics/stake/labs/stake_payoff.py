"""Does stake earn back its price? Bots play many games, with it and without."""

from functools import partial

from blockplay.base.text import counted
from blockplay.play.dice import new_seed
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.stake.payoff import Payoff
from blockplay.topics.stake.pictures import payoff_bars

BATCHES = (30, 1_000)
ENOUGH_TO_JUDGE = 30
"""With fewer pairs the margin is itself a wild guess."""


class StakePayoff(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        seed = new_seed() if seed is None else seed
        boards = {"The usual board": Payoff(seed), "A board with no halving": Payoff(seed, halving=False)}
        self._board = Picker(self, boards, boards["The usual board"], self.stop)
        self._batch = self._began_at = 0
        self._buttons, self._progress, self._results = Buttons(self), HTML(), HTML()
        self.show(self._board, self._buttons, self._progress, self._results)

    def _begin(self, pairs: int) -> None:
        self._batch, self._began_at = pairs, self._board.picked.pairs
        self.start(_playing(self._board.picked, pairs))

    def render(self) -> None:
        payoff = self._board.picked
        self._buttons.offer(*map(self._batch_button, BATCHES))
        bar = tag("progress", value=payoff.pairs - self._began_at, max=self._batch, aria_label="Games so far")
        played = f"{counted(payoff.pairs, 'game')}, each played twice. " if payoff.pairs else "No games yet. "
        self._progress.value = paragraph(tag("b", played), bar if self.running else None)
        self._results.value = _results(payoff) if payoff.pairs else ""

    def _batch_button(self, pairs: int) -> Action:
        if self.running and pairs == self._batch:
            return Action("Stop", self.stop, primary=True)
        likeliest = BATCHES[-1] if self._board.picked.pairs else BATCHES[0]
        is_next = not self.running and pairs == likeliest
        return Action(f"Play {pairs:,} games", partial(self._begin, pairs), primary=is_next)


def _playing(payoff: Payoff, pairs: int) -> Job:
    for _ in range(pairs):
        payoff.play_pair()
        yield None


def _results(payoff: Payoff) -> Markup:
    buying, saving = payoff.averages()
    bars = payoff_bars(buying, saving)
    if payoff.pairs < ENOUGH_TO_JUDGE:
        return bars
    gain = payoff.token_gain()
    if gain.value > 0:
        headline = f"On average, buying leaves you {gain.value:.2f} tokens richer."
    else:
        headline = f"On average, buying leaves you {abs(gain.value):.2f} tokens poorer."
    trust = "The gap is bigger than that." if gain.is_clear else "So it is too soon to tell."
    return join(
        bars,
        paragraph(headline, kind="big"),
        paragraph(f"Luck could move this figure by about {gain.margin:.2f}. ", trust),
        paragraph(f"Races won: {buying.wins:.0%} when buying, and {saving.wins:.0%} when not."),
        paragraph("A player who goes broke loses their stake, and may pay for it twice.", kind="quiet"),
    )
