"""A class from one laptop: the real command, its teacher's page, and pupils on Wi-Fi that can be cut."""

import asyncio
import csv
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from playwright.sync_api import expect

from support.class_in_browser import Teacher, class_at
from support.lessons import answer_in_browser, card_in_browser, questions, reach_lab
from support.scripted_pupils import Device, class_command
from support.some_work import DRAFT, HASHING, check_the_work_is_there, do_some_work

STAKE = questions("stake")
CLASS_LIST = """Year 7 computing
Surname;First name;E-mail
Lovelace;Ada;ada@school.test
Okafor;Ben;ben@school.test
Dupont;Cléo;cleo@school.test
Rao;Dev;dev@school.test
"""


def lock_in(pupil, question, given):
    card = card_in_browser(pupil, question)
    pupil.type(card.get_by_role("textbox"), given)
    pupil.press("Lock in my answer", card)
    return card


def test_a_period_with_a_teacher_and_three_pupils(browser, tmp_path):
    (tmp_path / "list.csv").write_text(CLASS_LIST, encoding="cp1252")
    with class_at(tmp_path / "7b", browser) as laptop:
        teacher = laptop.teacher()
        teacher.check_accessibility()
        teacher.look_at("Pupils").get_by_label("Add a class list").set_input_files(tmp_path / "list.csv")
        expect(teacher.notebook).to_contain_text("Class list: 4 names")
        teacher.look_at("Live")
        teacher.press("Choose the lesson")
        teacher.press(re.compile("Lesson 4"))

        # Joining
        ada = laptop.device().arrive(width=1366, height=657)
        ada.door.get_by_label("Pick your name").wait_for()
        ada.check_accessibility()
        adas_key = ada.pick("Ada Lovelace").start()
        ben = laptop.device().arrive(width=390, height=844, touch=True)
        ben.pick("Dev Rao").reply("That is not me").pick("Ben Okafor").start()
        cleo = laptop.device().arrive()
        cleo.door.get_by_text("My name is not there").click()
        cleo.reply("Join", name="Cleo").reply("No, I am Cleo, and I am new").start()
        assert ada.address == ben.address == cleo.address == "04-stake"

        # Answers show as they are given, and so does who needs the teacher.
        for pupil in (ada, ben):
            reach_lab(pupil, "stake", "stake-odds")
        answer_in_browser(ada, STAKE["who-pays"])
        for wrong in ("1/2", "1/3", "1/4"):
            answer_in_browser(ben, STAKE["who-pays"], wrong)
        cleo.page.locator("#hand").click()
        expect(teacher.row("Ada")).to_have_attribute("data-answered", "2")
        expect(teacher.page.locator("#needs")).to_contain_text(
            re.compile("Cleo.*Hand up.*Ben.*Wrong 3 times")
        )
        teacher.screenshot("class-live")
        teacher.check_accessibility()
        teacher.press("Lower hand")
        expect(cleo.page.locator("#hand")).not_to_have_class("is-up")
        ben.page.locator("#hand").tap()
        expect(ben.page.locator("#hand")).to_have_class("is-up")
        assert ben.page.evaluate("document.documentElement.scrollWidth") == 390

        # A pause holds against Esc and a reload.
        teacher.press("Pause screens")
        for pupil in (ada, ben, cleo):
            expect(pupil.page.locator("#paused")).to_be_visible()
        ben.screenshot("class-paused")
        for _ in range(3):
            ada.page.keyboard.press("Escape")
        expect(ada.page.locator("#paused")).to_be_visible()
        expect(cleo.reload().page.locator("#paused")).to_be_visible()
        teacher.press("Resume screens")

        # Ben's Wi-Fi drops. He goes on, and catches up on his own work and on the teacher's call.
        expect(ben.page.locator("#paused")).to_be_hidden()
        ben.host.cut()
        expect(ben.page.locator("#away")).to_be_visible()
        answer_in_browser(ben, STAKE["who-pays"])
        ben.screenshot("class-away")
        expect(teacher.row("Ben")).to_contain_text("Offline")
        teacher.page.get_by_role("switch", name="One-try exit ticket").press("Enter")
        teacher.press("Bring everyone to…")
        teacher.press("Exit ticket")
        ben.host.mend()
        for pupil in (ada, ben, cleo):
            pupil.page.wait_for_url("**#04-stake/exit-ticket")
        expect(teacher.row("Ben").get_by_title("right after a hint")).to_have_count(1)
        expect(ben.page.locator("#away")).to_be_hidden()

        # One try, which another device does not renew. Her name alone opens nothing there.
        expect(lock_in(ada, STAKE["exit-both-buy"], "1/3")).not_to_contain_text("Not yet")
        expect(lock_in(cleo, STAKE["exit-both-buy"], "50%")).not_to_contain_text("Right")
        cleo.screenshot("class-one-try")
        ada.wait_until_sent().close()
        tablet = laptop.device().arrive(width=768, height=1024).pick("Ada Lovelace")
        expect(tablet.reply("Open my work", key="000 00").door).to_contain_text("That is not the key")
        tablet.reply("Open my work", key=adas_key).start()
        ticket = card_in_browser(tablet, STAKE["exit-both-buy"])
        expect(ticket).to_contain_text("Your answer: 1/3")
        expect(ticket.get_by_role("textbox")).to_be_hidden()
        expect(card_in_browser(tablet, STAKE["who-pays"])).to_contain_text("Right!")

        # The bell
        teacher.look_at("Pupils")
        teacher.press("This is Cléo Dupont")
        expect(cleo.page.locator("header .who")).to_contain_text("Cléo Dupont")
        cleo.wait_until_sent()
        with teacher.page.expect_download() as download:
            teacher.look_at("Marks").get_by_role("link", name="Download marks.csv").click()
        with download.value.path().open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
    out_of = sum(each.is_scored and not each.extra for each in STAKE.values())
    one = str(int(100 / out_of + 0.5))
    columns = ["Name", "E-mail", "Stake: answered", "Stake: first try", "Stake: final", "Total", "Percentage"]
    assert [[row[column] for column in columns] for row in rows] == [
        ["Ada Lovelace", "ada@school.test", "2", "1", "1", "1", one],
        ["Ben Okafor", "ben@school.test", "1", "0", "1", "1", one],
        ["Cléo Dupont", "cleo@school.test", "1", "1", "1", "1", one],
        ["Dev Rao", "dev@school.test", "", "", "", "", ""],
    ]


