"""What passes between a node and the relay. A node sends only numbers and hex, so there is no chat.

To the relay, by "kind". All but the first also name their `network`.
    hello     key, run, insists          The line is up. The answer is a census, and a welcome. Unless it
                                         insists, it leaves the node with any other run that has it.
    item      item, is_secret            A block or a payment, for everyone or for the secret team.
    report    tip, is_mining, refused    For the projector, and for whoever sent a refused item.
    team      step, and tip to join      The step is join, leave or reveal.

From the relay:
    welcome   rules, now, items, and     All that the node may know. It is sent again at a fresh start.
              the fields of "team"       With no rules, there is no network.
    items     items, is_secret
    census    census
    refusals  refusals                   Of items that this node sent.
    halving   rules
    team      secret, is_revealed        The team's items, or null if the node is not in it.
    moved                                The pupil's node now runs in another tab.
    declined  reason                     The relay did not take what was sent.
"""

import re
from typing import NamedTuple

from blockplay.base.fields import Fields
from blockplay.base.language import N_, _
from blockplay.base.plain import Codec, Plain
from blockplay.network.blocks import Block, Item
from blockplay.network.payments import MOST_COINS, Payment
from blockplay.network.rules import BLOCK_ROOM, Fault

CHANNEL = "network"
CODEC = Codec()
MOST_VALUE = 10**9
MOST_REFUSALS = 50
"""In one report."""
HASH = "[0-9a-f]{64}"
GONE = N_("Someone who left")
"""Stands in for a removed pupil's name. All nodes are sent the same, and each translates it."""


class Neighbour(NamedTuple):
    key: str
    name: str
    is_here: bool
    is_mining: bool
    side: int | None
    """0 or 1, while the room is split."""


class Census(NamedTuple):
    nodes: tuple[Neighbour, ...] = ()
    delay: int = 0
    is_split: bool = False
    team: tuple[str, ...] = ()
    """The keys of those who mine in secret. Only they are told."""
    apart: tuple[tuple[str, int], ...] = ()
    """Each block of the latest split, and its side. Until they join, a side is told only of its own."""

    def translated(self) -> "Census":
        nodes = (each._replace(name=_(GONE)) if each.name == GONE else each for each in self.nodes)
        return self._replace(nodes=tuple(nodes))


class Refusal(NamedTuple):
    """A node's word to whoever sent an item."""

    item: str
    by: str
    fault: Fault


def written(kind: str, **fields: object) -> Plain:
    return CODEC.write({"kind": kind, **fields})


def shaped(fields: Fields, key: str, shape: str = HASH) -> str:
    if not re.fullmatch(shape, text := fields.text(key)):
        fields.refuse(_('"{key}" is not in hex, or has the wrong length.', key=key))
    return text


def faults_from(report: Fields) -> dict[str, Fault]:
    refused = (Fields(each, report.where, None) for each in report.items("refused", MOST_REFUSALS))
    return {shaped(each, "item"): Fault[each.choice("fault", Fault.__members__)] for each in refused}


def item_from(data: Plain, where: str = "") -> Item:
    """It checks the shape alone. Whether an item keeps the rules is for each node to find."""
    if "parent" not in (fields := Fields(data, where or _("A message"), None)):
        return _payment(fields)
    return Block(
        parent=shaped(fields, "parent"),
        height=fields.whole("height", 1, MOST_VALUE),
        miner=shaped(fields, "miner"),
        pay=fields.whole("pay", 0, MOST_VALUE),
        payments=tuple(
            _payment(Fields(each, fields.where, None)) for each in fields.items("payments", BLOCK_ROOM)
        ),
        difficulty=fields.whole("difficulty", 1, MOST_VALUE),
        time=fields.whole("time", 0, MOST_VALUE),
        nonce=fields.whole("nonce", 0, MOST_VALUE),
    )


def _payment(fields: Fields) -> Payment:
    coins = tuple(fields.texts("coins", MOST_COINS))
    if not all(re.fullmatch(HASH + ":[0-9]{1,3}", name) for name in coins):
        fields.refuse(_('"coins" holds something that is no coin.'))
    return Payment(
        payer=shaped(fields, "payer"),
        coins=coins,
        payee=shaped(fields, "payee"),
        amount=fields.whole("amount", 1, MOST_VALUE),
        fee=fields.whole("fee", 0, MOST_VALUE),
        signature=shaped(fields, "signature", HASH * 2),
    )
