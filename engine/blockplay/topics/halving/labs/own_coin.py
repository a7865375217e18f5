"""Change the first reward and the interval, and see where the supply ends up."""

from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, N_pgettext, _, ngettext, numeral, spoken
from blockplay.chain.supply import SATOSHIS_PER_BITCOIN
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import fixed, row, set_visible
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.toolkit.verdict import Verdict
from blockplay.topics.halving.amounts import Amounts, in_coins
from blockplay.topics.halving.labs.number_reader import NumberReader
from blockplay.topics.halving.pictures.supply import coin_plot, figures
from blockplay.topics.halving.supply import BITCOIN, Coin

REWARDS = Amounts(
    range(1, 1_000_000 * SATOSHIS_PER_BITCOIN + 1),
    N_pgettext("unit", "coins"),
    N_("The first reward can be from 0.00000001 to 1,000,000 coins."),
    parts=SATOSHIS_PER_BITCOIN,
)
INTERVALS = Amounts(
    range(1, 10_000_001),
    N_pgettext("unit", "blocks"),
    N_("The blocks in an era can be any whole number from 1 to 10,000,000."),
)


class OwnCoin(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._reward, self._interval = text_box(_("First reward")), text_box(_("Blocks in an era"))
        on_enter(self, [self._reward, self._interval], self._read)
        buttons = Buttons(
            self,
            Action(_("Make it"), self._read, primary=True),
            Action(_("Reward × 2"), partial(self._read, reward_times=2), repeats=True),
            Action(_("Reward ÷ 2"), partial(self._read, reward_times=0.5), repeats=True),
            Action(_("Era × 2"), partial(self._read, interval_times=2), repeats=True),
            Action(_("Era ÷ 2"), partial(self._read, interval_times=0.5), repeats=True),
            Action(_("Bitcoin"), partial(self._use, BITCOIN)),
            style="bp-row bp-coin-buttons",
        )
        self._coin, self._reader = Verdict(self._typed), NumberReader(self, self._typed)
        self._unmade = fixed(paragraph(_("Press “Make it” to see your new coin.")), "bp-card bp-unmade")
        self._use(BITCOIN)
        boxes = row(self._reward, self._interval, style="bp-coin-boxes")
        self.show(boxes, buttons, self._reader, self._coin, self._unmade)

    def _typed(self) -> tuple[str, str]:
        return self._reward.value, self._interval.value

    def _read(self, reward_times: float = 1, interval_times: float = 1) -> None:
        def make(reward: int, interval: int) -> None:
            coin = Coin(first_subsidy=int(reward * reward_times), interval=int(interval * interval_times))
            for amount, amounts in [(coin.first_subsidy, REWARDS), (coin.interval, INTERVALS)]:
                if amount not in amounts.allowed:
                    raise BadInput(_(amounts.wanted))
            self._use(coin)

        self._reader.read({self._reward: REWARDS, self._interval: INTERVALS}, make)

    def _use(self, coin: Coin) -> None:
        # "1,600" would be asked about.
        self._reward.value = in_coins(coin.first_subsidy).replace(spoken().thousands, "")
        self._interval.value = numeral(coin.interval)
        self._coin.give(_described(coin))

    def render(self) -> None:
        self._reader.render()
        set_visible(self._unmade, not self._coin.value)


def _described(coin: Coin) -> Markup:
    return join(
        paragraph(
            ngettext(
                "Your coin's reward starts at {reward}, and halves every {count:,} block.",
                "Your coin's reward starts at {reward}, and halves every {count:,} blocks.",
                coin.interval,
                reward=in_coins(coin.first_subsidy),
            )
        ),
        figures(
            (_("Coins from era 1"), in_coins(coin.era(0).minted)),
            (_("It never reaches"), in_coins(coin.ceiling)),
            (_("Eras that pay"), str(len(coin.eras))),
        ),
        coin_plot(coin),
    )
