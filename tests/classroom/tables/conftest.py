from random import Random

import pytest

from blockplay.base.fields import Fields
from blockplay.base.language import ENGLISH
from blockplay.classroom.tables.table import plan_in
from blockplay.play.seating import PERSON
from support.class_in_process import ClassInProcess
from support.dominoes import NAMES
from support.scripted_players import PlayerInProcess, saved_games


class Lesson:
    """A class in this process, whose pupils play."""

    def __init__(self, folder, teachers_files):
        self._teachers_files = teachers_files
        self.folder, self.live = folder, folder / "class" / ".live" / "tables"
        self._start()

    def _start(self):
        self._class = ClassInProcess(self.folder, self._teachers_files)
        self.laptop, self.settle = self._class.laptop, self._class.settle
        self.room, self.channel = self.laptop.room, self.laptop.tables
        self.hall = self.channel.hall

    async def restart(self, *players):
        """Gives those players again, each on a new tab."""
        self._start()
        return await self.join(*(player.pupil.name for player in players))

    async def join(self, *names, language=ENGLISH):
        players = [PlayerInProcess(self._class.tab(name, language)) for name in names]
        await self.settle()
        return players

    async def table(self, game="dominoes", seats=3, names=NAMES, **choices):
        """Its people, once the game has begun."""
        people = seats if isinstance(seats, int) else seats.count(PERSON)
        first, *others = players = await self.join(*names[:people])
        first.open_table(game, seats, **choices)
        await self.settle()
        for player in others:
            player.say("sit", table=first.place["notice"]["number"])
            await self.settle()
        return players

    async def refusal(self, player, kind, **fields):
        player.say(kind, **fields)
        await self.settle()
        return player.sight["refusal"]

    def deal(self, game="dominoes", seats=(PERSON,) * 3):
        plan = plan_in(Fields({"game": game, "seats": list(seats)}, "A plan", None))
        return self.hall.deal(self.room.pupils.values(), plan)

    async def step(self, players, chance):
        """One of those who are asked moves, or else time passes."""
        if asked := [player for player in players if player.is_asked]:
            player = chance.choice(asked)
            player.move(player.some_move(chance))
        await self.settle(0 if asked else 3)

    async def play(self, players, until=lambda: False):
        chance = Random(1)
        for _ in range(3000):
            if until() or not any(player.is_playing for player in players):
                return
            await self.step(players, chance)
        raise AssertionError("The game did not end.")

    def games_of(self, player):
        return saved_games(self.room.folder, player.pupil.id)


@pytest.fixture
def lesson(tmp_path, class_folder, runner, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)  # A game is saved hundreds of times.
    return Lesson(tmp_path, class_folder)
