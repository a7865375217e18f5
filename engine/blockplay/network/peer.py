"""One device on the network: its keys, its node and its miner, and what it says to the relay."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.plain import Plain
from blockplay.chain.keys import KeyPair
from blockplay.network.blocks import Block, Item
from blockplay.network.messages import CODEC, Census, Refusal, item_from, written
from blockplay.network.miner import Miner
from blockplay.network.node import News, Node
from blockplay.network.outbox import Outbox
from blockplay.network.overview import Overview
from blockplay.network.payments import CHANGE, Coins, Payment, enough_for, owned_by, worth
from blockplay.network.rules import Fault, Rules

MOST_WAITING = 3
"""Of one's own payments, since every device has to check each."""
_MOST_NEWS = 200


@dataclass
class Plot:
    """The secret team's branch, which a second node follows."""

    node: Node
    tries: int = 0
    """This device's, on that branch."""
    is_over: bool = False
    is_revealed: bool = False


class Peer:
    """Its host gives it each message, calls `check_next` until nothing is left, and then calls `tick`."""

    def __init__(self, keys: KeyPair, send: Callable[[Plain], object], clock: Callable[[], float]) -> None:
        self.keys, self.key = keys, keys.public.hex()
        self._clock, self._outbox = clock, Outbox(send, clock)
        self._run = Random().randbytes(32).hex()  # It tells this tab from another with the same key.
        self.census = Census()
        self.has_moved = False
        """Whether its owner's node now runs somewhere else."""
        self.trouble = ""
        self._clock_error = 0.0
        self._begin(None)

    def _begin(self, rules: Rules | None) -> None:
        self.node = Node(rules) if rules else None
        self.miner = Miner(self.key)
        self.plot: Plot | None = None
        """The latest."""
        self.news: deque[News] = deque(maxlen=_MOST_NEWS)
        self.sent: dict[str, Item] = {}
        self.refusals: defaultdict[str, dict[str, Fault]] = defaultdict(dict)
        """What each node has said of the items that this one sent."""
        self.checked = 0
        """Since the backlog was last empty."""
        self._backlog: deque[tuple[Item, Plot | None]] = deque()

    # How things stand

    @property
    def running(self) -> Node:
        if not self.node:
            raise BadInput(_("The network has not started yet."))
        return self.node

    @property
    def now(self) -> float:
        return max(0, self._clock() + self._clock_error)

    @property
    def unchecked(self) -> int:
        return len(self._backlog)

    @property
    def side(self) -> int | None:
        return next((each.side for each in self.census.nodes if each.key == self.key), None)

    @property
    def secret_node(self) -> Node | None:
        return self.plot.node if self.plot and not self.plot.is_over else None

    @property
    def balance(self) -> int:
        """On the chain that it follows."""
        return worth(owned_by(self.key, self.running.tip.coins))

    def spendable(self) -> Coins:
        """Its own change counts at once. Another's payment does not, until it is in a block."""
        node = self.running
        own = owned_by(self.key, node.pool.coins)
        return {name: coin for name, coin in own.items() if name in node.tip.coins or name.endswith(CHANGE)}

    def next_block(self) -> Block:
        return self.miner.next_block(self.secret_node or self.running, self.now)

    def overview(self) -> Overview:
        node, secret = self.running, self.secret_node.blocks if self.secret_node else {}
        unpublished = {name: block for name, block in secret.items() if name not in node.blocks}
        tips = {self.key: node.tip.block.hash}
        return Overview(node.rules, node.blocks, node.refused, unpublished, tips, self.census)

    # What its owner does

    def pay(self, payee: str, amount: int, fee: int = 0) -> Payment:
        payment = self.payment(payee, amount, fee, self.spendable())
        self.publish(payment)
        return payment

    def payment(self, payee: str, amount: int, fee: int, purse: Coins) -> Payment:
        """Signed, and not yet sent."""
        if amount < 1 or fee < 0:
            raise BadInput(_("A payment is for 1 coin or more, and its fee is 0 or more."))
        if any(isinstance(item, Payment) and item.payer == self.key for item, _plot in self._backlog):
            raise BadInput(_("Your node is still catching up. Try again in a moment."))
        if sum(each.payer == self.key for each in self.running.pool.payments) >= MOST_WAITING:
            raise BadInput(
                _("{most} of your payments are waiting. Let a block take one first.", most=MOST_WAITING)
            )
        coins = enough_for(amount + fee, purse)
        if (most := worth(coins)) < amount + fee:
            raise BadInput(
                ngettext(
                    "That costs {count:,} coin, and you can spend {most} just now.",
                    "That costs {count:,} coins, and you can spend {most} just now.",
                    amount + fee,
                    most=most,
                )
            )
        return Payment(self.key, tuple(coins), payee, amount, fee).signed(self.keys)

    def publish(self, item: Item) -> None:
        self.tell("item", item=item, is_secret=False)
        self.sent[item.hash] = item
        self._hear(item)

    def whisper(self, item: Item) -> None:
        """To the secret team alone."""
        if not self.secret_node:
            raise BadInput(_("You are not in the secret team."))
        self.tell("item", item=item, is_secret=True)
        self.secret_node.hear(item)

    def tell(self, kind: str, **fields: object) -> None:
        if self.has_moved:
            raise BadInput(_("Your node now runs in another tab."))
        self._outbox.put(written(kind, network=self.running.rules.name, **fields))

    # What its host does

    def greet(self, *, insists: bool = True) -> None:
        """Whenever the line comes up. If it insists, it takes the node from any other tab."""
        self.has_moved = False
        self._outbox.begin_again()
        self._outbox.put(written("hello", key=self.key, run=self._run, insists=insists))

    def take(self, message: Plain) -> None:
        """Quick, since items only join the backlog."""
        match message["kind"]:
            case "welcome":
                self._take_welcome(message)
            case "census":
                self.census = CODEC.read(Census, message["census"]).translated()
            case "moved":
                self.has_moved, self.miner.is_on = True, False
            case "declined":
                self.trouble, self.miner.is_on = message["reason"], False
            case "halving":
                self._follow(CODEC.read(Rules, message["rules"]))
            case "items":
                self._queue(map(item_from, message["items"]), self.plot if message["is_secret"] else None)
            case "refusals":
                for refusal in CODEC.read(Sequence[Refusal], message["refusals"]):
                    self.refusals[refusal.item][refusal.by] = refusal.fault
            case "team":
                self._take_team(message)

    def check_next(self) -> bool:
        """Check one block or payment of the backlog, if there is one."""
        if not self._backlog:
            return False
        item, plot = self._backlog.popleft()
        (plot.node.hear if plot else self._hear)(item)
        self.checked = self.checked + 1 if self._backlog else 0
        return True

    def tick(self) -> None:
        """Mine, unless it is behind, and tell the projector where it stands."""
        if not self.node or self._backlog or self.has_moved:
            return
        before = self.miner.tries
        block = self.miner.work(self.secret_node or self.node, self.now)
        if self.plot and self.secret_node:
            self.plot.tries += self.miner.tries - before
        if block:
            self.miner.extra_pay = 0
            (self.whisper if self.secret_node else self.publish)(block)
        self._outbox.report(self.node, self.miner.is_on)

    def _take_welcome(self, message: Plain) -> None:
        rules = CODEC.read(Rules | None, message["rules"])
        if not (rules and self.node and rules.name == self.node.rules.name):
            self._begin(rules)
        self.trouble, self._clock_error = "", message["now"] - self._clock()
        self._outbox.begin_again()
        if rules:
            self._follow(rules)
            self._compare(message["items"], None)
            self._take_team(message)

    def _take_team(self, message: Plain) -> None:
        if message["secret"] is not None:
            if not self.secret_node:
                self.plot = Plot(Node(self.running.rules))
            self._compare(message["secret"], self.plot)
        elif self.plot and not self.plot.is_over:
            self.plot.is_over, self.plot.is_revealed = True, message["is_revealed"]

    def _compare(self, all_of_the_relays: Plain, plot: Plot | None) -> None:
        """Each gets what only the other has. A line may have dropped, or the laptop stopped before saving."""
        theirs = dict.fromkeys(map(item_from, all_of_the_relays))
        waiting = [item for item, its_plot in self._backlog if its_plot is plot]
        ours = dict.fromkeys([*(plot.node if plot else self.running).heard, *waiting])
        self._queue((item for item in theirs if item not in ours), plot)
        for item in ours:
            if item not in theirs:
                self.tell("item", item=item, is_secret=bool(plot))

    def _queue(self, items: Iterable[Item], plot: Plot | None) -> None:
        self._backlog += ((item, plot) for item in items)

    def _follow(self, rules: Rules) -> None:
        if rules != self.running.rules:
            self.node = self.running.under(rules)
            if self.plot:
                self.plot.node = self.plot.node.under(rules)

    def _hear(self, item: Item) -> None:
        self.news += self.running.hear(item)
