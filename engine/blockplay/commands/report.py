"""`blockplay report`: mark a class's work."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _, ngettext
from blockplay.base.places import Workspace
from blockplay.base.text import isolated, one_line
from blockplay.base.writing import write_text
from blockplay.classroom.register import FILE_NAME as REGISTER
from blockplay.commands.speaking import speak_as_asked
from blockplay.course.report.class_list import read_class_list
from blockplay.course.report.gradebook import gradebook_csv
from blockplay.course.report.results import Report, class_report
from blockplay.course.report.roll_call import RollCall
from blockplay.course.report.spreadsheet import as_csv
from blockplay.course.report.text import as_text
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS

_MOST_REASONS = 10


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="FOLDER_OR_ZIP", type=Path, help="holds hand-in files or work folders, or is one"
    )
    parser.add_argument("--csv", action="store_true", help="give a table for a spreadsheet")
    parser.add_argument(
        "--class-list",
        metavar="FILE",
        type=Path,
        help="give everyone on this list a row, with their e-mail or id, a total and a percentage",
    )
    parser.add_argument(
        "--save",
        metavar="FILE",
        type=Path,
        help="write to a file; unlike > in PowerShell, this keeps accents",
    )
    parser.add_argument(
        "--run-code",
        action="store_true",
        help='mark each exercise\'s code again, on new inputs, in a sandbox; this needs the extra "class"',
    )


def run(arguments: Namespace) -> int:
    workspace, folder = Workspace.find(), arguments.folder
    is_a_class = os.path.isfile(folder / REGISTER)  # noqa: PTH113
    speak_as_asked(arguments, workspace.served_from(folder.resolve()) if is_a_class else workspace)
    file: Path | None = arguments.save
    if file and file.suffix.casefold() not in (".csv", ".txt"):
        raise BadInput(_("{file}: give --save a name that ends in .csv or .txt.", file=file))
    is_csv = arguments.csv or (file is not None and file.suffix.casefold() == ".csv")
    list_file: Path | None = arguments.class_list
    class_list = read_class_list(list_file) if list_file else None
    if file and list_file and os.path.exists(file) and file.samefile(list_file):  # noqa: PTH110
        raise BadInput(_("{file}: this is the class list. Give --save another name.", file=file))
    report = class_report(folder, GAMES, TOPICS, workspace, class_list=list_file)
    if arguments.run_code and report.pupils:
        report = _with_code_run(report)
    if class_list:
        roll_call = RollCall(report, class_list)
        if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
            _ask(roll_call)
        report = roll_call.report(
            _(
                "To settle who is who, run this in a terminal, where it asks, or write the name in the class "
                "list as the pupil did."
            )
        )
    elif not report.pupils:
        reasons = " ".join(report.notes[:_MOST_REASONS])
        if more := len(report.notes[_MOST_REASONS:]):
            reasons += " " + ngettext(
                "This line has no room for {count:,} more note.",
                "This line has no room for {count:,} more notes.",
                more,
            )
        nothing = _("{folder}: there is no pupil's work here that can be read.", folder=folder)
        raise BadInput(f"{nothing} {reasons}".strip())
    table = gradebook_csv(report, class_list) if class_list else as_csv(report)
    if file:
        write_text(file, table if is_csv else as_text(report))
        print(one_line(_("Saved {file}.", file=file)))
    elif is_csv:
        # As bytes, or Windows would use its own code page and double the line ends.
        sys.stdout.buffer.write(table.encode())
    else:
        sys.stdout.write(as_text(report))
    if is_csv:
        for note in report.notes:
            print(_("Note: {note}", note=note), file=sys.stderr)
    return 0


def _with_code_run(report: Report) -> Report:
    """Only this flag pays for these imports."""
    from blockplay.commands.site import check_has_the_extra, kept_runtime
    from blockplay.site.sandbox.marking import marked_again

    check_has_the_extra(N_('--run-code needs the extra "class". Install it with: {command}'), ("deno",))
    with redirect_stdout(sys.stderr):  # The marks may be going to a file.
        return marked_again(report, kept_runtime(), lambda doing: print(f"{doing}...", flush=True))


def _ask(roll_call: RollCall) -> None:
    """On standard error, since the marks may be going to a file."""
    while doubt := roll_call.doubt:
        people = {str(number): person for number, person in enumerate(doubt.people, 1)}
        print(f"\n{doubt.question}", file=sys.stderr)
        for number, person in people.items():
            print("", number, isolated(person.name), *map(one_line, person.given), sep="  ", file=sys.stderr)
        print(
            _("Type a number, or only press Enter for none of these:"), end=" ", file=sys.stderr, flush=True
        )
        if not (typed := sys.stdin.readline()):
            print(file=sys.stderr)
            return
        if typed.strip() in ("", *people):
            roll_call.settle(doubt, people.get(typed.strip()))
