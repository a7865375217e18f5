"""Keeping work, over the wire."""

import asyncio
import errno
import json
import os
import threading

import pytest

from blockplay.base.language import speaking
from blockplay.classroom import limits
from blockplay.classroom.limits import Rate
from blockplay.classroom.shares import REQUEST_MS
from blockplay.classroom.work_folder import ANSWERS, WorkFolder
from blockplay.course.marking.scores import score
from blockplay.course.progress.tries import Try
from blockplay.course.questions.judging import _counts_as_right, given_now
from blockplay.course.report.results import class_report
from blockplay.games import GAMES
from blockplay.topics.catalogue import topic_named
from support.scripted_pupils import Dropped, kit_questions, progress_text

pytestmark = pytest.mark.slow
TOPIC, BOX = topic_named("hashing"), "code/02-hashing/double.py"


def question():
    return next(each for each in kit_questions()[TOPIC] if each.kind == "number" and each.is_scored)


def tries_of(work):
    answers = work.answers.get(TOPIC.folder, {})
    return {name: sorted(each.answer for each in tries) for name, tries in answers.items()}


def on_disk(served, name):
    return WorkFolder(served.room.folder / "pupils" / served.room.called(name).id)


async def second_device(device, first, name):
    return await device().join(name, first.orders["key"])


async def test_work_is_on_disk_when_acknowledged_and_comes_to_a_new_device(served, device):
    ada = await device().join("Ada")
    await ada.answer(TOPIC, question(), "7")
    await ada.save(BOX, "a = 1\nb = 2\n")
    await ada.save(BOX, "a = 1\nc = 3\nb = 2\n")
    assert tries_of(on_disk(served, "Ada").work) == {question().id: ["7"]}
    wiped = await second_device(device, ada, "ada")
    assert (wiped.files[BOX], tries_of(wiped.work)) == ("a = 1\nc = 3\nb = 2\n", {question().id: ["7"]})


async def test_a_pupil_reads_and_changes_only_their_own_work(served, device):
    ada, ben = await device().join("Ada"), await device().join("Ben")
    await ben.save(BOX, "his = 1")
    await ben.answer(TOPIC, question(), "7")
    his = served.room.called("Ben").id
    assert (await ada.save(f"../../{his}/my-work/{BOX}", "hers = 1"))["kind"] == "refused"
    ada.marks[f"../../{his}/my-work/{BOX}"] = "0"
    ada.work.learner = ben.work.learner
    await ada.answer(TOPIC, question(), "8")
    await ada.connect()
    assert [path for path, text in ada.files.items() if text] == [ANSWERS]
    assert tries_of(ada.work) == {question().id: ["8"]}
    assert tries_of(on_disk(served, "Ben").work) == {question().id: ["7"]}
    assert on_disk(served, "Ben").files("code")[0].text == "his = 1"


@pytest.mark.parametrize("kind", ["none", "made up", "stored", "key", "teacher's"])
async def test_only_a_devices_own_secret_opens_its_socket(served, device, kind):
    await device().join("Ada")
    entry, stranger = served.room.entry(served.room.called("Ada")), device()
    secrets = {"none": "", "made up": "0" * 32, "stored": entry.devices[0], "key": entry.key}
    stranger.secret = secrets.get(kind, served.room.register.teachers_secret)
    await stranger.open()
    stranger.send("hello", marks={})
    assert (await stranger.hear("unknown", "file", "ready"))["kind"] == "unknown"


async def test_no_pupils_code_is_run(served, device, tmp_path):
    ada, code = await device().join("Ada"), f"open({str(tmp_path / 'ran')!r}, 'w')"
    ada.work.add_check(TOPIC, next(iter(TOPIC.exercises)), code, passed=True)
    for reply in (await ada.save(BOX, code), await ada.answer(TOPIC, question(), code)):
        assert reply["kind"] == "saved"
    [lesson] = class_report(served.room.folder, GAMES, [TOPIC], served.workspace).lessons
    assert (lesson.scores[0].exercises, (tmp_path / "ran").exists()) == (1, False)


