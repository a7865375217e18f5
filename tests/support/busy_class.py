"""Every view of the teacher's page, from an empty class to one in which everything is going on."""

import asyncio
from contextlib import closing, contextmanager
from unittest.mock import patch

from blockplay.base.language import speaking
from blockplay.course.progress.work import merged
from blockplay.network import cheats
from blockplay.network.practice import Practice
from blockplay.network.rules import LEAST_DIFFICULTY
from blockplay.topics.catalogue import TOPICS, topic_named
from support.lessons import good_answer

LESSON = topic_named("hashing")
PROJECT = next(each for each in TOPICS if each.kind == "project")
CLASS_LIST = "Nombre;Apellidos;Correo\nAda;Gus;ada@x.org\nAda;Fay;fay@x.org\nBen;;ben@x.org\n"


@contextmanager
def teachers_page(folder, workspace, language):
    from support.teachers_page import TeachersPage  # It needs the extra "class".

    with (
        speaking(language),
        patch("blockplay.classroom.tables.table.unguessable_seed", lambda: 1),
        asyncio.Runner() as runner,
        closing(TeachersPage(folder, workspace, runner)) as page,
    ):
        yield page


def every_view(page):
    """Yields a name and some HTML: a view, or what a button has answered."""

    def views(stage, *paths):
        for path in paths:
            reply = page.fetch(path)
            assert reply.code == 200, path
            yield f"{stage} {path}", reply.text

    def pressed(action, **fields):
        return f"pressed {action}", page.post(action, **fields).text

    yield from views("empty", "", "tables", "network", "live", "pupils", "slips", "marks", "mistakes")
    ada = _fill(page)
    yield "pressed class-list", page.upload(CLASS_LIST.encode()).text
    kinds = {each.kind: each.id for each in page.laptop.edition.questions[LESSON]}
    yield from views("busy", "", "live", "pupils", "slips", f"pupil?id={ada.id}", "pupil?id=", "mistakes")
    yield from views("busy", "answers", *(f"answers?question={each}&show=yes" for each in kinds.values()))
    yield from views("busy", "marks", *(f"marks?lesson={each.folder}" for each in (LESSON, PROJECT)))
    yield from views("busy", "lessons/README.md", f"lessons/{LESSON.folder}/guide.md", "paper/index.html")
    for game in ("dominoes", "survival"):
        yield pressed("deal", game=game)
        yield pressed("stand-in", pupil=ada.id, on="yes")
        page.run(page.laptop.tables.settled())
        yield from views(game, "tables", "tables?table=1")
        yield pressed("end-games")
        page.run(page.laptop.tables.settled())
    yield from views("over", "tables", "tables?table=9")
    _run_a_network(page)
    yield pressed("network-halving")
    yield pressed("network-split", split="yes")
    yield from views("split", "network?secret=yes")
    yield pressed("pause", paused="yes")
    yield from views("paused", "live")


def _fill(page):
    page.room.choose_lesson(LESSON.folder)
    page.laptop.addresses.append("10.0.0.5")
    ada, ben, cleo, dev = map(page.join, ("Ada", "Ben", "Cleo", "Dev"))
    for pupil in (ada, ben, cleo):
        work = merged([pupil.files.work])
        for question in page.laptop.edition.questions[LESSON]:
            wrong = [each.answer for each in question.wrong] if question.kind != "text" else []
            if question.kind == "number":
                wrong += ["70001", "70002", "70003"]
            for answer in (
                [*wrong, good_answer(question)] if pupil is ben else wrong[: 9 if pupil is ada else 1]
            ):
                work.add_try(LESSON, question, "…" if question.kind == "written" else answer)
        for topic in (LESSON, PROJECT):
            work.add_check(topic, topic.exercises[0], "pass", passed=pupil is ben)
        page.save(pupil, work)
        pupil.address = f"{LESSON.folder}/go-deeper" if pupil is ben else LESSON.folder
    page.room.set_hand(cleo, is_up=True)
    page.room.remove(page.join("Fay", is_online=False))
    page.now += 600
    page.door.knock(page.join("Eli", is_online=False))
    page.door.knock(dev)
    return ada


def _run_a_network(page):
    practice = Practice(1, bots=("Ada", "Ben", "Cleo"))
    page.laptop.network.relay = practice.relay
    practice.relay.start(LEAST_DIFFICULTY)
    practice.step()
    miner = practice.bots["Ada"]
    miner.miner.is_on = True
    while miner.next_block().height < 3:
        practice.step()
    miner.miner.is_on = False
    cheats.forge(practice.bots["Ben"], miner.key)
    cheats.skip_the_work(practice.bots["Cleo"])
    practice.step()
    practice.step()
