"""Run JupyterLab on a folder, apart from the user's own Jupyter settings."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from blockplay.base import places
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import one_line
from blockplay.jupyter.settings import write_settings
from blockplay.jupyter.wording import USER_SETTINGS, write_wording


class Served(NamedTuple):
    """The folder that JupyterLab shows, the folder with the notebooks inside it, and the first page."""

    root: Path
    work: Path
    first_page: str = f"/doc/tree/{places.START_NOTEBOOK}"
    is_for_writing: bool = False
    """Then there is no start page, and the buttons that edit cells are there."""


def serve(served: Served, options: Sequence[str]) -> None:
    """Serve one person on this computer until they stop it. Jupyter makes the token."""
    from jupyterlab.labapp import LabApp

    server = {
        "ip": "127.0.0.1",
        "open_browser": True,
        # A browser from Snap or Flatpak, or outside WSL, cannot open Jupyter's hidden redirect file.
        "use_redirect_file": False,
        # In a container everyone is root, and the token still guards the door.
        "allow_root": True,
        "log_level": "WARN",
    }
    with _own_settings(served, server):
        print(_("Starting JupyterLab. Leave this window open; press Ctrl+C twice to stop."), flush=True)
        LabApp.launch_instance(list(options))


def serve_for_hub(served: Served, options: Sequence[str]) -> None:
    """Become JupyterHub's server for one pupil. The hub chooses the address and checks who comes in."""
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise BadInput(
            _("--hub is for JupyterHub to use, in c.Spawner.cmd. Leave it out to work on your own.")
        )
    command = next(iter(entry_points(group="console_scripts", name="jupyterhub-singleuser")), None)
    if command is None:
        raise BadInput(_("--hub needs JupyterHub in the same Python environment as blockplay."))
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", served.first_page)
    sys.argv[1:] = options
    with _own_settings(served, {}):
        command.load()()


@contextmanager
def _own_settings(served: Served, server: dict[str, Any]) -> Iterator[None]:
    _share_class_folder(served)
    start = served.work / places.START_NOTEBOOK
    start_notebook = None if served.is_for_writing else start.relative_to(served.root).as_posix()
    with TemporaryDirectory(prefix="blockplay-", ignore_cleanup_errors=True) as settings:
        lab = {
            "default_url": served.first_page,
            "user_settings_dir": str(served.work / USER_SETTINGS),
            "workspaces_dir": str(Path(settings, "workspaces")),
        }
        write_settings(Path(settings), server | {"root_dir": str(served.root)}, lab, start_notebook)
        write_wording(Path(settings), served.work, has_start_page=not served.is_for_writing)
        os.environ.update(
            {
                "JUPYTER_CONFIG_DIR": settings,
                "JUPYTER_CONFIG_PATH": settings,
                "JUPYTER_PATH": settings,
                places.WORK_VARIABLE: str(served.work),
            }
        )
        yield


def _share_class_folder(served: Served) -> None:
    """Kernels start in the work folder, where they might not find the class folder that is found here."""
    own = served.root / places.CLASS_FOLDER
    here = places.Workspace.find()
    if folder := replace(here, likely_classes=(own, *here.likely_classes)).class_folder():
        os.environ[places.CLASS_VARIABLE] = str(folder)
        print(one_line(_("The class's own files are in {folder}", folder=folder)))
