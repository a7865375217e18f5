"""Run JupyterLab on a work folder, apart from the user's own Jupyter settings."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from blockplay.base.errors import BadInput
from blockplay.base.places import START_NOTEBOOK, WORK_VARIABLE
from blockplay.school.settings import write_settings


def serve(folder: Path, options: Sequence[str]) -> None:
    """Serve one learner on this computer until they stop it. Jupyter makes the token."""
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
    with _own_settings(folder, server):
        LabApp.launch_instance(list(options))


def serve_for_hub(folder: Path, options: Sequence[str]) -> None:
    """Serve one pupil of a JupyterHub, which chooses the address and checks who comes in."""
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise BadInput("--hub is for JupyterHub to use, in c.Spawner.cmd. Leave it out to work on your own.")
    try:
        from jupyterhub.singleuser import main
    except ImportError:
        raise BadInput("--hub needs JupyterHub in the same Python environment as blockplay.") from None
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", f"/doc/tree/{START_NOTEBOOK}")
    with _own_settings(folder, {}):
        main(list(options))


@contextmanager
def _own_settings(folder: Path, server: dict[str, Any]) -> Iterator[None]:
    with TemporaryDirectory(prefix="blockplay-", ignore_cleanup_errors=True) as settings:
        write_settings(Path(settings), {"ServerApp": server | {"root_dir": str(folder)}})
        os.environ.update(
            {
                "JUPYTER_CONFIG_DIR": settings,
                "JUPYTER_CONFIG_PATH": settings,
                "JUPYTER_PATH": settings,
                # The learner's choices, such as the dark theme, stay with their work.
                "JUPYTERLAB_SETTINGS_DIR": str(folder / ".blockplay" / "settings"),
                "JUPYTERLAB_WORKSPACES_DIR": str(Path(settings, "workspaces")),
                WORK_VARIABLE: str(folder),
            }
        )
        yield
