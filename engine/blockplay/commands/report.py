"""`blockplay report`: mark a class's work."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blockplay.base.errors import BadInput
from blockplay.base.places import Workspace
from blockplay.base.text import counted, one_line
from blockplay.base.writing import write_text
from blockplay.course.report.results import class_report
from blockplay.course.report.text import as_csv, as_text
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS

_MOST_REASONS = 10


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="FOLDER_OR_ZIP", type=Path, help="holds hand-in files or work folders, or is one"
    )
    parser.add_argument("--csv", action="store_true", help="give a table for a spreadsheet")
    parser.add_argument(
        "--save",
        metavar="FILE",
        type=Path,
        help="write to a file; unlike > in PowerShell, this keeps accents",
    )


def run(arguments: Namespace) -> int:
    file: Path | None = arguments.save
    if file and file.suffix.casefold() not in (".csv", ".txt"):
        raise BadInput(f"{file}: give --save a name that ends in .csv or .txt.")
    is_csv = arguments.csv or (file is not None and file.suffix.casefold() == ".csv")
    report = class_report(arguments.folder, GAMES, TOPICS, Workspace.find())
    if not report.pupils:
        reasons = " ".join(report.notes[:_MOST_REASONS])
        if more := len(report.notes[_MOST_REASONS:]):
            reasons += f" This line has no room for {counted(more, 'more note')}."
        raise BadInput(
            f"{arguments.folder}: there is no pupil's work here that can be read. {reasons}".strip()
        )
    if file:
        write_text(file, as_csv(report) if is_csv else as_text(report))
        print(one_line(f"Saved {file}."))
    elif is_csv:
        # As bytes, or Windows would use its own code page and double the line ends.
        sys.stdout.buffer.write(as_csv(report).encode())
    else:
        sys.stdout.write(as_text(report))
    if is_csv:
        for note in report.notes:
            print(f"Note: {note}", file=sys.stderr)
    return 0