def test_all_of_a_pupils_work_follows_them_and_none_stays_for_the_next(browser, tmp_path):
    with class_at(tmp_path / "7b", browser) as laptop:
        teacher, first = laptop.teacher(), laptop.device().arrive()
        first.reply("Join", name="<i>Ada</i>").start()
        do_some_work(first).wait_until_sent()
        [work] = (tmp_path / "7b").glob("pupils/*/my-work")
        code = work / "code" / "02-hashing"

        # The laptop keeps a change, and its word of that is lost. The box is no quarrel between two devices.
        first.host.loses_replies = True
        first.write(first.box("ch"), f"{DRAFT}  # One")
        expect(teacher.look_at("Pupils")).to_contain_text("<i>Ada</i>")
        teacher.look_at("<i>Ada</i>")
        expect(teacher.look_at("2 Hashing")).to_contain_text("# One")
        first.host.cut()
        first.write(first.box("ch"), f"{DRAFT}  # Two")
        first.host.mend()
        first.wait_until_sent()
        assert {path.name: path.read_text() for path in code.glob("ch*")} == {"ch.py": f"{DRAFT}  # Two"}

        # At a new address, with empty storage and no key.
        second = laptop.device().arrive().reply("Join", name="<i>ada</i>").reply("No key? Ask my teacher")
        number = second.door.locator("p.code").inner_text()
        expect(teacher.look_at("Live")).to_contain_text(f"Their screen shows {number}")
        teacher.press("Let in")
        second.start()
        check_the_work_is_there(second)

        # Both change one box while apart, and neither version is lost.
        first.host.cut()
        first.write(first.box("ch"), "mine = 1")
        second.write(second.box("ch"), "mine = 2")
        second.box("rotr").locator(".to-first").click()
        second.wait_until_sent()
        first.host.mend()
        for device in (first, second):
            expect(device.box("ch")).to_contain_text("mine = 1")
            expect(device.notebook.locator(".more-code")).to_contain_text("mine = 2")
            expect(device.box("rotr").locator(".to-first")).to_be_hidden()
            device.wait_until_sent()
        assert len(list(work.glob("games/*"))) == 1
        assert json.loads((work / "progress.json").read_text())["lessons"]["04-stake"]["answers"].keys() == {
            "all-buy",
            "who-pays",
        }

        second.go("me").press("Someone else’s turn")
        second.host.cut()
        expect(second.page.locator("#away")).to_be_visible()
        second.press("Yes, let someone else join")
        expect(second.page.locator("#cannot-leave")).to_be_visible()
        second.host.mend()
        second.wait_until_sent().button("Yes, let someone else join").click()
        second.reply("Join", name="Ben").start()
        files = second.run(second.go(HASHING).box(), "import os; print(len(os.listdir('/pupils')), 'folder')")
        expect(files).to_contain_text("1 folder")
        expect(second.notebook).not_to_contain_text("mine =")
        assert "mine =" not in second.page.evaluate(_ALL_THAT_IS_STORED)

        teacher.look_at("Pupils")
        teacher.look_at("Ben")
        teacher.press("Remove…")
        teacher.press("Remove")
        expect(second.door).to_contain_text("What is your name?")
        teacher.press("Bring back")
        expect(second.door).to_be_hidden()


