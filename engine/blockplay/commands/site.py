"""`blockplay site`: the kit as a static web site."""

import json
import sys
from argparse import ArgumentParser, Namespace
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from platformdirs import user_cache_path

from blockplay.base.errors import BlockplayError
from blockplay.base.language import N_, _
from blockplay.base.places import Workspace, kit_folder, path_in
from blockplay.base.text import listed, one_line, shell_word
from blockplay.commands.speaking import speak_as_asked
from blockplay.site.building import site_files, teachers_files
from blockplay.site.folder import SiteFolder
from blockplay.site.languages import languages_in
from blockplay.site.runtime import Runtime
from blockplay.topics.catalogue import topics_in

RUNTIME_VARIABLE = "BLOCKPLAY_RUNTIME"
EXTRA_MODULES = ("deno", "mistune")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write the site")


def run(arguments: Namespace) -> int:
    # All is checked first, so that a fault costs no wait and leaves no half-written site.
    folder, workspace = SiteFolder(arguments.folder), Workspace.find()
    speak_as_asked(arguments, workspace)
    languages = languages_in(workspace, is_named=bool(arguments.language))
    topics = topics_in(workspace)
    teachers = teachers_files(workspace, topics)
    check_has_the_extra(
        N_('Building a site needs the extra "class". Install it with: {command}'), EXTRA_MODULES
    )
    from blockplay.site.index import index_page, screens_files  # It needs the extra.

    files = site_files(kept_runtime(), teachers, topics, languages) | screens_files(topics, languages)
    _say_step(_("Writing the site"))
    folder.write(dict(files.values()), index_page(files, languages).encode())

    path = folder.path.resolve()
    own = (
        _("Taken from {folder}: {files}.", folder=workspace.class_folder(), files=listed(list(teachers)))
        if teachers
        else ""
    )
    for line in (
        _("The site is in {folder}.", folder=path),
        own or _("It has the kit's own deck, board and questions."),
        _("To look at it, run this and open {address}", address="http://127.0.0.1:8000/"),
        f"{shell_word(sys.executable)} -m http.server --bind 127.0.0.1 --directory {shell_word(str(path))}",
        _(
            "For your class, copy the whole folder to any web host, and give them its address. "
            "See docs/page.md."
        ),
    ):
        print(one_line(line))
    return 0


def check_has_the_extra(refusal: str, modules: tuple[str, ...]) -> None:
    """The `refusal` is marked with `N_`, and has a place for the {command}."""
    if not all(map(find_spec, modules)):
        command = f"{shell_word(sys.executable)} -m pip install {_the_extra()}"  # Not translated.
        raise BlockplayError(_(refusal, command=command))


def kept_runtime() -> Runtime:
    return Runtime(path_in(RUNTIME_VARIABLE) or user_cache_path("blockplay", appauthor=False), _say_step)


def _say_step(doing: str) -> None:
    print(f"{doing}...", flush=True)


def _the_extra() -> str:
    """The kit is not on PyPI, so pip must be told where this copy came from."""
    clone = kit_folder("lessons").parent
    if (clone / "pyproject.toml").is_file():
        return f'--editable "{clone}[class]"'
    kit = distribution("blockplay")
    origin = json.loads(kit.read_text("direct_url.json") or '{"url": ""}')
    address = urlsplit(origin["url"])
    if address.netloc or (address.path and Path(url2pathname(address.path)).exists()):
        source = "{vcs}+{url}@{commit_id}" if "vcs_info" in origin else "{url}"
        return f'"blockplay[class] @ {source.format(**origin, **origin.get("vcs_info", {}))}"'
    # That is gone, so ask for what the extra holds.
    requirements = (each.partition(";") for each in kit.requires or ())
    return " ".join(f'"{package}"' for package, _, condition in requirements if "class" in condition)