async def test_two_devices_add_up_and_then_fall_silent(served, device):
    one = await device().join("Ada")
    other = await second_device(device, one, "Ada")
    other.work.learner, other.work.name = "0", "Someone at home"
    await asyncio.gather(one.answer(TOPIC, question(), "7"), other.answer(TOPIC, question(), "8"))
    await asyncio.gather(one.save(BOX, "one = 1"), other.save(BOX, "other = 2"))
    for each in (one, other):
        await each.here()
        await each.offer()
    for each in (one, other):
        each.send("here", address="", idle=0)
        assert (await each.hear("file", "here"))["kind"] == "here"
        assert (await each.offer())["file"] is None
        assert (each.work.name, tries_of(each.work)) == ("Ada", {question().id: ["7", "8"]})
        await each.connect()
        assert sorted(text for path, text in each.files.items() if path != ANSWERS) == [
            "one = 1",
            "other = 2",
        ]


async def test_a_devices_own_change_that_comes_late_replaces_nothing(served, device):
    ada, path = await device().join("Ada"), "code/02-hashing/ch.py"
    first = (await ada.save(path, "a = 1"))["mark"]
    newest = (await ada.save(path, "a = 40"))["mark"]
    for late in (["a = 2"], None):
        ada.send("change", id="late", path=path, base=first, pieces=late)
        assert await ada.hear("saved", "again") == {"kind": "again", "id": "late", "mark": newest}
    assert [file.text for file in served.room.called("Ada").files.files("code")] == ["a = 40"]


async def test_a_lost_acknowledgement_does_not_double_a_box(served, device):
    ada, path = await device().join("Ada"), "code/02-hashing/ch.py"
    await ada.save(path, "a = 1 +")
    del ada.marks[path]
    await ada.save(path, "a = 1 + 2")
    assert [file.text for file in served.room.called("Ada").files.files("code")] == ["a = 1 + 2"]


async def test_a_deletion_reaches_a_device_that_was_away(device):
    one = await device().join("Ada")
    await one.save("games/a.json", "{}")
    other = await second_device(device, one, "Ada")
    other.close()
    await one.save("games/a.json", None)
    await other.connect()
    assert other.files["games/a.json"] is None


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
async def test_what_the_disk_will_not_take_is_refused_and_goes_later(served, device, monkeypatch, fault):
    def fail(_):
        raise OSError(fault, os.strerror(fault))

    ada, ben = await device().join("Ada"), device()
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", fail)
        assert (await ada.answer(TOPIC, question(), "7"))["reason"] == "The laptop could not save it."
        assert "The laptop could not save. Tell your teacher." in await ben.step("new", name="Ben")
        assert os.strerror(fault) in served.room.called("Ada").trouble
        assert not served.room.called("Ada").files.work.started
    await ada.connect()
    await ben.join("Ben")
    assert tries_of(on_disk(served, "Ada").work) == {question().id: ["7"]}
    assert (served.room.called("Ada").trouble, served.room.removed) == ("", {})


@pytest.mark.parametrize("action", ["rename", "merge", "remove and bring back", "renew the key"])
@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_change_in_flight_outlives_what_the_teacher_does(served, device, monkeypatch, action, moment):
    """The teacher acts just before the change is written, or between that and its acknowledgement."""
    room, loop = served.room, asyncio.get_running_loop()
    ada, _ = await device().join("Ada"), await device().join("Ada Lovelace")
    await ada.answer(TOPIC, question(), "7")
    pupil, has_stopped, may_go = room.called("Ada"), asyncio.Event(), threading.Event()
    add_answers = pupil.files.add_answers

    def held_up(sent):
        taken = add_answers(sent) if moment == "after" else None
        loop.call_soon_threadsafe(has_stopped.set)
        may_go.wait(60)
        return taken or add_answers(sent)

    monkeypatch.setattr(pupil.files, "add_answers", held_up)
    answering = asyncio.create_task(ada.answer(TOPIC, question(), "8"))
    await has_stopped.wait()
    name = {"rename": "Augusta", "merge": "Ada Lovelace"}.get(action, "Ada")
    if action == "rename":
        room.rename(pupil, name)
    elif action == "merge":
        room.merge(pupil, room.called(name))
    elif action == "renew the key":
        room.renew_key(pupil)
        ada.secret = room.admit_device(pupil)
    else:
        room.remove(pupil)
        room.bring_back(pupil.id)
    may_go.set()
    with pytest.raises(Dropped):
        await answering
    await ada.connect()
    assert tries_of(on_disk(served, name).work) == {question().id: ["7", "8"]}
    assert on_disk(served, name).work.name == ada.work.name == name
    assert {each.name for each in (room.folder / "pupils").iterdir()} == set(room.pupils)


