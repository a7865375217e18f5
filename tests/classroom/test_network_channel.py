"""The relay on the laptop: tabs, pupils, restarts, its file and its limits."""

import json
import re
from random import Random

import pytest

from blockplay.base.errors import BadFile
from blockplay.base.fields import Fields
from blockplay.base.reading import MAX_FILE_BYTES
from blockplay.classroom import limits
from blockplay.classroom.limits import Allowance
from blockplay.classroom.network_channel import GONE, SAVE_SECONDS
from blockplay.classroom.work_folder import KEPT
from blockplay.network import cheats, quotas
from blockplay.network.messages import CHANNEL, written
from blockplay.network.payments import MOST_COINS, Payment
from blockplay.network.peer import Peer
from blockplay.network.rules import BLOCK_ROOM, BLOCK_SECONDS, LEAST_DIFFICULTY, Fault
from blockplay.network.stored import KEY_FILE, own_keys
from support.class_in_process import ClassInProcess
from support.scripted_nodes import ScriptedNode
from support.scripted_pupils import FakeClock
from support.small_networks import CAST, catch_up, find_block, keys_of

pytestmark = pytest.mark.usefixtures("runner")


class OpenLab(Peer):
    """A peer in a tab. `said` has each message of its own, with its time."""

    def __init__(self, lesson, name, keys):
        super().__init__(keys, self._say, lambda: lesson.clock.now)
        self.name, self.said, self.lesson = name, [], lesson
        self.plug_in()

    def plug_in(self):
        self.tab = self.lesson.tab(self.name)
        self.tab.line.listen(CHANNEL, self)

    def _say(self, message):
        self.said.append((self.lesson.clock(), json.dumps(message)))
        self.tab.line.tell(CHANNEL, message)

    def on_open(self):
        self.greet()

    def on_message(self, message):
        self.take(message)
        catch_up(self)

    def on_drop(self):
        pass


class Lesson(ClassInProcess):
    @property
    def relay(self):
        return self.laptop.network.relay

    @property
    def file(self):
        return self.laptop.network._path

    async def open(self, name, keys=None):
        lab = OpenLab(self, name, keys or keys_of(name))
        await self.settle()
        return lab

    async def start(self, names=CAST[:4]):
        labs = [await self.open(name) for name in names]
        self.relay.start(LEAST_DIFFICULTY)
        await self.settle()
        return labs

    async def mine(self, peer):
        self.clock.now += BLOCK_SECONDS
        block = find_block(peer)
        await self.settle()
        return block

    async def restart(self, *labs):
        """These labs stay open meanwhile."""
        now = self.clock.now
        self.__init__(self.folder)
        self.clock.now = now
        for lab in labs:
            lab.plug_in()
        await self.settle()


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    monkeypatch.setattr("blockplay.classroom.network_channel.Random", lambda: Random(1))
    return Lesson(tmp_path)


def names_seen_by(peer):
    return [(node.name, node.is_here) for node in peer.census.nodes]


async def test_a_second_tab_takes_the_node_and_the_first_can_take_it_back(lesson):
    first, ben = await lesson.start(CAST[:2])
    first.miner.is_on = True
    second = await lesson.open("Ada")
    assert (first.has_moved, first.miner.is_on, second.balance) == (True, False, 20)
    first.has_moved = False  # As if it had not heard yet.
    await lesson.mine(first)
    assert lesson.relay.log == {}
    first.greet()
    await lesson.settle()
    second.tab.drop()
    await lesson.settle(1)
    assert (second.has_moved, ben.node.tip.block.height) == (True, 1)
    assert names_seen_by(ben) == [("Ada", True), ("Ben", True)]


async def test_a_tab_is_not_kept_out_by_its_own_dead_socket(lesson):
    [ada] = await lesson.start(["Ada"])
    ada.tab.line._listeners.clear()  # The laptop has not noticed.
    ada.on_open = lambda: ada.greet(insists=False)
    ada.plug_in()
    await lesson.settle()
    block = await lesson.mine(ada)
    assert list(lesson.relay.log) == [block.hash]


