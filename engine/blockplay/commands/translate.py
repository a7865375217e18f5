"""`blockplay translate`: start a language's folder, or bring it up to date and say what it lacks."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from blockplay.base.class_names import CLASS_FOLDER, LANGUAGES
from blockplay.base.errors import BadInput
from blockplay.base.language import ENGLISH, _, ngettext
from blockplay.base.language_folders import CODE, KIT_LANGUAGES, plain_code
from blockplay.base.places import Workspace
from blockplay.base.text import one_line, quoted
from blockplay.commands.speaking import speak_as_asked
from blockplay.translating.checking import faults, missing, unused
from blockplay.translating.messages import messages_by_file
from blockplay.translating.updating import update

NOT_WHOLE = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="the language's code, such as fr or pt-br")
    parser.add_argument("--kit", action="store_true", help="work on the kit's folder, and not your class's")
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and exit with 1 if it is not whole"
    )


def run(arguments: Namespace) -> int:
    workspace = Workspace.find()
    speak_as_asked(arguments, workspace)
    code = plain_code(arguments.code)
    if not CODE.fullmatch(code) or code == ENGLISH.code:
        raise BadInput(
            _('Give the code of a language other than English, such as "fr", not {code}.', code=quoted(code))
        )
    if arguments.kit:
        folder, files = KIT_LANGUAGES / code, messages_by_file()
    else:
        home = workspace.class_folder() or Path.home() / CLASS_FOLDER
        folder, files = home / LANGUAGES / code, messages_by_file(workspace)
    if not arguments.check:
        update(folder, files)
    lacking, wrong = missing(folder, files), [*faults(folder), *unused(folder, files)]
    print(one_line(_("The language is in {folder}", folder=folder)))
    for name, messages in sorted(lacking.items()):
        one_file = ngettext(
            "{file}: {count:,} message shows in English.",
            "{file}: {count:,} messages show in English.",
            len(messages),
            file=f"{name}.po",
        )
        print(one_file)
    for fault in wrong:
        print(one_line(fault))
    if not lacking and not wrong:
        print(_("Every message is translated."))
    return NOT_WHOLE if arguments.check and (lacking or wrong) else 0
