"""Ten times the job, beside the usual one. A ratio of 10 or less means that the cost grows no faster."""

import gc
import time
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from blockplay.course.report import class_report
from blockplay.course.syllabus import TOPICS
from blockplay.dominoes import DOMINOES
from blockplay.exercises import exercises_of
from blockplay.games import GAMES, load, save
from blockplay.play import Match, simulate
from support.classroom import whole_class


def cost(work):
    """The best time of three, and the peak of memory."""
    times = []
    for _ in range(3):
        gc.collect()
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak


def replaying(folder, moves):
    """Players who only ever exchange cards never finish, so their game has any length."""
    match = Match(DOMINOES, ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"], seed=1, rules={"max_rounds": 1000})
    while len(match.moves) < moves:
        match.play_chance()
        legal = match.view(match.to_act).moves
        match.play(next((move for move in legal if move.verb == "exchange"), legal[0]))
    save(match, folder / f"{moves}.json")
    return partial(load, folder / f"{moves}.json")


def reporting(folder, pupils):
    whole_class(folder / str(pupils), pupils, TOPICS)
    return partial(class_report, folder / str(pupils), GAMES, exercises_of)


def simulating(_folder, games):
    return partial(simulate, DOMINOES, ["random", "random"], games)


def measure() -> dict[str, str]:
    jobs = {"moves in a save": (replaying, 2000), "pupils in a report": (reporting, 30)}
    jobs["games in a simulation"] = (simulating, 50)
    figures = {}
    with TemporaryDirectory() as folder:
        for what, (prepare, size) in jobs.items():
            (seconds, peak), (more_seconds, more_peak) = (
                cost(prepare(Path(folder), n)) for n in (size, 10 * size)
            )
            figures[f"{size:,} to {10 * size:,} {what}"] = (
                f"time × {more_seconds / seconds:.1f} ({more_seconds:.2f} s), "
                f"memory × {more_peak / peak:.1f} ({more_peak / 1e6:.1f} MB)"
            )
    return figures
