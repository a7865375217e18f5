"""Make the manual's pictures again, in real JupyterLab and on the page: python tests/tools/screenshots.py"""

import asyncio
import os
import re
import sys
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

from blockplay.base.places import Workspace  # noqa: E402
from blockplay.classroom.teacher.following import Plan  # noqa: E402
from blockplay.network.practice import Practice  # noqa: E402
from blockplay.topics.catalogue import TOPICS  # noqa: E402
from support.browser import open_lab  # noqa: E402
from support.classroom import whole_class  # noqa: E402
from support.lessons import answer_in_browser, questions, reach_lab  # noqa: E402
from support.site_host import Host, build_site  # noqa: E402
from support.teachers_page import TeachersPage  # noqa: E402
from support.visitor import Visitor  # noqa: E402
from support.window import chromium  # noqa: E402

NAMES = "Ada Ben Cleo Dev Eli Fatima Gus Hana Ivo Jun Kofi Lena Mateo Nia Omar Pia"


def sit_down(lab, game, seed):
    lab.open(f"play-{game}").fix_luck(seed).start()
    lab.notebook.get_by_label("Name 1").fill("Ada")
    for label in ["Start the game", "Pace: steady", "Pace: quick"]:
        lab.press(label)
    return lab.notebook.locator(".bp-game-table")


def dominoes(lab):
    table = sit_down(lab, "dominoes", seed=8)
    for moves in count():
        lab.press("Hint")
        has_a_full_hand = lab.button(re.compile("^Your ")).count() >= 4
        if moves >= 6 and has_a_full_hand and "Hint: Place" in table.inner_text():
            break
        lab.press(table.locator(".bp-dominoes .bp-primary:visible").first)
        table.locator(".bp-tools > :first-child:not(.bp-muted)").wait_for()
    lab.press(lab.button("Graph").last)
    return table


def survival(lab):
    table = sit_down(lab, "survival", seed=3)
    while not re.search(r"Ada checks block [6-9]", table.inner_text()):
        lab.press(lab.button(re.compile(r"^(Roll the die|Buy it|Accept|\w{5} P_)")).first)
        lab.button("Please wait…").wait_for(state="hidden")
    return table


def lesson(lab):
    reach_lab(lab.open("02-hashing").start(), "hashing", "avalanche")
    return lab.output('lesson.lab("avalanche")').locator(".bp-panel").first


def report(lab):
    whole_class(lab.folder / "handed-in", 8, TOPICS[:5])
    lab.open_cells("from blockplay.widgets import ClassReport\nClassReport()").start()
    return lab.notebook.locator(".bp-panel")


def page(visitor):
    visitor.open("00-money", width=1280, height=965)
    answer_in_browser(visitor, next(iter(questions("money").values())))
    visitor.page.mouse.move(0, 0)
    visitor.go("").screenshot("home")
    visitor.go("00-money/be-the-bank").button("ledger").first.click()
    visitor.screenshot("lesson")


def split_network():
    """Its relay, once each side has two blocks of its own."""
    learner, *bots = NAMES.split()
    practice = Practice(seed=2, bots=bots)
    relay = practice.relay
    relay.members[practice.learner.key].name = learner
    while practice.learner.node.tip.block.height < 4:
        practice.step()
    relay.split()
    while min(map([side for _, side in relay.overview().census.apart].count, (0, 1))) < 2:
        practice.step()
    practice.step()
    return relay


def teachers_views(folder):
    """Those of a made-up class, each as one file."""
    luck, asked = Random(4), [each for each in questions(TOPICS[0].name).values() if not each.extra]
    with asyncio.Runner() as runner:
        teacher = TeachersPage(folder, Workspace(folder), runner)
        teacher.room.choose_lesson(TOPICS[0].folder)
        for name in NAMES.split():
            done = asked[: luck.randrange(2, len(asked))]
            tries = {each.id: [each.answer] for each in done}
            for slip in luck.sample([each for each in done if each.wrong], k=1):
                tries[slip.id] = [slip.wrong[0].answer, slip.answer][: luck.choice([1, 2, 2])]
            pupil = teacher.join(name, is_online=name != "Hana", **tries)
            pupil.address = Plan(TOPICS[0], asked).part_of[done[-1].id].address
        teacher.room.set_hand(teacher.room.called("Cleo"), True)
        teacher.room.called("Jun").last_active -= 250
        sheet = f"<style>{teacher.fetch('teacher.css').text}</style>"
        teacher.laptop.network.relay = split_network()
        paths = {"join": "", "live": "live", "network": "network"}
        views = {name: teacher.fetch(path).text + sheet for name, path in paths.items()}
        teacher.close()
    return views


if __name__ == "__main__":
    os.environ["BLOCKPLAY_SHOTS"] = str(ROOT / "docs" / "images")
    with TemporaryDirectory() as folder:
        views = teachers_views(Path(folder))
    with open_lab() as lab:
        for scene in [dominoes, survival, lesson, report]:
            part = scene(lab)
            lab.page.mouse.move(0, 0)
            print(lab.screenshot(scene.__name__, part))
    with (
        TemporaryDirectory() as no_class,
        TemporaryDirectory() as site,
        Host(build_site(site, no_class)) as host,
        chromium() as browser,
        Visitor(browser.new_context, host) as visitor,
    ):
        page(visitor)
        window = browser.new_page(viewport={"width": 1366, "height": 657})
        for name, html in views.items():
            window.set_content(html)
            window.screenshot(path=ROOT / "docs" / "images" / f"class-{name}.png")