async def test_nobody_can_take_another_pupil_s_place_by_naming_their_key(lesson):
    ada, _ = await lesson.start(CAST[:2])
    eli = await lesson.open("Eli", keys_of("Ada"))
    assert (ada.has_moved, eli.node, eli.trouble) == (False, None, "This device's key is another pupil's.")


async def test_names_follow_the_teacher_s_changes_and_coins_stay_with_their_keys(lesson):
    ada, *_ = await lesson.start()
    room = lesson.laptop.room
    lesson.relay.split()
    room.rename(room.called("Ben"), "Eli")
    room.remove(room.called("Cleo"))
    room.merge(room.called("Dev"), into=room.called("Eli"))
    await lesson.settle(1)
    assert names_seen_by(ada) == [("Ada", True), ("Eli", False), (GONE, False), (GONE, False)]
    assert not re.search("Ben|Cleo|Dev", lesson.file.read_text())
    merged = await lesson.open("Eli", keys_of("Dev"))
    assert (merged.balance, merged.census.nodes[3]) == (20, (merged.key, "Eli", True, False, 1))


async def test_a_split_and_a_halving_outlive_a_restart_and_a_secret_team_does_not(lesson):
    ada, ben, cleo, dev = labs = await lesson.start()
    lazy = cheats.skip_the_work(dev)
    await lesson.settle()
    lesson.relay.split()
    sun, moon = await lesson.mine(ada), await lesson.mine(ben)
    height = lesson.relay.hold_halving()
    cheats.join_team(cleo)
    cleo.miner.is_on = False
    await lesson.settle()
    secret = await lesson.mine(cleo)
    await lesson.restart(*labs)
    assert (cleo.secret_node, cleo.plot.is_revealed, secret.hash in lesson.relay.log) == (None, False, False)
    assert lesson.relay.overview().refused == {lazy.hash: Fault.NO_WORK}
    dev, eli = await lesson.open("Dev"), await lesson.open("Eli")
    assert [peer.node.tip.block for peer in (ada, ben, dev, eli)] == [sun, moon, moon, sun]
    assert (eli.node.rules.halvings, sun.hash in dev.node.blocks) == ((height,), False)


@pytest.mark.parametrize("lost", ["a block", "a block in a split", "the end of a split"])
async def test_no_latecomer_is_stranded_behind_what_was_not_saved_though_its_miner_has_gone(lesson, lost):
    ada, ben, cleo, dev = await lesson.start()
    if lost != "a block":
        lesson.relay.split()
    await lesson.mine(ben if lost == "the end of a split" else ada)
    saved = lesson.file.read_bytes()
    if lost == "the end of a split":
        lesson.relay.rejoin()
        await lesson.settle()
    payment = ada.pay(dev.key, 5)
    await lesson.mine(ada)
    lesson.file.write_bytes(saved)
    await lesson.restart(cleo, dev)
    last, eli = await lesson.mine(cleo), await lesson.open("Eli")
    assert (eli.node.tip.block, last.height, eli.node.confirmations(payment)) == (last, 3, 2)
    assert (payment.hash in dev.node.payments) == (lost != "a block in a split")
    lesson.relay.rejoin()
    await lesson.settle()
    assert dev.node.tip.block == last


async def test_the_teacher_s_orders_are_saved_at_once_and_the_rest_in_a_while(lesson):
    async def saved_after_a_tick():
        lesson.laptop.network.tick()
        if saving := lesson.laptop.network._saving:
            await saving
        return json.loads(lesson.file.read_text())

    ada, ben = await lesson.start(CAST[:2])
    lesson.relay.split()
    assert (await saved_after_a_tick())["is_split"]
    ada.pay(ben.key, 1)
    ada.tab.exchange()
    assert not (await saved_after_a_tick())["log"]
    lesson.clock.now += SAVE_SECONDS
    assert (await saved_after_a_tick())["log"]


