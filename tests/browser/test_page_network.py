"""Four devices and the projector, through a split and a reunion.

Luck decides only how many blocks there are. The test decides who wins, by who may mine.
"""

import re

from playwright.sync_api import expect

from support.class_in_browser import class_at
from support.lab_server import PATIENCE
from support.lessons import reach_lab
from support.sources import ROOT

EASY = (ROOT / "tests/classroom/easy_network.py",)
DEVICES = {
    "Ada": {"width": 1366, "height": 657},
    "Ben": {"width": 1366, "height": 657},
    "Cleo": {"width": 768, "height": 1024, "theme": "dark"},
    "Dev": {"width": 360, "height": 740, "touch": True},
}
LAB = "split-the-room"


def tree_of(pupil):
    return pupil.notebook.locator(".bp-view svg:visible").first


def mine_until(screen, news, miner, wall):
    """One at a time, or two might fork by chance."""
    miner.press("Start mining")
    expect(screen).to_contain_text(news, timeout=PATIENCE * 1000)
    miner.press("Stop mining")
    expect(wall).to_contain_text("Nobody is mining, so")


def lab_of(pupil):
    return pupil.notebook.locator(".bp-stage > .bp-panel").first


def photograph(name, teacher, pupils):
    teacher.screenshot(f"network-{name}-projector")
    for who, pupil in pupils.items():
        pupil.screenshot(f"network-{name}-{who}", lab_of(pupil))


def test_four_devices_split_and_agree_again(browser, tmp_path):
    with class_at(tmp_path / "7b", browser, program=EASY) as laptop:
        teacher, pupils = laptop.teacher(), {}
        wall = teacher.look_at("Network")
        teacher.press("Bring everyone to the lab")
        for name, device in DEVICES.items():
            pupil = pupils[name] = laptop.device().arrive(**device).reply("Join", name=name)
            pupil.start()
            assert pupil.address == "09-network/be-a-node"
            reach_lab(pupil, "network", LAB)
            expect(wall.locator("#ready")).to_contain_text(name)
        ada, ben, cleo, dev = pupils.values()
        teacher.check_accessibility()
        teacher.press("Start the network")
        expect(wall).to_contain_text("All 4 nodes agree")

        cleo.press("Pay 5 coins")
        expect(dev.notebook).to_contain_text("Cleo → You: 5")
        mine_until(cleo.notebook, re.compile(r"It has \d+ confirmation"), dev, wall)
        expect(wall).to_contain_text("All 4 nodes agree")

        # With nobody mining, the sides are dealt in the order in which the nodes came.
        teacher.press("Split the room")
        for pupil, side in zip(pupils.values(), ["Sun", "Moon"] * 2, strict=True):
            expect(pupil.notebook).to_contain_text(f"you are on the {side} side")
        mine_until(wall, "Sun has not heard of Moon's new blocks", ben, wall)
        mine_until(wall, "Sun has more work", ada, wall)
        expect(wall).to_contain_text("Each side has a block of its own")
        expect(tree_of(ben)).to_contain_text("Sun: cut off")
        expect(tree_of(ben)).not_to_contain_text("Ada")
        photograph("split", teacher, pupils)
        teacher.check_accessibility()

        teacher.press("Join the room again")
        expect(wall).to_contain_text("Sun's branch won")
        expect(wall).to_contain_text("4 nodes believe block")
        for pupil in pupils.values():
            expect(tree_of(pupil)).to_contain_text("Sun: won")
        for loser in (ben, dev):
            expect(loser.notebook).to_contain_text("your node switched to it")
        expect(ben.notebook).to_contain_text("so your pay of")
        photograph("joined", teacher, pupils)
        dev.check_fit(lab_of(dev))
        assert teacher.page.evaluate("document.documentElement.scrollHeight") == 657
        teacher.check_fit(wall)

        # A device that reloads checks the whole chain again, and still has its key.
        before = tree_of(ben).get_attribute("aria-label")
        reach_lab(ben.reload(), "network", LAB)
        expect(tree_of(ben)).to_have_attribute("aria-label", before)
        expect(wall).to_contain_text("4 nodes believe block")

        teacher.page.set_viewport_size({"width": 390, "height": 844})
        teacher.check_fit(wall)
        teacher.press("Switch off…")
        teacher.screenshot("network-asking")
        teacher.press("Yes, switch off")
        expect(ada.notebook).to_contain_text("Wait for your teacher to start")
