"""One device on the network: its keys, its node and its miner, and what it says to the relay."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from blockplay.base.errors import BadInput
from blockplay.base.plain import Plain
from blockplay.base.text import counted
from blockplay.chain.keys import KeyPair
from blockplay.network.blocks import Block, Item
from blockplay.network.messages import CODEC, Census, Refusal, item_from
from blockplay.network.miner import Miner
from blockplay.network.node import News, Node, Refused
from blockplay.network.overview import Overview
from blockplay.network.payments import CHANGE, Coins, Payment, enough_for, owned_by, worth
from blockplay.network.relay import MOST_REFUSALS
from blockplay.network.rules import Fault, Rules

MOST_WAITING = 3
"""Of one's own payments, since every device has to check each."""
_REPORT_SECONDS = 0.4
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
        self._send, self._clock = send, clock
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
        self._backlog: deque[tuple[Plain, Plot | None]] = deque()
        self._is_replaying = False
        self._replayed: set[str] = set()
        self._unreported: list[Refused] = []
        self._reported: tuple[float, object] = -_REPORT_SECONDS, None

    # How things stand

    @property
    def running(self) -> Node:
        if not self.node:
            raise BadInput("The network has not started yet.")
        return self.node

    @property
    def now(self) -> float:
        return max(0, self._clock() + self._clock_error)

    @property
    def unchecked(self) -> int:
        return len(self._backlog)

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
            raise BadInput("A payment is for 1 coin or more, and its fee is 0 or more.")
        if sum(each.payer == self.key for each in self.running.pool.payments) >= MOST_WAITING:
            raise BadInput(f"{MOST_WAITING} of your payments are waiting. Let a block take one first.")
        coins = enough_for(amount + fee, purse)
        if (most := worth(coins)) < amount + fee:
            raise BadInput(f"That costs {counted(amount + fee, 'coin')}, and you can spend {most} just now.")
        return Payment(self.key, tuple(coins), payee, amount, fee).signed(self.keys)

    def publish(self, item: Item) -> None:
        self._hear(item)
        self.sent[item.hash] = item
        self.tell("item", item=item, is_secret=False)

    def whisper(self, item: Item) -> None:
        """To the secret team alone."""
        if not self.secret_node:
            raise BadInput("You are not in the secret team.")
        self.secret_node.hear(item)
        self.tell("item", item=item, is_secret=True)

    def tell(self, kind: str, **fields: object) -> None:
        self._send(CODEC.write({"kind": kind, "network": self.running.rules.name, **fields}))

    # What its host does

    def greet(self) -> None:
        """Whenever the line comes up. It takes the node back from any other tab."""
        self.has_moved = False
        self._send({"kind": "hello", "key": self.key})

    def take(self, message: Plain) -> None:
        """Quick, since items only join the backlog."""
        match message["kind"]:
            case "welcome":
                self._take_welcome(message)
            case "census":
                self.census = CODEC.read(Census, message["census"])
            case "moved":
                self.has_moved, self.miner.is_on = True, False
            case "declined":
                self.trouble = message["reason"]
            case "halving":
                self._follow(CODEC.read(Rules, message["rules"]))
            case "items" if self.plot or not message["is_secret"]:
                self._backlog += (
                    (each, self.plot if message["is_secret"] else None) for each in message["items"]
                )
            case "refusals":
                for refusal in CODEC.read(Sequence[Refusal], message["refusals"]):
                    self.refusals[refusal.item][refusal.by] = refusal.fault
            case "team":
                self._take_team(message["secret"], message.get("is_revealed", False))

    def check_next(self) -> bool:
        """Check one block or payment of the backlog, if there is one."""
        if not self._backlog:
            return False
        data, plot = self._backlog.popleft()
        item = item_from(data)
        if plot:
            plot.node.hear(item)
        else:
            self._hear(item)
            if self._is_replaying:
                self._replayed.add(item.hash)
        self.checked = self.checked + 1 if self._backlog else 0
        return True

    def tick(self) -> None:
        """Mine, unless it is behind, and tell the projector where it stands."""
        if not self.node or self._backlog or self.has_moved:
            return
        if self._is_replaying:
            self._send_what_was_missed()
        before = self.miner.tries
        block = self.miner.work(self.secret_node or self.node, self.now)
        if self.plot and self.secret_node:
            self.plot.tries += self.miner.tries - before
        if block:
            self.miner.extra_pay = 0
            (self.whisper if self.secret_node else self.publish)(block)
        self._report(self.node)

    def _take_welcome(self, message: Plain) -> None:
        rules = CODEC.read(Rules | None, message["rules"])
        if not (rules and self.node and rules.name == self.node.rules.name):
            self._begin(rules)
        self.trouble, self._clock_error = "", message["now"] - self._clock()
        if rules:
            self._follow(rules)
            self._is_replaying, self._replayed = True, set()
            self._backlog += ((each, None) for each in message["items"])
            self._take_team(message["secret"], is_revealed=False)
            self._reported = -_REPORT_SECONDS, None

    def _take_team(self, secret: Plain, is_revealed: bool) -> None:
        if secret is not None:
            if not self.secret_node:
                self.plot = Plot(Node(self.running.rules))
            self._backlog += ((each, self.plot) for each in secret)
        elif self.plot and not self.plot.is_over:
            self.plot.is_over, self.plot.is_revealed = True, is_revealed

    def _follow(self, rules: Rules) -> None:
        if rules != self.running.rules:
            self.node = self.running.under(rules)
            if self.plot:
                self.plot.node = self.plot.node.under(rules)

    def _hear(self, item: Item) -> None:
        news = self.running.hear(item)
        self.news += news
        self._unreported += (each for each in news if isinstance(each, Refused))

    def _send_what_was_missed(self) -> None:
        """What it sent while the line was down, or just before the laptop stopped."""
        self._is_replaying = False
        for name, item in self.sent.items():
            if name not in self._replayed:
                self.tell("item", item=item, is_secret=False)

    def _report(self, node: Node) -> None:
        when, reported = self._reported
        standing = {"tip": node.tip.block.hash, "is_mining": self.miner.is_on}
        if (standing != reported or self._unreported) and self._clock() >= when + _REPORT_SECONDS:
            refused, self._unreported = self._unreported[:MOST_REFUSALS], self._unreported[MOST_REFUSALS:]
            self._reported = self._clock(), standing
            said = [{"item": each.item.hash, "fault": each.fault} for each in refused]
            self.tell("report", **standing, refused=said)
