"""`blockplay simulate`: let bots play many games."""

import gc
import json
import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext, numeral, pgettext
from blockplay.base.writing import unused_path
from blockplay.commands.speaking import speak_as_asked
from blockplay.games import GAMES, save
from blockplay.play.simulation import Tournament

SECONDS_BETWEEN_UPDATES = 0.2
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=GAMES, help=" or ".join(GAMES))
    parser.add_argument("--games", metavar="N", type=int, default=100, help="how many (default: 100)")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="the same seed gives the same games")
    parser.add_argument(
        "--bots", metavar="A,B", help="one for each seat: random, greedy or, in Dominoes, planner"
    )
    parser.add_argument("--save", metavar="FOLDER", type=Path, help="write every game to this folder")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    speak_as_asked(arguments)
    game = GAMES[arguments.game]
    if arguments.games < 1:
        raise BadInput(_("--games must be 1 or more, not {games}.", games=arguments.games))
    usual_bots = ["greedy"] + ["random"] * (game.player_counts[0] - 1)
    bots = usual_bots if arguments.bots is None else [name.strip() for name in arguments.bots.split(",")]
    tournament = Tournament(game, bots, seed=arguments.seed)
    # Python's default would search the states of every game for cycles, and they have none.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        _play(tournament, arguments.games, arguments.save and arguments.save.absolute())
    except KeyboardInterrupt:
        played = tournament.tally.games
        print(
            ngettext("Stopped after {count:,} game.", "Stopped after {count:,} games.", played),
            file=sys.stderr,
        )
        _report(tournament, arguments.json)
        raise
    _report(tournament, arguments.json)
    return 0


def _play(tournament: Tournament[Any, Any, Any], games: int, folder: Path | None) -> None:
    next_update = 0.0
    with _status_line() as is_shown, _ctrl_c_held() as stop_if_asked:
        for number, match in enumerate(tournament.play(games), 1):
            if folder:
                save(match, unused_path(folder / f"{match.game.name}-{number:0{len(str(games))}}.json"))
            if is_shown and time.monotonic() >= next_update:
                status = _("Game {number:,} of {games:,}", number=number, games=games)
                print(f"\r{status}", end="", file=sys.stderr, flush=True)
                next_update = time.monotonic() + SECONDS_BETWEEN_UPDATES
            stop_if_asked()


@contextmanager
def _ctrl_c_held() -> Iterator[Callable[[], None]]:
    """Let a first Ctrl-C wait for the game in hand, so that every game that is counted is also saved."""
    asked = False

    def ask(*_: object) -> None:
        nonlocal asked
        stop_if_asked()
        asked = True

    def stop_if_asked() -> None:
        if asked:
            raise KeyboardInterrupt

    usual = signal.signal(signal.SIGINT, ask)
    try:
        yield stop_if_asked
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _status_line() -> Iterator[bool]:
    """Whether there is a terminal to show progress on. The line is wiped afterwards."""
    try:
        yield sys.stderr.isatty()
    finally:
        if sys.stderr.isatty():
            print("\r" + " " * 50, end="\r", file=sys.stderr)


def _report(tournament: Tournament[Any, Any, Any], as_json: bool) -> None:
    tally = tournament.tally
    if as_json:
        print(json.dumps(asdict(tally)))
        return
    print(
        ngettext(
            "{title}: {count:,} game, with the seats rotated",
            "{title}: {count:,} games, with the seats rotated",
            tally.games,
            title=tournament.game.title,
        )
    )
    for name, count in [
        *zip(tournament.names, tally.wins, strict=True),
        (pgettext("games", "draws"), tally.draws),
    ]:
        print(f"  {name:<10}{numeral(count, '>8,')}{numeral(count / max(tally.games, 1), '>8.1%')}")
    print(
        ngettext(
            "{count:,} decision in {seconds:.1f} s",
            "{count:,} decisions in {seconds:.1f} s",
            tally.decisions,
            seconds=tally.seconds,
        )
    )
