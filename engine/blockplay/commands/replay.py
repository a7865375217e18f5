"""`blockplay replay`: check a saved game and tell it."""

import json
from argparse import ArgumentParser, Namespace

from blockplay.base.text import counted, isolated, listed
from blockplay.games import load


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print the last position as JSON")


def run(arguments: Namespace) -> int:
    match = load(arguments.file)
    if arguments.json:
        print(json.dumps(match.game.position(match.state), indent=1))
        return 0
    print(f"{match.game.title}: {listed([isolated(name) for name in match.players])}")
    print(*match.story(), sep="\n")
    print(f"{counted(len(match.moves), 'move')}, all legal. {match.result()}")
    return 0
