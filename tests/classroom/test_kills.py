"""The server is killed again and again, while pupils join, answer, and save games and code."""

import asyncio
import csv
import io
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from math import inf
from pathlib import Path
from random import Random

import pytest
from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketError

from blockplay.classroom.work_folder import ANSWERS
from blockplay.cli import main
from blockplay.course.progress.saving import read_progress
from blockplay.course.progress.work import Work, merged
from blockplay.games import GAMES
from blockplay.play.match import Match
from blockplay.play.save_format import match_to_data
from support.classroom import save_a_game, save_progress
from support.scripted_players import PlayerOnDevice, saved_games, sit_down
from support.scripted_pupils import Device, keys_in, kit_questions

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")]
KILLS, BOX = 50, "code/02-hashing/double.py"


class Pupil:
    def __init__(self, number, folder):
        self.name, self.chance, self.folder = f"Pupil {number}", Random(number), folder
        self.device, self.acknowledged = Device(""), None
        self.games, self.own_work = 0, Work(name=self.name)
        """What the pupil really answered. Nothing from the laptop is added to it."""

    async def come_back(self, address):
        """To a new port each time, so that no other test can take it meanwhile."""
        device = self.device
        device.aim_at(address)
        if not device.secret:
            await device.step("new", name=self.name)
        if not device.secret:  # The first answer was lost, so the teacher gives the key.
            await device.step("key", name=self.name, key=keys_in(self.folder)[self.name])
        await device.connect()

    async def work(self, address, on_step):
        with suppress(OSError, StreamClosedError, HTTPClientError, WebSocketError):
            on_step()
            await self.come_back(address)
            while True:
                on_step()
                reply = await self.chance.choice([self.answer, self.answer, self.play, self.write_code])()
                assert reply["kind"] == "saved"

    async def answer(self):
        topic, questions = self.chance.choice(list(kit_questions().items())[:2])
        question = self.chance.choice(questions)
        answer = self.chance.choice([question.answer, *(each.answer for each in question.wrong)])
        self.own_work.add_try(topic, question, answer)
        reply = await self.device.answer(topic, question, answer)
        self.acknowledged = merged([self.device.work])
        return reply

    async def play(self):
        self.games += 1
        match = Match(GAMES["survival"], ["Ada", "Ben", "Cy"], seed=self.games)
        return await self.device.save(f"games/survival-{self.games}.json", json.dumps(match_to_data(match)))

    async def write_code(self):
        return await self.device.save(BOX, f"{self.device.files.get(BOX, '')}a = {self.chance.random()}\n")

    def check_disk(self, homes):
        """Before the device has sent anything again, which could hide a loss."""
        if self.device.secret:
            home, device = homes[self.name], self.device
            assert self.acknowledged is None or read_progress(home / ANSWERS).holds(self.acknowledged)
            _, in_flight, newer, _ = device.unacknowledged or [None] * 4
            for path in device.files.keys() - {ANSWERS}:
                assert (home / path).read_text() in (device.files[path], path == in_flight and newer)


def homes_in(folder):
    return {read_progress(path).name: path.parent for path in folder.glob(f"pupils/*/my-work/{ANSWERS}")}


def rows_of(folder, capsys):
    assert main(["report", str(folder), "--csv"]) == 0
    out, notes = capsys.readouterr()
    assert notes == ""
    return list(csv.DictReader(io.StringIO(out.lstrip("\ufeff"))))


@pytest.fixture
def servers(the_extra, tmp_path):
    program = [sys.executable, Path(__file__).with_name("restarted_server.py"), tmp_path / "class"]
    paths = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(program, env=os.environ | paths, **pipes) as parent:
        yield (servers := Servers(parent))
        servers.kill()


class Servers:
    def __init__(self, parent):
        self._parent, self._running = parent, None

    def start(self):
        print(file=self._parent.stdin, flush=True)
        self._running, address = self._parent.stdout.readline().split()
        return address

    def kill(self):
        if self._running:
            os.kill(int(self._running), signal.SIGKILL)
            self._running = None
            assert self._parent.stdout.readline() == "ended\n"


async def test_nothing_acknowledged_is_lost_and_nothing_counts_twice(runner, servers, tmp_path, capsys):
    folder, chance, pupils, cut_short = tmp_path / "class", Random(1), [], 0
    for kill in range(KILLS):
        if kill % 5 == 0:
            pupils.append(Pupil(len(pupils) + 1, folder))
        address, steps = servers.start(), iter(range(chance.randrange(1, 20), -(10**6), -1))

        def on_step(steps=steps):
            if next(steps) == 0:
                asyncio.get_running_loop().call_later(chance.uniform(0, 0.01), servers.kill)

        present = [pupils[-1], *chance.sample(pupils[:-1], min(2, len(pupils) - 1))]
        await asyncio.gather(*(pupil.work(address, on_step) for pupil in present))
        cut_short += any(pupil.device.unacknowledged for pupil in present)
        homes = homes_in(folder)
        for pupil in pupils:
            pupil.check_disk(homes)
    assert cut_short > KILLS / 2

    address = servers.start()
    for pupil in pupils:
        await pupil.come_back(address)
        pupil.device.socket.protocol.stream.close()
    servers.kill()
    homes = homes_in(folder)
    for pupil in pupils:
        home, expected = homes[pupil.name], tmp_path / "expected" / pupil.name
        assert read_progress(home / ANSWERS).answers == pupil.own_work.answers
        assert len(list(home.glob("code/*/*.py"))) == (BOX in pupil.device.files)
        save_progress(expected, pupil.own_work)
        for number in range(1, pupil.games + 1):
            save_a_game(expected, f"survival-{number}.json", is_finished=False, seed=number)
    assert len(keys_in(folder)) == len(pupils)
    assert rows_of(folder, capsys) == rows_of(tmp_path / "expected", capsys) != []


async def test_no_move_that_was_shown_is_lost_and_each_finished_game_is_kept_once(runner, servers, tmp_path):
    address, chance, games = servers.start(), Random(1), 0
    players = [await PlayerOnDevice(address).join(name) for name in ("Ada", "Ben")]
    while games < 8:
        await sit_down(players, "dominoes", rules={"target": 1, "max_rounds": 2})
        games += 1
        while players[0].is_playing:
            [mover] = (player for player in players if player.is_asked)
            moves = mover.snapshot["scene"]["view"]["moves"]
            mover.move(next((move for move in moves if move.startswith(("place", "discard"))), "end"))
            await asyncio.sleep(chance.uniform(0, 0.02))
            servers.kill()
            address, shown = servers.start(), 0
            for player in players:
                with suppress(ConnectionError):
                    await player.hear("nothing but the end")
                shown = max(shown, player.snapshot["moves"] if player.is_playing else inf)
                player.aim_at(address)
                await player.connect()
                await player.look()
            assert not players[0].is_playing or players[0].snapshot["moves"] >= shown
    for player in players:
        while sum(path.startswith("games/") for path in player.files) < games:
            await player.hear("file")
        player.socket.protocol.stream.close()
    first, second = (saved_games(tmp_path / "class", pupil.name) for pupil in tmp_path.glob("class/pupils/*"))
    assert first == second and len({game["seed"] for game in first}) == len(first) == games
