"""Does stake earn back its price? Bots play many games, with it and without."""

from collections import Counter
from functools import partial

from blockplay.base.language import _, ngettext
from blockplay.play.dice import new_seed
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.stake.payoff import Payoff
from blockplay.topics.stake.pictures import payoff_bars

BATCHES = (30, 1_000)
ENOUGH_TO_JUDGE = 30
"""With fewer pairs the margin is itself a wild guess."""


class StakePayoff(Panel):
    stylesheets = ("topics/stake/style.css",)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        seed = new_seed() if seed is None else seed
        usual = Payoff(seed)
        boards = {_("The usual board"): usual, _("A board with no halving"): Payoff(seed, halving=False)}
        self._board = Picker(self, boards, usual, self.stop)
        styled(self._board, "bp-pair")
        self._batch = 0
        self._played: Counter[tuple[Payoff, int]] = Counter()
        """How far each board has got in a batch of each size, so that a stopped one can go on."""
        self._buttons, self._progress, self._results = Buttons(self, style="bp-pair"), HTML(), HTML()
        self.show(self._board, self._buttons, self._progress, self._results)

    def _begin(self, batch: int) -> None:
        self._batch = batch
        self.start(self._playing(self._board.picked, batch))

    def _playing(self, payoff: Payoff, batch: int) -> Job:
        for played in range(self._played[payoff, batch] + 1, batch + 1):
            payoff.play_pair()
            self._played[payoff, batch] = played % batch
            if played < batch:
                yield None

    def render(self) -> None:
        payoff, batch = self._board.picked, self._batch
        self._buttons.offer(*map(self._batch_button, BATCHES))
        bar = tag("progress", value=self._played[payoff, batch], max=batch, aria_label=_("Games so far"))
        played = (
            ngettext(
                "{count:,} game, each played twice.", "{count:,} games, each played twice.", payoff.pairs
            )
            if payoff.pairs
            else _("No games yet.")
        )
        self._progress.value = tag(
            "p", tag("b", played, " "), bar if self.running else None, class_="bp-played"
        )
        self._results.value = _results(payoff) if payoff.pairs else ""

    def _batch_button(self, batch: int) -> Action:
        if self.running and batch == self._batch:
            return Action(_("Stop"), self.stop, primary=True)
        payoff = self._board.picked
        played = self._played[payoff, batch]
        label = (
            _("Play {games:,} more", games=batch - played)
            if played
            else _("Play {games:,} games", games=batch)
        )
        likeliest = BATCHES[0] if payoff.pairs == self._played[payoff, BATCHES[0]] else BATCHES[-1]
        return Action(label, partial(self._begin, batch), primary=not self.running and batch == likeliest)


def _results(payoff: Payoff) -> Markup:
    buying, saving = payoff.averages()
    bars = payoff_bars(buying, saving)
    if payoff.pairs < ENOUGH_TO_JUDGE:
        return bars
    gain = payoff.token_gain()
    if gain.value > 0:
        headline = _("On average, buying leaves you {tokens:.2f} tokens richer.", tokens=gain.value)
    else:
        headline = _("On average, buying leaves you {tokens:.2f} tokens poorer.", tokens=abs(gain.value))
    trust = _("The gap is bigger than that.") if gain.is_clear else _("So it is too soon to tell.")
    return join(
        bars,
        paragraph(headline, kind="big"),
        paragraph(_("Luck could move this figure by about {tokens:.2f}.", tokens=gain.margin), " ", trust),
        paragraph(
            _(
                "Races won: {buying:.0%} when buying, and {saving:.0%} when not.",
                buying=buying.wins,
                saving=saving.wins,
            )
        ),
        paragraph(_("A player who goes broke loses their stake, and may pay for it twice."), kind="quiet"),
    )