@pytest.mark.parametrize(
    ("text", "words"), [('{"format": 1, "sec', "not valid JSON"), ('{"format": 2}', "newer")]
)
async def test_a_file_that_cannot_be_opened_is_kept_and_the_class_goes_on(lesson, text, words):
    [ada] = await lesson.start(["Ada"])
    lesson.file.write_text(text)
    await lesson.restart(ada)
    assert words in lesson.laptop.network.trouble
    assert (ada.node, lesson.file.with_name("network.json.damaged").read_text()) == (None, text)
    await lesson.start([])
    assert (ada.balance, lesson.laptop.network.trouble) == (20, "")


async def test_a_save_that_fails_is_told_and_tried_again(lesson):
    lesson.file.mkdir(parents=True)
    await lesson.start(["Ada"])
    assert "would not outlive a restart" in lesson.laptop.network.trouble
    lesson.file.rmdir()
    await lesson.settle()
    assert (lesson.file.is_file(), lesson.laptop.network.trouble) == (True, "")


async def test_the_secret_key_never_reaches_the_laptop(lesson, workspace):
    keys = own_keys(workspace)
    ada = await lesson.open("Ada", keys)
    [ben] = await lesson.start(["Ben"])
    cheats.join_team(ada)
    await lesson.settle()
    cheats.double_spend(ada, ben.key, 1)
    await lesson.mine(ada)
    said = "".join(text for _, text in ada.said)
    assert ada.key in said
    assert not any(
        form in said
        for number in (keys.secret, keys._signing_number)
        for form in (f"{number:x}", str(number))
    )
    assert not any(re.fullmatch(KEPT, name) for name in (KEY_FILE, f"{KEY_FILE}.damaged"))


def junk(peer, number):
    return Payment(peer.key, (f"{number:064x}:999",) * MOST_COINS, peer.key, 1, 0, "0" * 128)


def flood(lesson, peer, items):
    """Straight into the channel, as no page of ours would send them."""
    for item in items:
        message = written("item", network=peer.node.rules.name, item=item, is_secret=False)
        lesson.laptop.network.take(peer.tab.pupil, peer.tab, Fields(message, "A message", None))


async def test_a_flood_costs_others_one_check_a_second_and_holds_up_nobody_else(lesson, monkeypatch):
    monkeypatch.setattr(quotas, "MOST_CHECKS_OF_AN_OWNER", 40)
    ada, ben, cleo = await lesson.start(CAST[:3])
    block = ada.next_block()._replace(payments=tuple(junk(ada, -n % 999) for n in range(1, 6)))
    flood(lesson, ada, [block, *(junk(ada, number) for number in range(60))])
    payment = cleo.pay(ben.key, 1)
    await lesson.settle()
    assert (ben.node.pool.payments, len(ben.node.heard)) == ([payment], 1 + 5 + 1)
    await lesson.settle(7)
    assert len(ben.node.heard) == 7 + 7
    assert (len(lesson.relay.log), ada.trouble) == (
        1 + 35 + 1,
        "Your node has sent all that one network takes.",
    )
    await lesson.restart(ben)
    flood(lesson, await lesson.open("Ada", keys_of("Another device")), [junk(ada, 99)])
    assert len(lesson.relay.log) == 37


@pytest.mark.slow
async def test_the_fullest_network_s_file_can_be_opened(lesson):
    labs = await lesson.start()
    for lab in labs:
        block = lab.next_block()._replace(payments=(junk(lab, 0),) * BLOCK_ROOM)
        flood(lesson, lab, (block._replace(nonce=nonce) for nonce in range(100)))
    await lesson.settle()
    assert [lab.trouble[:9] for lab in labs] == ["Your node"] * 3 + ["This netw"]
    most_for_members = limits.MOST_PUPILS * limits.MOST_DEVICES_OF_A_PUPIL * 250
    assert quotas.MOST_BYTES < lesson.file.stat().st_size < MAX_FILE_BYTES - most_for_members
    assert 3 * quotas.MOST_BYTES < limits.MOST_UNREAD_BYTES
    log = lesson.relay.log
    await lesson.restart()
    assert lesson.relay.log == log


