"""Say whether this computer is ready, and what to do about each thing that is not."""

from argparse import ArgumentParser, Namespace

from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.places import Workspace
from blockplay.base.text import one_line
from blockplay.base.unused import unused_edits
from blockplay.commands.lab import DEFAULT_FOLDER, work_folder
from blockplay.commands.speaking import speak_as_asked
from blockplay.course.unused_languages import language_faults, misplaced_translations
from blockplay.jupyter.readiness import findings

NOT_READY = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", metavar="FOLDER", help=f"the work folder (default: {DEFAULT_FOLDER})"
    )


def run(arguments: Namespace) -> int:
    problems = 0
    workspace = Workspace.find().served_from(work_folder(arguments.folder))
    speak_as_asked(arguments, workspace)
    verdicts = {
        "ok": pgettext("check", "ok"),
        "note": pgettext("check", "note"),
        "PROBLEM": pgettext("check", "PROBLEM"),
    }
    width = max(map(len, verdicts.values())) + 2
    for finding in findings(workspace):
        print(f"{verdicts[finding.verdict]:<{width}}{one_line(finding.found)}", flush=True)
        if finding.advice:
            print(f"{'':<{width}}{one_line(finding.advice)}")
        if finding.verdict == "PROBLEM":
            problems += 1
    print()
    if problems:
        print(
            ngettext("Not ready: {count} problem to mend.", "Not ready: {count} problems to mend.", problems)
        )
        return NOT_READY
    print(_("This computer is ready."))
    if unused_edits(workspace) or misplaced_translations(workspace) or language_faults(workspace):
        print(_("But not all of your changes are used. The notes above say why."))
    return 0
