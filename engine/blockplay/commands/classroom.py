"""`blockplay class`: run a class from this laptop."""

import asyncio
import re
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from blockplay.base.language import N_, _
from blockplay.base.language_folders import remember_language
from blockplay.base.places import Workspace
from blockplay.base.text import listed, one_line, quoted
from blockplay.commands.notes import tell_before_a_lesson
from blockplay.commands.site import EXTRA_MODULES, check_has_the_extra, kept_runtime
from blockplay.commands.speaking import speak_as_asked
from blockplay.course.report.class_list import read_class_list
from blockplay.jupyter.options import chosen_folder

DEFAULT_FOLDER = "~/blockplay-pupils"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", metavar="FOLDER", help=f"keeps one class's work; default: {DEFAULT_FOLDER}"
    )
    parser.add_argument(
        "--ip", metavar="A", type=_address, help="serve at this one of the laptop's addresses"
    )
    parser.add_argument("--port", metavar="N", type=_port, help="default: the same as last time, or 8000")
    parser.add_argument("--no-browser", action="store_true", help="do not open the teacher's page")
    parser.add_argument("--class-list", metavar="FILE", type=Path, help="names for pupils to pick from")


def run(arguments: Namespace) -> int:
    folder = chosen_folder(arguments.folder or DEFAULT_FOLDER)
    workspace = Workspace.find().served_from(folder)
    language = speak_as_asked(arguments, workspace)
    class_list = read_class_list(arguments.class_list) if arguments.class_list else None
    check_has_the_extra(
        N_('Running a class needs the extra "class". Install it with: {command}'),
        (*EXTRA_MODULES, "segno", "ifaddr"),
    )
    # These need the extra.
    from blockplay.classroom.addresses import LOOPBACK, own_addresses
    from blockplay.classroom.door import Door
    from blockplay.classroom.edition import edition
    from blockplay.classroom.laptop import Laptop
    from blockplay.classroom.room import Room
    from blockplay.classroom.serving import EVERYWHERE, only_server_of, serve

    ip, runtime = arguments.ip or EVERYWHERE, kept_runtime()
    page = edition(runtime, workspace, is_language_named=bool(arguments.language))
    tell_before_a_lesson(workspace)

    def tell(teachers_address: str) -> None:
        print(one_line(_("The class's work is kept in {folder}", folder=folder)))
        if page.teachers:
            print(
                one_line(
                    _(
                        "Taken from {folder}: {files}.",
                        folder=workspace.class_folder(),
                        files=listed(list(page.teachers)),
                    )
                )
            )
        print(_("Pupils: {address}", address=laptop.pupils_address))
        print(_("Teacher: {address}", address=teachers_address))
        if laptop.addresses == [LOOPBACK] and ip == EVERYWHERE:
            print(_("This laptop is on no network. Join the pupils' Wi-Fi, and the address will change."))
        print(_("Leave this window open. Ctrl+C ends the class, and everything is saved."), flush=True)
        if not arguments.no_browser:  # Some browsers hold on to whoever opens them.
            threading.Thread(target=webbrowser.open, args=[teachers_address], daemon=True).start()

    with only_server_of(folder):
        room = Room(folder)
        if arguments.language:
            remember_language(folder, language)
        if class_list:
            room.keep(class_list=class_list)
        laptop = Laptop(room, Door(room), workspace, page, own_addresses() if ip == EVERYWHERE else [ip])
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(laptop, runtime, ip, arguments.port, tell))
    print(_("The class has ended. The same command goes on with it."))
    return 0


def _address(typed: str) -> str:
    try:
        return "127.0.0.1" if typed == "localhost" else str(IPv4Address(typed.strip()))
    except ValueError:
        raise ArgumentTypeError(
            _("{typed} is not an address such as 192.168.1.20", typed=quoted(typed))
        ) from None


def _port(typed: str) -> int:
    if not (re.fullmatch("[0-9]{1,5}", typed) and int(typed) < 2**16):
        raise ArgumentTypeError(_("{typed} is not a number up to 65535, such as 9000", typed=quoted(typed)))
    return int(typed)
