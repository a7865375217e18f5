"""Is this computer ready for a lesson? Each check says what it found, and what to do about a fault."""

import os
import re
import shutil
import socket
import subprocess
import sys
import webbrowser
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Literal, NamedTuple

from blockplay.base import places
from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.base.language_folders import language_names
from blockplay.base.text import listed
from blockplay.base.unused import MEND_IT, outdated_copies, unused_edits
from blockplay.course.own_topics import own_topics
from blockplay.course.questions.loading import FILE_NAME
from blockplay.course.unused_languages import language_faults, misplaced_translations
from blockplay.games import GAMES
from blockplay.jupyter.settings import KERNEL, write_kernel
from blockplay.topics.catalogue import TOPICS
from blockplay.widgets.edits import loaders

LEAST_FREE_MB = 20
KERNEL_SECONDS = 90
REINSTALL = N_("Install blockplay again. If you use start.py, delete the folder .venv beside it and run it.")

_REQUIREMENT = re.compile(r"(?P<name>[\w-]+)(?P<limits>[<>=\d.,]+)")
# Not translated: it is code.
_TRIAL = "import matplotlib.figure, networkx; from blockplay.widgets import Lesson"


class Finding(NamedTuple):
    """A problem stops a lesson. A note is worth knowing, and does not."""

    verdict: Literal["ok", "note", "PROBLEM"]
    found: str
    advice: str = ""


def findings(workspace: places.Workspace) -> Iterator[Finding]:
    yield Finding("ok", _("Python {version} at {path}", version=sys.version.split()[0], path=sys.executable))
    installed = list(packages())
    yield from installed
    yield kit_files()
    yield room_to_save(workspace.folder)
    yield from class_folder(workspace)
    yield from languages(workspace)
    yield loopback()
    if all(finding.verdict != "PROBLEM" for finding in installed):
        yield page_files()
        yield kernel()
    yield browser()


def packages() -> Iterator[Finding]:
    try:
        requirements = metadata.requires("blockplay") or []
    except metadata.PackageNotFoundError:
        yield Finding(
            "PROBLEM", _("blockplay is not installed in this Python."), advice=_("Run: python start.py")
        )
        return
    # The requirements of extras, such as the tests', have a marker and so do not match.
    for match in filter(None, map(_REQUIREMENT.fullmatch, requirements)):
        name, limits = match["name"], match["limits"]
        try:
            version = metadata.version(name)
        except metadata.PackageNotFoundError:
            yield Finding("PROBLEM", _("{name} is missing.", name=name), advice=_(REINSTALL))
            continue
        if all(_within(version, limit) for limit in limits.split(",")):
            yield Finding("ok", f"{name} {version}")
        else:
            yield Finding(
                "PROBLEM",
                _(
                    "{name} is at {version}, and blockplay needs {limits}.",
                    name=name,
                    version=version,
                    limits=limits,
                ),
                advice=_(REINSTALL),
            )


def kit_files() -> Finding:
    start = places.kit_folder("notebooks") / places.START_NOTEBOOK
    questions = (places.kit_folder("lessons") / topic.folder / FILE_NAME for topic in TOPICS)
    equipment = (
        Path(str(files(f"blockplay.{name}")), game.equipment.file_name) for name, game in GAMES.items()
    )
    needed = [start, *(topic.notebook for topic in TOPICS), *questions, *equipment]
    if missing := [str(path) for path in needed if not path.is_file()]:
        return Finding(
            "PROBLEM",
            _("The kit lacks {files}.", files=listed(missing)),
            advice=_("Get a whole copy of blockplay."),
        )
    return Finding("ok", _("The kit has its {lessons} lessons", lessons=len(TOPICS)))


def room_to_save(folder: Path) -> Finding:
    existing = next(filter(os.path.exists, [folder, *folder.parents]), folder)
    try:
        TemporaryFile(dir=existing).close()
        free = shutil.disk_usage(existing).free // 1_000_000
    except OSError as error:
        found = _("Work cannot be saved in {folder} ({reason}).", folder=folder, reason=error.strerror)
        advice = _("Ask for the right to write there, or name another folder: blockplay lab FOLDER")
        return Finding("PROBLEM", found, advice=advice)
    if free < LEAST_FREE_MB:
        advice = _(
            "Free {least} MB, or name another folder: blockplay lab FOLDER",
            least=LEAST_FREE_MB,
        )
        return Finding("PROBLEM", _("{folder} has {free} MB free.", folder=folder, free=free), advice=advice)
    return Finding("ok", _("Work can be saved in {folder}", folder=folder))


