"""Change the first reward and the interval, and see where the supply ends up."""

from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.text import counted
from blockplay.chain.supply import SATOSHIS_PER_BITCOIN
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.halving.amounts import in_coins, typed_amount
from blockplay.topics.halving.pictures.supply import coin_plot, figures
from blockplay.topics.halving.supply import BITCOIN, Coin

REWARDS = range(1, 1_000_000 * SATOSHIS_PER_BITCOIN + 1)
INTERVALS = range(1, 10_000_001)
REWARDS_WANTED = f"The first reward can be from {in_coins(REWARDS[0])} to {in_coins(REWARDS[-1])} coins."
INTERVALS_WANTED = f"The blocks in an era can be any whole number from 1 to {INTERVALS[-1]:,}."


class OwnCoin(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._reward, self._interval = text_box("First reward"), text_box("Blocks in an era")
        on_enter(self, [self._reward, self._interval], self._read)
        buttons = Buttons(
            self,
            Action("Make it", self._read, primary=True),
            Action("Reward × 2", partial(self._read, reward_times=2)),
            Action("Reward ÷ 2", partial(self._read, reward_times=0.5)),
            Action("Era × 2", partial(self._read, interval_times=2)),
            Action("Era ÷ 2", partial(self._read, interval_times=0.5)),
            Action("Bitcoin", partial(self._use, BITCOIN)),
        )
        self._page = HTML()
        self._use(BITCOIN)
        self.show(row(self._reward, self._interval), buttons, self._page)

    def _read(self, reward_times: float = 1, interval_times: float = 1) -> None:
        reward = typed_amount(self._reward.value, REWARDS, REWARDS_WANTED, SATOSHIS_PER_BITCOIN)
        interval = typed_amount(self._interval.value, INTERVALS, INTERVALS_WANTED)
        coin = Coin(first_subsidy=int(reward * reward_times), interval=int(interval * interval_times))
        if coin.first_subsidy not in REWARDS:
            raise BadInput(REWARDS_WANTED)
        if coin.interval not in INTERVALS:
            raise BadInput(INTERVALS_WANTED)
        self._use(coin)

    def _use(self, coin: Coin) -> None:
        self._coin = coin
        self._reward.value, self._interval.value = in_coins(coin.first_subsidy), f"{coin.interval:,}"

    def render(self) -> None:
        coin = self._coin
        self._page.value = join(
            paragraph(
                f"Your coin's reward starts at {in_coins(coin.first_subsidy)}, and halves every "
                f"{counted(coin.interval, 'block')}."
            ),
            figures(
                ("Coins from era 1", in_coins(coin.era(0).minted)),
                ("It never reaches", in_coins(coin.ceiling)),
                ("Eras that pay", str(len(coin.eras))),
            ),
            coin_plot(coin),
        )
