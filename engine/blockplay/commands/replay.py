"""`blockplay replay`: check a saved game and tell it."""

import json
from argparse import ArgumentParser, Namespace

from blockplay.base.language import ngettext
from blockplay.base.text import isolated, listed
from blockplay.commands.speaking import speak_as_asked
from blockplay.games import load


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print the last position as JSON")


def run(arguments: Namespace) -> int:
    speak_as_asked(arguments)
    match = load(arguments.file)
    if arguments.json:
        print(json.dumps(match.game.position(match.state), indent=1))
        return 0
    print(f"{match.game.title}: {listed([isolated(name) for name in match.players])}")
    print(*match.story(), sep="\n")
    print(
        ngettext("{count:,} move, all legal.", "{count:,} moves, all legal.", len(match.moves)),
        match.result(),
    )
    return 0