async def test_among_40_no_page_passes_a_limit_even_with_a_key_held_down(lesson):
    hasty, *others = labs = await lesson.start([f"Pupil {number}" for number in range(40)])
    lesson.relay.split()
    for peer in others[:10]:
        cheats.forge(peer, hasty.key)
    for step in range(12):
        for _ in range(30):
            (cheats.leave_team if step % 2 else cheats.join_team)(hasty)
        for peer in labs:
            peer.miner.is_on = peer is not hasty and not peer.miner.is_on
            peer.tick()
        await lesson.settle(0.2)
    for peer in labs:
        allowance = Allowance(limits.MESSAGES, clock := FakeClock())
        for clock.now, _ in peer.said:
            assert not allowance.seconds_to_wait()
            allowance.spend()
        assert sum(map(len, peer.tab.received)) < limits.MOST_UNREAD_BYTES / 10
    assert 100 < len(hasty.said) < 120


PAYMENT = {"payer": "a" * 64, "coins": [], "payee": "a" * 64, "amount": 1, "fee": 0, "signature": "a" * 128}
BLOCK = {"parent": "a" * 64, "height": 1, "miner": "a" * 64, "pay": 0, "payments": []}
BLOCK |= {"difficulty": 1, "time": 0, "nonce": 0}
BAD_ITEMS = [
    None,
    "Hello, Ben",
    *(PAYMENT | {field: "Hello, Ben"} for field in PAYMENT),
    *(BLOCK | {field: "Hello, Ben"} for field in BLOCK),
    *(PAYMENT | {"amount": amount} for amount in (0, -5, 1.0, True, 10**10)),
    *(
        PAYMENT | {"coins": coins}
        for coins in (["Hello, Ben"], [[]], ["a" * 64 + ":0"] * 11, ["a" * 64 + ":٣"])
    ),
    *(PAYMENT | changes for changes in ({"fee": -1}, {"payee": "A" * 64}, {"payee": "a" * 64 + "\n"})),
    *(BLOCK | {"payments": payments} for payments in ([BLOCK], [PAYMENT] * 11)),
    *(BLOCK | changes for changes in ({"difficulty": 0}, {"time": -1}, {"nonce": 2**64}, {"height": 0})),
]
BAD_MESSAGES = [
    {},
    {"kind": "census"},
    {"kind": "hello", "key": "Hello, Ben"},
    {"kind": "item", "item": PAYMENT},
    {"kind": "team", "step": "join"},
    {"kind": "team", "step": "win"},
    {"kind": "report", "tip": "Hello, Ben", "is_mining": True, "refused": []},
    {"kind": "report", "tip": "a" * 64, "is_mining": True, "refused": [{"item": "a" * 64, "fault": "Hello"}]},
    *({"kind": "item", "item": item, "is_secret": False} for item in BAD_ITEMS),
]


async def test_an_ill_shaped_message_is_refused_and_changes_nothing(lesson):
    [ada] = await lesson.start(["Ada"])
    before = lesson.relay.overview()
    for message in BAD_MESSAGES:
        with pytest.raises(BadFile):
            fields = Fields(message | {"network": ada.node.rules.name}, "A message", None)
            lesson.laptop.network.take(ada.tab.pupil, ada.tab, fields)
    assert (lesson.relay.overview(), lesson.relay.log) == (before, {})
    flood(lesson, ada, [PAYMENT, BLOCK])
    assert len(lesson.relay.log) == 2


@pytest.mark.slow
async def test_over_the_socket_that_ends_only_the_sender_s_connection(served, device):
    ada, ben = [await ScriptedNode.joined(device(), name) for name in CAST[:2]]
    served.network.relay.start(LEAST_DIFFICULTY)
    for node in (ada, ben):
        await node.hear("welcome")
    for message in BAD_MESSAGES[::9]:
        ada.tell(message | {"network": ada.peer.node.rules.name})
        assert "A message" in (await ada.device.hear("ended"))["reason"]
        await ada.device.connect()
        ada.peer.greet()
        await ada.hear("welcome")
    block = find_block(ada.peer)
    await ben.hear("items")
    assert list(ben.peer.node.heard) == [block]
