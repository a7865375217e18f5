"""`blockplay site`: the kit as a static web site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from blockplay.base.places import Workspace
from blockplay.site.building import build


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write the site")


def run(arguments: Namespace) -> int:
    build(arguments.folder, Workspace.find(), print)
    return 0