@contextmanager
def scripted_pupils(address):
    """Gives a function that lets some join. They only look at the tables, from a thread of their own."""
    loop, listening = asyncio.new_event_loop(), {}

    async def listen(device):
        while await device.socket.read_message():
            pass

    async def join(names):
        for name in names:
            device = await Device(address).join(name)
            device.send("tell", channel="tables", message={"kind": "look"})
            await device.hear("told")
            listening[device] = asyncio.create_task(listen(device))

    async def leave():
        for device, task in listening.items():
            device.close()
            await task

    with ThreadPoolExecutor(1) as thread:
        thread.submit(loop.run_forever)
        try:
            yield lambda *names: asyncio.run_coroutine_threadsafe(join(names), loop).result()
            asyncio.run_coroutine_threadsafe(leave(), loop).result()
        finally:
            loop.call_soon_threadsafe(loop.stop)
    loop.close()


def test_the_teacher_deals_watches_and_ends_the_games(browser, tmp_path):
    with (
        class_command(tmp_path / "7b", "--port", "0") as laptop,
        scripted_pupils(laptop.pupils_address) as join,
        Teacher(
            browser.new_context(viewport={"width": 1366, "height": 657}), laptop.teachers_address
        ) as teacher,
    ):
        page, cards = teacher.page, teacher.page.locator("#all-tables > li")
        page.on("console", lambda said: "Content Security" in said.text and teacher.errors.append(said.text))

        def check(name):
            teacher.screenshot(f"tables-{name}")
            teacher.check_accessibility()
            assert page.evaluate("document.documentElement.scrollHeight") == 657
            for width in (360, 1024, 1366):
                page.set_viewport_size({"width": width, "height": 657})
                assert page.evaluate("document.documentElement.scrollWidth") == width

        join("Ada", "Ben", "Cleo")
        view = teacher.look_at("Tables")
        teacher.button("Deal Survival").dblclick()
        expect(cards).to_have_count(1)
        join(*(f"Pupil {number}" for number in range(12)))
        expect(page.locator("#said")).not_to_contain_text("already")
        teacher.press("Choose the rules…")
        rules = page.locator("#deal-rules form").first
        rules.get_by_label("Seats at each table").fill("2")
        rules.get_by_label("Seats kept for bots").fill("2")
        teacher.press("Deal Dominoes", rules)
        expect(page.locator("#said")).to_contain_text("bots can have 1 at most")
        check("rules")
        rules.get_by_label("Seats at each table").fill("3")
        teacher.press("Deal Dominoes", rules)
        expect(cards).to_have_count(13)
        check("all")

        teacher.press("Bot…", cards.first)
        teacher.press("Let a bot play for Ben")
        expect(cards.first).to_contain_text("bot plays")
        cards.first.get_by_role("link").press("Enter")
        expect(view).to_contain_text("A bot plays for Ben.")
        check("survival")
        view.get_by_role("link", name="Next table").press("Enter")
        expect(view).to_contain_text("Table 2 · Satoshi Dominoes")
        check("dominoes")
        view.get_by_role("link", name="All tables").press("Enter")
        teacher.press("End all games…")
        teacher.press("End all games")
        expect(page.locator("#all-tables > .over")).to_have_count(13)


_ALL_THAT_IS_STORED = """async () => {
    const result = request => new Promise(done => request.onsuccess = () => done(request.result));
    const database = await result(indexedDB.open('blockplay'));
    const versions = await result(database.transaction('versions').objectStore('versions').getAll());
    return versions.map(({bytes}) => new TextDecoder().decode(bytes)).join();
}"""