async def test_a_removed_pupils_device_is_shut_out(served, device):
    ada = await device().join("Ada")
    served.room.remove(served.room.called("Ada"))
    with pytest.raises(Dropped):
        await ada.hear()
    await ada.open()
    assert (await ada.hear("unknown"))["reason"] == "This device is not in the class. Join again."


async def test_the_teacher_learns_where_a_pupil_is_and_the_pupil_what_is_set(served, device, clock):
    ada = await device().join("Ada")
    clock.now += 100
    await ada.here("02-hashing/3", idle=30)
    ada.send("hand", is_up=True)
    assert (await ada.hear("class"))["is_hand_up"]
    pupil = served.room.called("Ada")
    assert (pupil.address, pupil.last_active, pupil.hand_up_since) == ("02-hashing/3", clock() - 30, clock())
    served.room.pause(True)
    assert (await ada.hear("class"))["is_paused"]


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "empty"),
        ("[1]", "should be a table"),
        ("[" * 5000, "nested"),
        ('{"kind": "pause"}', "cannot be"),
        ('{"kind": "here", "address": "", "idle": NaN}', "whole number"),
        ('{"kind": "change", "id": "1", "path": "games/a.json", "pieces": [[0, 1]]}', "neither a line"),
        (json.dumps({"kind": "change", "id": "1", "path": BOX, "pieces": ["a" * 500_001]}), "500 kB"),
    ],
    ids=range(7),
)
async def test_a_bad_message_ends_the_connection_with_its_reason(device, message, reason):
    ada = await device().join("Ada")
    await ada.socket.write_message(message)
    assert reason in (await ada.hear("ended"))["reason"]


async def test_small_pieces_cannot_stand_for_a_huge_file(device):
    ada = await device().join("Ada")
    await ada.save(BOX, "a" * 1000)
    ada.send("change", id="2", path=BOX, pieces=[[0, 1]] * 50_000)
    assert "500 kB" in (await ada.hear("ended"))["reason"]


async def test_a_message_past_the_limit_is_not_even_read(device):
    ada = await device().join("Ada")
    ada.socket.protocol.stream.write(b"\x81\xff" + (limits.MOST_MESSAGE_BYTES + 1).to_bytes(8))
    with pytest.raises(Dropped):
        await ada.hear()
    assert (ada.socket.close_code, ada.socket.close_reason) == (1009, "message too big")


async def test_too_many_messages_are_refused_until_time_has_passed(device, clock):
    ada, ben = await device().join("Ada"), await device().join("Ben")
    for _ in range(limits.MESSAGES.at_once - 1):
        await ada.here()
    ada.send("here", address="", idle=0)
    assert (await ada.hear("here", "ended")).get("reason") == "This device is sending too much, too fast."
    await ben.here()
    clock.now += 1
    await ada.connect()


async def test_too_many_bytes_are_refused(device, monkeypatch):
    monkeypatch.setattr(limits, "BYTES", Rate(1000, 1))
    ada = await device().join("Ada")
    await ada.save(BOX, "a" * 1000)
    ada.send("here", address="", idle=0)
    assert (await ada.hear("here", "ended"))["kind"] == "ended"


async def test_too_many_tabs_are_refused(device):
    ada = await device().join("Ada")
    tabs = [device() for _ in range(limits.MOST_TABS_OF_A_PUPIL)]
    for tab in tabs:
        tab.secret = ada.secret
        await tab.open()
    tab.send("hello", marks={})
    assert (await tab.hear("ended", "ready")).get("reason") == "A pupil can have 8 tabs open. Close some."


