"""`blockplay class` with 40 scripted pupils at 13 tables: how soon the others at a table have a move."""

import asyncio
import json
import multiprocessing
import os
import time
from contextlib import closing
from importlib import import_module
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from blockplay.play.class_messages import CHANNEL
from blockplay.play.seating import PERSON
from support.floods import in_tabs
from support.scripted_players import PlayerOnDevice, sit_down
from support.scripted_pupils import LOOPBACK, class_command

meters = import_module("class")
TABLES = [("dominoes", 4), *[("dominoes", 3), ("survival", 3)] * 6]
THINKING_SECONDS, BEAT_SECONDS = (0.3, 1.2), 5
LIMIT_MS = 200


class TimedPlayer(PlayerOnDevice):
    """`sent` is their table's: for each revision, who first sent a move on it, and when."""

    async def play(self, sent, chance, delays):
        while self.is_playing:
            revision = self.snapshot["revision"]
            if self.is_asked:
                thinking = chance.uniform(*THINKING_SECONDS)
                asyncio.get_running_loop().call_later(thinking, self._move_on, revision, sent, chance)
            while self.snapshot["revision"] == revision:
                if (await self.told())["refusal"] and self.is_asked:
                    sent.pop(revision, None)
                    break
            else:
                sender, when = sent.get(revision, (self, None))
                if sender is not self:
                    delays.append(1000 * (time.perf_counter() - when))

    def _move_on(self, revision, sent, chance):
        if self.is_asked and self.snapshot["revision"] == revision and self.socket:
            if self.place["seconds_to_answer"] is None:  # An answer to a card is passed on to nobody.
                sent.setdefault(revision, (self, time.perf_counter()))
            self.move(self.some_move(chance))


async def game_after_game(players, game, chance, delays):
    while True:
        await sit_down(players, game)
        sent = {}
        await asyncio.gather(*(player.play(sent, chance, delays) for player in players))


async def beat(player, game):
    while True:
        player.send("here", address=f"play-{game}", idle=0)
        await asyncio.sleep(BEAT_SECONDS)


async def watch(teachers_address):
    """The Tables view, on the projector."""
    url, origin = f"{teachers_address.replace('http', 'ws')}socket/tables", teachers_address.rsplit("/", 2)[0]
    view = await websocket_connect(HTTPRequest(url, headers={"Origin": origin}))
    with closing(view.protocol.stream):
        while await view.read_message():
            pass


async def period(command, seconds, source):
    everyone, delays, jobs = [], [], [watch(command.teachers_address)]
    for number, (game, size) in enumerate(TABLES):
        players = [TimedPlayer(command.pupils_address, source) for _ in range(size)]
        for player in players:
            everyone.append(await player.join(f"Pupil {len(everyone) + 1}"))
        jobs.append(game_after_game(players, game, Random(number), delays))
        jobs += [beat(player, game) for player in players]
    used, tasks = meters.processor_seconds(command), list(map(asyncio.create_task, jobs))
    stopped, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    assert not stopped, [task.result() for task in stopped]
    busy = (meters.processor_seconds(command) - used) / seconds
    for task in tasks:
        task.cancel()
    for player in everyone:
        player.socket.protocol.stream.close()
        player.socket = None
    p95 = meters.p95(delays)
    return (
        f"{len(delays)} arrivals in {median(delays):.0f} ms, p95 {p95:.0f} ms "
        f"({'within' if p95 <= LIMIT_MS else 'OVER'} {LIMIT_MS}), at worst {max(delays):.0f} ms; "
        f"peak {meters.peak_megabytes(command)} MB, {busy:.0%} of a core"
    )


async def open_and_leave(device):
    """Tables of cunning bots, and a sight of each, for as long as the laptop allows."""
    seats = [*["planner"] * 5, PERSON]
    opening = {"kind": "open", "game": "dominoes", "seats": seats, "rules": {"target": 200}}
    for message in (opening, *[{"kind": "look"}] * 3, {"kind": "leave"}):
        await device.socket.write_message(
            json.dumps({"kind": "tell", "channel": CHANNEL, "message": message})
        )


def timed_period(seconds, source=None, flood=None):
    """A flood has a process of its own."""
    with TemporaryDirectory() as folder, class_command(folder, "--port", "0") as command:
        flooder = multiprocessing.get_context("fork").Process(
            target=flood and (lambda: asyncio.run(in_tabs(flood, command.pupils_address)))
        )
        flooder.start()
        try:
            figures = asyncio.run(period(command, seconds, source))
            assert flooder.is_alive() or not flood
            return figures
        finally:
            flooder.kill()


def measure() -> dict[str, str]:
    return {
        "40 pupils at 13 tables, a move a second at each": timed_period(45),
        "The same, behind one router": timed_period(20, source=LOOPBACK),
        "Beside a pupil who floods the channel from 8 tabs": timed_period(20, flood=open_and_leave),
        "Load at the end": f"{os.getloadavg()[1]:.1f}, over five minutes",
    }
