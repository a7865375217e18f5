"""Run JupyterLab on a folder, apart from the user's own Jupyter settings."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from blockplay.base import places
from blockplay.base.errors import BadInput
from blockplay.base.text import one_line
from blockplay.school.settings import write_settings


class Site(NamedTuple):
    """The folder that JupyterLab shows, the folder with the notebooks inside it, and the first page."""

    root: Path
    work: Path
    first_page: str = f"/doc/tree/{places.START_NOTEBOOK}"


def serve(site: Site, options: Sequence[str]) -> None:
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
    with _own_settings(site, server):
        print("Starting JupyterLab. Leave this window open; press Ctrl+C twice to stop.", flush=True)
        LabApp.launch_instance(list(options))


def serve_for_hub(site: Site, options: Sequence[str]) -> None:
    """Become JupyterHub's server for one pupil. The hub chooses the address and checks who comes in."""
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise BadInput("--hub is for JupyterHub to use, in c.Spawner.cmd. Leave it out to work on your own.")
    command = next(iter(entry_points(group="console_scripts", name="jupyterhub-singleuser")), None)
    if command is None:
        raise BadInput("--hub needs JupyterHub in the same Python environment as blockplay.")
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", site.first_page)
    sys.argv[1:] = options
    with _own_settings(site, {}):
        command.load()()


@contextmanager
def _own_settings(site: Site, server: dict[str, Any]) -> Iterator[None]:
    _share_class_folder(site)
    start_notebook = (site.work / places.START_NOTEBOOK).relative_to(site.root).as_posix()
    with TemporaryDirectory(prefix="blockplay-", ignore_cleanup_errors=True) as settings:
        lab = {
            "default_url": site.first_page,
            # The learner's choices, such as the dark theme, stay with their work.
            "user_settings_dir": str(site.work / ".blockplay" / "settings"),
            "workspaces_dir": str(Path(settings, "workspaces")),
        }
        write_settings(Path(settings), server | {"root_dir": str(site.root)}, lab, start_notebook)
        os.environ.update(
            {
                "JUPYTER_CONFIG_DIR": settings,
                "JUPYTER_CONFIG_PATH": settings,
                "JUPYTER_PATH": settings,
                places.WORK_VARIABLE: str(site.work),
            }
        )
        yield


def _share_class_folder(site: Site) -> None:
    """Kernels start in the work folder, where they might not find the class folder that is found here."""
    own = site.root / places.CLASS_FOLDER
    is_named = bool(os.environ.get(places.CLASS_VARIABLE))
    if found := own if os.path.isdir(own) and not is_named else places.class_folder():
        os.environ[places.CLASS_VARIABLE] = str(found)
        print(one_line(f"The class's own files are in {found}"))