async def test_a_tab_that_leaves_too_much_unread_is_cut_off(served, device, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNREAD_BYTES", 10_000)
    ada = await device().join("Ada")
    [tab] = served.room.called("Ada").tabs
    for _ in range(3):
        tab.send("here", padding="a" * 4000)
        await ada.hear("here")
    for _ in range(3):
        tab.send("here", padding="a" * 4000)
    tab.send("ready")
    with pytest.raises(Dropped):
        await ada.hear("ready")


@pytest.fixture
def made_to_wait(monkeypatch):
    """Is set once anyone must wait for their share of time."""
    event, sleep = asyncio.Event(), asyncio.sleep

    async def watched(seconds):
        if seconds > 1000:
            event.set()
        await sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", watched)
    return event


def frames(first, rest):
    return lambda ada: ada.socket.protocol.stream.write(first + rest * 5000)


def slow_answers(ada):
    sums = (f"{ada.orders['key']}{number}+{'2^9*' * 40}1" for number in range(200))
    tries = frozenset(Try(number, question().stamp, each) for number, each in enumerate(sums, 1))
    ada.work.answers[TOPIC.folder] = {question().id: tries}
    ada.send("change", id="1", path=ANSWERS, pieces=[progress_text(ada.work)])


FLOODS = {
    "pings": frames(b"", b"\x89\x80\0\0\0\0"),
    "empty fragments": frames(b"\x01\x80\0\0\0\0", b"\x00\x80\0\0\0\0"),
    "answers that are slow to mark": slow_answers,
}


@pytest.mark.parametrize("flood", FLOODS)
@pytest.mark.parametrize("share", ["MILLISECONDS_OF_A_PUPIL", "MILLISECONDS_OF_ALL"])
async def test_a_flood_waits_and_the_others_go_on(device, monkeypatch, made_to_wait, flood, share):
    """A pupil's share protects even those at the same address."""
    ben = await device().join("Ben")
    with monkeypatch.context() as patched:
        patched.setattr(limits, share, Rate(at_once=200, each_second=1e-9))
        ada = await device(ben.source if "PUPIL" in share else None).join("Ada")
    FLOODS[flood](ada)
    await asyncio.wait_for(made_to_wait.wait(), 20)
    assert (await ben.answer(TOPIC, question(), "7"))["kind"] == "saved"


async def test_a_flood_of_requests_waits_too(device, monkeypatch, made_to_wait):
    monkeypatch.setattr(limits, "MILLISECONDS_OF_ALL", Rate(at_once=100, each_second=1e-9))
    ada = device()
    _, writer = await ada.connection()
    writer.write(b"GET /a.b HTTP/1.1\r\nHost: localhost\r\n\r\n" * 200)
    await asyncio.wait_for(made_to_wait.wait(), 20)
    assert (await device().fetch("/")).code == 200
    writer.close()


async def test_only_addresses_that_are_connected_share_the_time(device, monkeypatch, made_to_wait):
    monkeypatch.setattr(limits, "MILLISECONDS_OF_ALL", Rate(at_once=20 * REQUEST_MS, each_second=1e-9))
    for _ in range(limits.MOST_SHARERS):
        await device().fetch("/")
    router = device()
    for _ in range(3):
        await router.fetch("/")
    assert not made_to_wait.is_set()
    others = [device() for _ in range(limits.MOST_SHARERS)]
    writers = [(await each.connection())[1] for each in (*others, router)]
    writers[-1].write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    await asyncio.wait_for(made_to_wait.wait(), 20)
    for writer in writers:
        writer.close()


async def test_an_answer_is_kept_and_marked_in_its_own_language(served, device, spanish):
    ada = await device().join("Ada")
    with speaking(spanish):
        answer = given_now(question(), f"creo que son {question().value}")
    await ada.answer(TOPIC, question(), answer)
    assert score(on_disk(served, "Ada").work, TOPIC, [question()]).marked[0].right_at_first


async def test_a_new_answer_is_marked_before_the_teachers_page_needs_it(served, device):
    ada = await device().join("Ada")
    await ada.answer(TOPIC, question(), ada.orders["key"])
    misses = _counts_as_right.cache_info().misses
    assert score(served.room.called("Ada").files.work, TOPIC, [question()]).marked
    assert _counts_as_right.cache_info().misses == misses
