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
from blockplay.topics.halving.amounts import Amounts, in_coins
from blockplay.topics.halving.labs.number_reader import NumberReader
from blockplay.topics.halving.pictures.supply import coin_plot, figures
from blockplay.topics.halving.supply import BITCOIN, Coin

REWARDS = Amounts(
    range(1, 1_000_000 * SATOSHIS_PER_BITCOIN + 1),
    "coins",
    "The first reward can be from 0.00000001 to 1,000,000 coins.",
    parts=SATOSHIS_PER_BITCOIN,
)
INTERVALS = Amounts(
    range(1, 10_000_001), "blocks", "The blocks in an era can be any whole number from 1 to 10,000,000."
)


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
        self._page, self._reader = HTML(), NumberReader(self)
        self._use(BITCOIN)
        self.show(row(self._reward, self._interval), buttons, self._reader, self._page)

    def _read(self, reward_times: float = 1, interval_times: float = 1) -> None:
        def make(reward: int, interval: int) -> None:
            coin = Coin(first_subsidy=int(reward * reward_times), interval=int(interval * interval_times))
            for amount, amounts in [(coin.first_subsidy, REWARDS), (coin.interval, INTERVALS)]:
                if amount not in amounts.allowed:
                    raise BadInput(amounts.wanted)
            self._use(coin)

        self._reader.read({self._reward: REWARDS, self._interval: INTERVALS}, make)

    def _use(self, coin: Coin) -> None:
        self._coin = coin
        self._reward.value = in_coins(coin.first_subsidy).replace(",", "")  # "1,600" would be asked about.
        self._interval.value = f"{coin.interval:,}"

    def render(self) -> None:
        self._reader.render()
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