def class_folder(workspace: places.Workspace) -> Iterator[Finding]:
    try:
        folder = workspace.class_folder()
    except BadInput as error:
        yield Finding(
            "PROBLEM",
            str(error),
            advice=_("Make that folder, or unset {variable}.", variable=places.CLASS_VARIABLE),
        )
        return
    try:
        used = {
            path: load for name, load in loaders(workspace).items() if (path := workspace.class_file(name))
        }
    except BadInput as error:
        yield Finding("PROBLEM", str(error), advice=_("Ask for the right to read it."))
        return
    for path, load in used.items():
        try:
            load()
            yield Finding("ok", _("The class uses {path}", path=path))
        except BadInput as error:
            yield Finding("PROBLEM", str(error), advice=_(MEND_IT))
    own, left_out = own_topics(TOPICS, workspace)
    for topic in own:
        yield Finding(
            "ok",
            _(
                "The class has its own lesson {lesson}, in {notebook}",
                lesson=topic.called,
                notebook=topic.notebook,
            ),
        )
    for note in left_out:
        yield Finding("PROBLEM", note.reason, advice=note.advice)
    if folder is None:
        yield Finding("ok", _("No class folder: the kit's own deck, board and questions are used"))
    elif not (used or own or left_out):
        yield Finding("ok", _("The class folder {folder} replaces none of the kit's files", folder=folder))
    for note in unused_edits(workspace) + outdated_copies(workspace):
        yield Finding("note", note.reason, advice=note.advice)


def languages(workspace: places.Workspace) -> Iterator[Finding]:
    names = [f"{name} ({code})" for code, name in language_names(workspace).items()]
    yield Finding("ok", _("Languages: {names}", names=listed(names)))
    for note in misplaced_translations(workspace) + language_faults(workspace, most=None):
        yield Finding("note", note.reason, advice=note.advice)


def loopback() -> Finding:
    """JupyterLab, its kernels and the browser talk to each other through this computer's own address."""
    try:
        with socket.create_server(("127.0.0.1", 0)) as server:
            socket.create_connection(server.getsockname(), timeout=5).close()
    except OSError as error:
        found = _("Programs here cannot talk to each other ({reason}).", reason=error)
        return Finding(
            "PROBLEM", found, advice=_("Ask for the firewall to let Python use the address 127.0.0.1.")
        )
    return Finding("ok", _("Programs here can talk to each other"))


def page_files() -> Finding:
    from jupyter_core.paths import jupyter_path
    from jupyterlab.commands import get_app_dir

    folder = get_app_dir()
    if not Path(folder, "static", "index.html").is_file():
        return Finding(
            "PROBLEM", _("JupyterLab's page is missing from {folder}.", folder=folder), advice=_(REINSTALL)
        )
    if not any(map(os.path.isdir, jupyter_path("labextensions", "@jupyter-widgets", "jupyterlab-manager"))):
        return Finding(
            "PROBLEM",
            _("JupyterLab cannot show widgets: jupyterlab_widgets is missing."),
            advice=_(REINSTALL),
        )
    return Finding("ok", _("JupyterLab has its page, and can show widgets"))


def kernel() -> Finding:
    """Start a kernel as a lesson would, and load the kit in it."""
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import KernelManager

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write_kernel(Path(folder))
        specs = KernelSpecManager(kernel_dirs=[str(Path(folder, "kernels"))])
        manager = KernelManager(kernel_name=KERNEL, kernel_spec_manager=specs)
        try:
            manager.start_kernel(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            client = manager.blocking_client()
            try:
                client.start_channels()
                client.wait_for_ready(KERNEL_SECONDS)
                reply = client.execute(_TRIAL, reply=True, timeout=KERNEL_SECONDS)["content"]
            finally:
                client.stop_channels()
                manager.shutdown_kernel(now=True)
        except (OSError, RuntimeError) as error:
            advice = _(
                "Ask for the virus scanner or firewall to let Python run. If it does: {advice}",
                advice=_(REINSTALL),
            )
            return Finding(
                "PROBLEM", _("A notebook's kernel does not start ({reason}).", reason=error), advice=advice
            )
    if reply["status"] != "ok":
        return Finding(
            "PROBLEM",
            _("A notebook cannot load the kit ({reason}).", reason=reply.get("evalue")),
            advice=_(REINSTALL),
        )
    return Finding("ok", _("A notebook's kernel starts, and loads the kit"))


def browser() -> Finding:
    try:
        webbrowser.get()
    except webbrowser.Error:
        advice = _('Copy the address that "blockplay lab" prints into a browser. A server needs none.')
        return Finding("note", _("No web browser will open by itself."), advice=advice)
    return Finding("ok", _("There is a web browser"))


def _within(version: str, limit: str) -> bool:
    """Does a version meet a limit such as ">=4.4" or "<5"?"""
    is_below = _numbers(version) < _numbers(limit)
    return is_below if limit.startswith("<") else not is_below


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", text)]
