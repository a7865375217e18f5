"""Games outlive a restart and a full disk, and a finished one joins each player's work once."""

import asyncio
import csv
import errno
import io
import json
import os
import shutil
import threading

import pytest

from blockplay.classroom import work_folder
from blockplay.classroom.tables import keeping
from blockplay.classroom.tables.keeping import RETRY_SECONDS
from blockplay.cli import main
from blockplay.play.seating import PERSON


def files_sent_to(player):
    return [message for message in map(json.loads, player.tab.received) if message["kind"] == "file"]


def but_for_the_revision(snapshot):
    return snapshot | {"revision": None}


def no_space(_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("game", ["dominoes", "survival"])
async def test_a_restart_brings_everyone_back_to_just_what_they_saw(lesson, game):
    ada, ben, cleo = await lesson.table(game)
    await lesson.play([ada, ben, cleo], until=lambda: ada.snapshot["moves"] > 40)
    await lesson.refusal(cleo, "leave")
    again = await lesson.restart(ada, ben, cleo)
    for before, after in zip((ada, ben), again, strict=False):
        assert but_for_the_revision(after.snapshot) == but_for_the_revision(before.snapshot)
        assert after.chairs == before.chairs
    assert again[2].place is None


async def test_nothing_is_shown_before_it_is_saved_and_other_tables_go_on(lesson, monkeypatch):
    ada, ben, _ = await lesson.table("survival")
    [dev] = await lesson.table("survival", [PERSON, "greedy", "greedy"], names=["Dev"])
    may_finish, write = threading.Event(), keeping.write_json

    def slow_at_the_first_table(path, data):
        assert data["number"] != 1 or may_finish.wait(60)
        write(path, data)

    monkeypatch.setattr(keeping, "write_json", slow_at_the_first_table)
    ada.move("roll")
    ben.say("look")
    dev.move("roll")
    while not dev.snapshot["moves"]:
        for player in (ada, ben, dev):
            player.tab.exchange()
        lesson.channel.tick()
        await asyncio.sleep(0.001)
    may_finish.set()
    assert (ada.snapshot["moves"], ben.snapshot["moves"]) == (0, 0)
    await lesson.settle()
    assert (ada.snapshot["moves"], ben.snapshot["moves"]) == (1, 1)


async def test_a_finished_game_reaches_each_player_once_and_the_report_counts_it(lesson, capsys):
    players = await lesson.table(rules={"target": 6})
    await lesson.table(seats=2, names=["Dev", "Eli"])
    await lesson.play(players)
    for player in players:
        await lesson.refusal(player, "leave")
    await lesson.restart()
    [game] = lesson.games_of(players[0])
    for player in players:
        [file] = files_sent_to(player)
        assert lesson.games_of(player) == [json.loads(file["text"])] == [game]
    assert len(list(lesson.live.iterdir())) == 1

    assert main(["report", str(lesson.room.folder), "--csv"]) == 0
    out, notes = capsys.readouterr()
    rows = list(csv.DictReader(io.StringIO(out.lstrip("\ufeff"))))
    counts = {row["Name"]: (row["Games played"], row["Games finished"]) for row in rows}
    assert counts == dict.fromkeys(["Ada", "Ben", "Cleo"], ("1", "1")) | dict.fromkeys(
        ["Dev", "Eli"], ("0", "0")
    )
    assert main(["report", str(lesson.room.folder)]) == 0
    assert notes == "" and ".live" not in "".join(capsys.readouterr())


@pytest.mark.parametrize("saves", range(4))
async def test_a_stop_in_the_middle_of_handing_over_loses_nothing_and_doubles_nothing(
    lesson, monkeypatch, saves
):
    players, left = await lesson.table(), iter(range(saves, -99, -1))
    lesson.hall.end_all()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", lambda file: next(left) >= 0 or no_space(file))
        disk.setattr(keeping, "remove", lambda _: None)
        await lesson.settle()
    assert sum(len(lesson.games_of(player)) for player in players) == saves
    await lesson.restart()
    assert [len(lesson.games_of(player)) for player in players] == [1, 1, 1]
    assert (list(lesson.live.iterdir()), lesson.channel.keeper.problems) == ([], [])


async def test_on_a_full_disk_play_goes_on_and_the_game_is_kept_until_there_is_room(lesson, monkeypatch):
    ada, *_ = players = await lesson.table(rules={"target": 6})
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", no_space)
        await lesson.play(players)
        assert ada.place["is_unsaved"] and str(lesson.folder) not in str(ada.place)
        for player in players:
            await lesson.refusal(player, "leave")
    assert lesson.games_of(ada) == []
    lesson.room.clock.now += RETRY_SECONDS
    lesson.channel.tick()
    await lesson.channel.keeper.settled()
    assert [len(lesson.games_of(player)) for player in players] == [1, 1, 1]
    assert lesson.hall.tables == {}


async def test_the_end_of_the_class_tries_a_failed_save_once_more(lesson, monkeypatch):
    ada, *_ = await lesson.table("survival")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", no_space)
        await lesson.refusal(ada, "move", **ada.move_message("roll"))
    assert ada.place["is_unsaved"]
    await lesson.channel.settled()
    [ada] = await lesson.restart(ada)
    assert (ada.snapshot["moves"], ada.place["is_unsaved"]) == (1, False)


async def test_one_pupils_folder_keeps_the_game_from_nobody_else(lesson):
    ada, ben = await lesson.table(seats=2)
    (in_the_way := lesson.room.folder / "pupils" / ada.pupil.id / "my-work" / "games").touch()
    lesson.hall.end_all()
    for _ in range(2):
        await lesson.settle(RETRY_SECONDS)
    assert ben.place["is_unsaved"] and len(lesson.games_of(ben)) == 1
    in_the_way.unlink()
    await lesson.settle(RETRY_SECONDS)
    assert (len(files_sent_to(ada)), len(files_sent_to(ben)), ben.place["is_unsaved"]) == (1, 1, False)


async def test_the_teacher_is_told_of_a_pupil_who_has_no_room_for_the_game(lesson, monkeypatch):
    ada, ben = await lesson.table(seats=2)
    monkeypatch.setattr(work_folder, "MOST_FILES_OF_A_PUPIL", 2)
    ada.pupil.files.take("games/old.json", "{}", None)
    lesson.hall.end_all()
    await lesson.settle()
    assert "Remove some saved games" in ada.pupil.trouble
    assert (len(lesson.games_of(ben)), list(lesson.live.iterdir())) == (1, [])


async def test_of_two_saved_tables_with_one_number_and_one_pupil_the_later_keeps_the_pupil(lesson):
    ada, ben = await lesson.table(seats=2)
    [first] = lesson.live.iterdir()
    first.rename(elsewhere := lesson.folder / first.name)
    await lesson.restart()
    ada, cleo, _ = await lesson.table("survival", names=["Ada", "Cleo", "Dev"])
    os.utime(elsewhere.rename(first), (0, 0))
    ada, ben, cleo = await lesson.restart(ada, ben, cleo)
    assert ada.place["notice"] == cleo.place["notice"]
    assert ben.is_playing and ben.chairs[0]["has_stand_in"]


async def test_a_file_of_format_1_goes_on(lesson, fixtures):
    [ada] = await lesson.join("Ada")
    lesson.live.mkdir(parents=True)
    text = (fixtures / "table.json").read_text(encoding="utf-8")
    (lesson.live / "dominoes-1.json").write_text(text.replace("0123456789ab", ada.pupil.id))
    shutil.copy(fixtures / "board.toml", lesson.live / "._dominoes-1.json")  # As macOS leaves on a stick.
    [ada] = await lesson.restart(ada)
    assert (ada.place["notice"]["number"], ada.place["seat"], ada.is_asked) == (4, 0, True)
    assert (ada.snapshot["players"], ada.snapshot["rules"]["target"]) == (["Ada", "Ben", "Gizmo"], 9)
    assert lesson.channel.keeper.problems == []


def _seats(*seats):
    return lambda data: data["game"]["table"].update(seats=list(seats))


DAMAGES = {
    "not valid JSON": None,
    "move 16": lambda data: data["game"]["moves"].append("place 1RR 40,40 41,40"),
    '"number" is missing': lambda data: data.pop("number"),
    "should be a table": lambda data: data.pop("game"),
    "one entry for each seat": lambda data: data["players"].pop(),
    "one pupil in two seats": lambda data: data["players"][0].update(pupil=data["players"][1]["pupil"]),
    "from 1 to 2": lambda data: data["players"][0].update(seat=3),
    "must be a person's": _seats("greedy", "greedy"),
    "one entry for each player": _seats(PERSON, PERSON, "greedy"),
    "with those seats": _seats(PERSON, "wizard"),
    '"seats" is missing': lambda data: data["game"].pop("table"),
    "not a key here": lambda data: data["game"]["table"].update(colour="red"),
}


@pytest.mark.parametrize("cause", DAMAGES)
async def test_a_damaged_file_is_put_aside_and_the_other_games_go_on(lesson, cause):
    ada, _ = await lesson.table(seats=2)
    [path] = lesson.live.iterdir()
    cleo, _ = await lesson.table(seats=2, names=["Cleo", "Dev"])
    data = json.loads(path.read_text())
    if damage := DAMAGES[cause]:
        damage(data)
    path.write_text(text := json.dumps(data)[: None if damage else 100])
    ada, cleo = await lesson.restart(ada, cleo)
    assert ada.place is None and cleo.is_playing
    [problem] = lesson.channel.keeper.problems
    assert cause in problem and str(path) in problem and f"{path.name}.damaged" in problem
    assert path.with_name(f"{path.name}.damaged").read_text() == text


@pytest.mark.parametrize("part", [lambda data: data, lambda data: data["game"]], ids=["table", "game"])
async def test_a_newer_file_is_left_as_it_is(lesson, part):
    ada, _ = await lesson.table(seats=2)
    [path] = lesson.live.iterdir()
    data = json.loads(path.read_text())
    part(data).update(format=2, more=1)
    path.write_text(json.dumps(data))
    [ada] = await lesson.restart(ada)
    assert ada.place is None and "a newer blockplay" in lesson.channel.keeper.problems[0]
    assert json.loads(path.read_text()) == data
