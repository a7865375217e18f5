"""A device in Chromium that joins a long chain, and what 40 nodes cost the laptop."""

import asyncio
import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from blockplay.base.errors import BadInput
from blockplay.base.writing import write_json
from blockplay.classroom.room import Room
from blockplay.course.report.walking import LIVE_FOLDER
from blockplay.network import cheats
from blockplay.network.members import Entry, Member
from blockplay.network.node import Node
from blockplay.network.relay import Relay
from blockplay.network.rules import LEAST_DIFFICULTY, TRIES_A_SECOND, Rules, difficulty_for
from blockplay.network.stored import relay_to_data
from support.class_in_browser import class_at
from support.lessons import reach_lab
from support.scripted_nodes import ScriptedNode
from support.scripted_pupils import Device, class_command
from support.small_networks import grown, key_of, paid
from support.window import chromium

NAMES = [f"Pupil {number}" for number in range(40)]
BLOCKS, PAYMENTS_IN_EACH = 100, 3
SLOWER = 4
SECONDS = 60
WATCH_THE_BAR = """() => {
    window.steps = new Set();
    new MutationObserver(() => requestAnimationFrame(() => {
        const bar = document.querySelector('main progress[aria-label="Catching up"]');
        if (bar?.checkVisibility()) steps.add(bar.value);
    })).observe(document.body, {childList: true, subtree: true});
}"""
processor_seconds = import_module("class").processor_seconds


def store_network(folder, first_difficulty, blocks):
    """As a lesson leaves it: each payment by itself, and then in its block. Every pupil pays in turn."""
    relay, chance, log = Relay(time.monotonic, Random()), Random(1), []
    node = Node(Rules("benchmark", tuple(map(key_of, NAMES)), first_difficulty=first_difficulty))
    for number in range(blocks * PAYMENTS_IN_EACH):
        payment = paid(node, NAMES[number % len(NAMES)], chance.choice(NAMES), amount=1, fee=1)
        node.hear(payment)
        log.append(Entry(payment, payment.payer, None))
        if len(node.pool.payments) == PAYMENTS_IN_EACH:
            block = grown(node, *node.pool.payments, by=chance.choice(NAMES))
            log.append(Entry(block, block.miner, None))
    assert node.tip.block.height == blocks
    relay.begin(node.rules, node.tip.block.time, log)
    room = Room(folder)
    for name in NAMES if blocks else ():
        relay.members[key_of(name)] = Member(key_of(name), room.add(name).id, name)
    write_json(folder / LIVE_FOLDER / "network.json", relay_to_data(relay))


def renderers(browser):
    """The processor seconds of each, by its id. A tab's holds its worker too."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}


@contextmanager
def slowed(browser, times):
    """Chromium's own throttle leaves workers alone. So its renderers are stopped for most of every 20 ms."""
    processes, is_over = renderers(browser), threading.Event()

    def stop_and_go():
        while times > 1 and not is_over.is_set():
            for order, share in [(signal.SIGSTOP, 1 - 1 / times), (signal.SIGCONT, 1 / times)]:
                for renderer in processes:
                    with suppress(ProcessLookupError):  # A spare one may go.
                        os.kill(renderer, order)
                time.sleep(0.02 * share)

    (thread := threading.Thread(target=stop_and_go)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def catching_up(folder, name, times_slower):
    """From before the guess that opens the lab, until the tree is drawn. Its browser is new."""
    with chromium() as browser, class_at(folder, browser) as laptop:
        pupil = laptop.device().arrive().reply("Join", name=name)
        pupil.start()
        pupil.go("09-network/be-a-node").page.evaluate(WATCH_THE_BAR)
        used = sum(renderers(browser).values())
        with slowed(browser, times_slower):
            began = time.perf_counter()
            lab = reach_lab(pupil, "network", "be-a-node")
            lab.locator(".bp-view svg:visible", has_text=str(BLOCKS)).first.wait_for(timeout=120_000)
            took = time.perf_counter() - began
        used, steps = sum(renderers(browser).values()) - used, pupil.page.evaluate("steps.size")
        pupil.screenshot("network-caught-up", lab)
    assert steps > 1, "The progress bar did not move."
    return f"{took:.1f} s ({used:.1f} s of processor time), and the bar was seen at {steps} places"


async def busy_minute(command):
    """All mine. Each pays about once a minute, and forges a payment half as often."""
    nodes = [await ScriptedNode.joined(Device(command.pupils_address), name) for name in NAMES]
    peers, chance, step = [node.peer for node in nodes], Random(1), 1 / TRIES_A_SECOND

    async def listen(node):
        while True:
            await node.hear()

    async with asyncio.TaskGroup() as group:
        listeners = [group.create_task(listen(node)) for node in nodes]
        began, used = time.perf_counter(), processor_seconds(command)
        while time.perf_counter() < began + SECONDS:
            for peer in peers:
                peer.miner.is_on, luck, other = True, chance.random() * 60 / step, chance.choice(peers).key
                with suppress(BadInput):  # It has too few coins, or has picked itself.
                    if luck < 1:
                        peer.pay(other, 1, fee=1)
                    elif luck < 1.5:
                        cheats.forge(peer, other)
                peer.tick()
            await asyncio.sleep(step)
        busy = (processor_seconds(command) - used) / (time.perf_counter() - began)
        for listener in listeners:
            listener.cancel()
    for node in nodes:
        node.device.socket.protocol.stream.close()
    node, tries = peers[0].node, [peer.miner.tries for peer in peers]
    return (
        f"{busy:.1%} of a core, for {len(node.blocks) - 1} blocks and {len(node.payments)} payments; "
        f"each node made {min(tries)} to {max(tries)} tries"
    )


def measure() -> dict[str, str]:
    joining = f"Joining {BLOCKS} blocks and {BLOCKS * PAYMENTS_IN_EACH} payments (at most 30 s)"
    with TemporaryDirectory() as folder:
        store_network(Path(folder), LEAST_DIFFICULTY, BLOCKS)
        figures = {
            joining: catching_up(Path(folder), "Ada", 1),
            f"The same, {SLOWER} times slower": catching_up(Path(folder), "Ben", SLOWER),
        }
    with TemporaryDirectory() as folder:
        store_network(Path(folder), difficulty_for(len(NAMES)), blocks=0)
        with class_command(folder, "--port", "0") as command:
            figures[f"The laptop, with {len(NAMES)} nodes for {SECONDS} s"] = asyncio.run(
                busy_minute(command)
            )
    return figures | {"Load at the end": f"{os.getloadavg()[0]:.1f}, over one minute"}
