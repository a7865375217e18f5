"""Kill a real kernel in the middle of play, and open what it saved."""

import time
from pathlib import Path
from random import Random

import pytest
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager

from blockplay.games import load
from blockplay.widgets import DominoesTable, SurvivalTable
from support.driving import press

KILLS = 50

# Someone who plays game after game as fast as the table allows, and notes each position that it shows.
PLAYER = """
import os, random
from blockplay.play import CHANCE, Match
from blockplay.widgets import {table}

notes, whims = os.open({notes!r}, os.O_WRONLY | os.O_CREAT | os.O_APPEND), random.Random({seed})
table = {table}()
while True:
    match = Match(table.game, ["Ada", "Ben", "Cleo"], seed=whims.randrange(1000))
    table.act(lambda: table.sit_down(match))
    match, area = table.match, table.area
    while not match.outcome:
        move = "roll" if match.to_act == CHANCE else match.bot_move(table.game.bots["random"])
        table.act(lambda: area.send(move))
        # While this cell runs, the table's own clock stands still.
        table.act(lambda: list(area.link.authority.automatic_moves("instant")))
        os.write(notes, f"{{area.snapshot.moves}} {{area.link.authority.autosave.path}}\\n".encode())
"""


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(KILLS))
def test_a_killed_kernel_s_game_opens_with_every_move_that_was_shown(seed, work_folder, tmp_path):
    table_type, notes = [DominoesTable, SurvivalTable][seed % 2], tmp_path / "shown.txt"
    kernel = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    kernel.start_kernel()
    try:
        client = kernel.client()
        client.start_channels()
        client.wait_for_ready(timeout=120)
        client.execute(PLAYER.format(table=table_type.__name__, notes=str(notes), seed=seed))
        give_up = time.monotonic() + 120
        while not (notes.exists() and notes.read_text()):
            assert time.monotonic() < give_up, "the kernel made no move"
            time.sleep(0.01)
        time.sleep(Random(seed).uniform(0, 0.4))  # The moment of the kill is the thing that varies.
    finally:
        kernel.shutdown_kernel(now=True)
    client.stop_channels()

    games = {path: load(path) for path in work_folder.rglob("games/*.json")}
    moves_shown, path = notes.read_text().splitlines()[-1].split(" ", 1)
    assert len(games[Path(path)].moves) >= int(moves_shown)
    if table_type is DominoesTable:  # After a missed turn, the next card is mined only after a pause.
        for match in games.values():
            match.play_chance()
    table, unfinished = table_type(), [match.state for match in games.values() if not match.outcome]
    if unfinished and not table.match:  # It was killed between saving a game and noting its name.
        press(table, "Go on")
    if unfinished:
        assert table.match.state in unfinished
