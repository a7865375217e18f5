"""How the kit's JupyterLab differs from a plain one: a Start button, fewer traps and more room.

Not translated: these are JupyterLab's own names. What people read is in wording.py.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from blockplay.base.reading import read_text
from blockplay.base.writing import write_json, write_text
from blockplay.jupyter.wording import BUTTONS

KERNEL = "python3"
_KERNEL_CLASS = "blockplay.jupyter.kernel.LessonKernel"
_SWITCHED_OFF = (
    "@jupyterlab/apputils-extension:announcements",
    "@jupyterlab/cell-toolbar-extension",  # Its bin deletes a lab with one stray tap.
    "@jupyterlab/debugger-extension",
    "@jupyterlab/extensionmanager-extension",
    "@jupyterlab/lsp-extension",
)
# JupyterLab cannot print a guide, yet would keep Ctrl+P from the browser, which can.
_PRINTING = (
    {"command": "apputils:print", "keys": ["Accel P"], "selector": "body", "disabled": True},
    {"command": "apputils:print", "keys": ["Accel P"], "selector": ".jp-NotebookPanel"},
)
_EDITING_BUTTONS = ("cut", "copy", "paste", "cellType")
_HIDDEN_BUTTONS = ("kernelName", "restart", "restart-and-run")


def write_settings(
    folder: Path, server: dict[str, Any], lab: dict[str, Any], start_notebook: str | None
) -> None:
    """Fill a folder with Jupyter's configuration and data. `server` and `lab` add to ServerApp and LabApp.

    With no start notebook, it is for a teacher who writes a lesson.
    """
    own_page = {"templates_dir": str(folder / "templates"), "expose_app_in_browser": True}
    write_json(folder / "jupyter_server_config.json", _server(server, lab | own_page))
    write_text(folder / "templates" / "index.html", _with_navigation())
    write_kernel(folder)
    write_json(folder / "labconfig" / "default_setting_overrides.json", _page(start_notebook))
    write_json(folder / "labconfig" / "page_config.json", _extensions())


def write_kernel(folder: Path) -> None:
    """This very Python, whatever other kernels the user has."""
    launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    # IPython's history is one database for all kernels, which locks up in home folders on a network.
    argv = [*launch, "--HistoryManager.enabled=False", f"--IPKernelApp.kernel_class={_KERNEL_CLASS}"]
    spec = {"argv": argv, "display_name": "Python 3", "language": "python"}
    write_json(folder / "kernels" / KERNEL / "kernel.json", spec)


def _with_navigation() -> str:
    """JupyterLab's own page, and one script."""
    script = Path(__file__).with_name("navigation.js").read_text("utf-8")
    page = read_text(_installed("static", "index.html"))
    return page.replace(
        "</body>", '<script type="module">{% raw %}' + script + "{% endraw %}</script></body>"
    )


def _installed(*parts: str) -> Path:
    from jupyterlab.commands import get_app_dir

    return Path(get_app_dir(), *parts)


def _server(server: dict[str, Any], lab: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {
        "ServerApp": {
            **server,
            "jpserver_extensions": {"jupyter_lsp": False},
            "contents_manager_class": "blockplay.jupyter.opening.TranslatingFiles",
        },
        "LabApp": {
            **lab,
            "custom_css": True,
            "log_level": "WARN",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "KernelSpecManager": {"allowed_kernelspecs": [KERNEL]},
        # An old kernel now and then hangs on its way out, and holds Start lesson up. Its work is saved.
        "KernelManager": {"shutdown_wait_time": 1.0},
        "ContentsManager": {"pre_save_hook": "blockplay.jupyter.saving.strip_widgets"},
        "NotebookNotary": {"db_file": ":memory:"},
    }


def _extensions() -> dict[str, Any]:
    return {"disabledExtensions": dict.fromkeys(_SWITCHED_OFF, True), "buildCheck": False}


def _page(start_notebook: str | None) -> dict[str, dict[str, Any]]:
    return {
        "@jupyterlab/notebook-extension:panel": {"toolbar": list(_toolbar(start_notebook))},
        "@jupyterlab/notebook-extension:tracker": {
            "windowingMode": "none",
            "autoStartDefaultKernel": True,
            "autoRenderMarkdownCells": True,
            "showEditorForReadOnlyMarkdown": False,
        },
        "@jupyterlab/shortcuts-extension:shortcuts": {"shortcuts": [*_disabled_shortcuts(), *_PRINTING]},
        # Some releases answer clicks on a second thread unless told not to.
        "@jupyterlab/apputils-extension:kernels-settings": {"commsOverSubshells": "disabled"},
        "@jupyterlab/apputils-extension:sessionDialogs": {"skipKernelRestartDialog": True},
        "@jupyterlab/mainmenu-extension:plugin": {"menus": [{"id": "jp-mainmenu-tabs", "disabled": True}]},
        "@jupyterlab/statusbar-extension:plugin": {"visible": False},
        "@jupyterlab/docmanager-extension:plugin": {
            "autosaveInterval": 20,
            "defaultViewers": {"markdown": "Markdown Preview"},
        },
    }


def _toolbar(start_notebook: str | None) -> Iterator[dict[str, Any]]:
    buttons = [
        # A plain Run All would scroll to the last cell, and would queue up behind a pupil's endless loop.
        _button("start-lesson", icon="run", command="notebook:restart-run-all"),
        _button("files", icon="folder", command="application:toggle-left-area"),
    ]
    if start_notebook:
        buttons.insert(1, _button("all-lessons", icon="toc", command="docmanager:open", path=start_notebook))
    for rank, button in enumerate(buttons):
        yield button | {"rank": rank}
    # lab.css reads the kernel's state from it, so it must not be among those that a phone folds away.
    yield {"name": "executionProgress", "rank": 0.5}
    for name in _HIDDEN_BUTTONS + (_EDITING_BUTTONS if start_notebook else ()):
        yield {"name": name, "disabled": True}


def _button(name: str, *, icon: str, command: str, **arguments: str) -> dict[str, Any]:
    looks = {"label": BUTTONS[name], "caption": BUTTONS[name], "icon": f"ui-components:{icon}"}
    return {"name": name, "command": command, "args": arguments, **looks}


def _disabled_shortcuts() -> Iterator[dict[str, Any]]:
    """Plain keys that JupyterLab would take from a focused button, such as B for "insert a cell".

    A shortcut is switched off by repeating it exactly, so they are read from the installed release.
    """
    for schema in sorted(_installed("schemas", "@jupyterlab").glob("*/*.json")):
        for shortcut in json.loads(schema.read_bytes()).get("jupyter.lab.shortcuts", []):
            keys = set(" ".join(shortcut["keys"]).split())
            in_notebook = any(mark in shortcut["selector"] for mark in ("commandMode", "kernel-user"))
            if in_notebook and keys and not keys & {"Accel", "Alt", "Ctrl", "Enter"}:
                yield shortcut | {"disabled": True}
