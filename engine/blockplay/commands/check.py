"""Say whether this computer is ready, and what to do about each thing that is not."""

from argparse import ArgumentParser, Namespace

from blockplay.base.places import Workspace
from blockplay.base.text import counted, one_line
from blockplay.base.unused import unused_edits
from blockplay.commands.lab import DEFAULT_FOLDER, work_folder
from blockplay.jupyter.readiness import findings

NOT_READY = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", metavar="FOLDER", help=f"the work folder (default: {DEFAULT_FOLDER})"
    )


def run(arguments: Namespace) -> int:
    problems = 0
    workspace = Workspace.find().served_from(work_folder(arguments.folder))
    for finding in findings(workspace):
        print(f"{finding.verdict:<9}{one_line(finding.found)}", flush=True)
        if finding.advice:
            print(f"{'':<9}{one_line(finding.advice)}")
        if finding.verdict == "PROBLEM":
            problems += 1
    if problems:
        print(f"\nNot ready: {counted(problems, 'problem')} to mend.")
        return NOT_READY
    print("\nThis computer is ready.")
    if unused_edits(workspace):
        print("But not all of your changes are used. The notes above say why.")
    return 0
