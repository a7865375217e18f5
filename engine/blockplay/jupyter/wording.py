"""The words that the kit puts around a notebook, in files that JupyterLab reads whenever its page loads."""

import os
import re
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from blockplay.base.errors import CannotSave
from blockplay.base.language import ENGLISH, N_, _, spoken
from blockplay.base.language_folders import plain_code
from blockplay.base.originals import KIT_SETTINGS, text_or_none
from blockplay.base.writing import json_text, remove, write_text

BUTTONS = {"start-lesson": N_("Start lesson"), "all-lessons": N_("All lessons"), "files": N_("Files")}
USER_SETTINGS = Path(KIT_SETTINGS, "settings")
"""In the work folder, so that a learner's choices, such as the dark theme, stay with their work."""

_BANNERS = {
    "not-started": N_("Press “Start lesson”, just above, to open the labs and games."),
    "stopped": N_("This has stopped, or was started in another tab. Press “Start lesson” to go on here."),
    "starting": N_("Starting…"),
    "waiting": N_("Waiting for Python… If this lasts, open blockplay again."),
}
_ROOM_FOR_LONGER_BUTTONS = """@media (max-width: 880px) {
  [data-shell-mode="single-document"] #jp-MainMenu { visibility: hidden; }
}
"""
_OURS = "// blockplay writes this file, unless this line is gone.\n"  # Not translated: it is compared.


def write_wording(settings: Path, work: Path, *, has_start_page: bool = True) -> None:
    """`settings` is Jupyter's folder of configuration, and `work` is the learner's."""
    banners = "".join(f"  --bp-{name}: {_css_text(_(words))};\n" for name, words in _BANNERS.items())
    styles = Path(__file__).with_name("lab.css").read_text("utf-8")
    is_english = spoken() is ENGLISH
    more = "" if is_english else _ROOM_FOR_LONGER_BUTTONS
    write_text(settings / "custom" / "custom.css", f"{styles}\n:root {{\n{banners}}}\n{more}")
    labels = {name: _(words) for name, words in BUTTONS.items() if has_start_page or name != "all-lessons"}
    toolbar = [{"name": name, "label": label, "caption": label} for name, label in labels.items()]
    _set(work, "notebook-extension/panel", "toolbar", None if is_english else toolbar)
    _set(work, "translation-extension/plugin", "locale", None if is_english else _installed_locale())


def _set(work: Path, plugin: str, key: str, value: object) -> None:
    """As the learner's choice, for JupyterLab reads its defaults only once. A true choice of theirs stays."""
    path = work / USER_SETTINGS / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
    if os.path.lexists(path) and not (text_or_none(path) or "").startswith(_OURS):
        return
    with suppress(CannotSave):  # The start page warns of a full disk, and the buttons work in English.
        if value:
            write_text(path, _OURS + json_text({key: value}))
        else:
            remove(path)


def _installed_locale() -> str | None:
    """JupyterLab's own menus need a language pack, which the kit does not bring."""
    packs = sorted(each.name for each in entry_points(group="jupyterlab.languagepack"))
    wanted = spoken().code
    kin = [pack for pack in packs if plain_code(pack).partition("-")[0] == wanted.partition("-")[0]]
    return next((pack for pack in kin if plain_code(pack) == wanted), next(iter(kin), None))


def _css_text(text: str) -> str:
    """In ASCII, since JupyterLab reads the file in the system's own encoding."""
    return '"' + re.sub(r"(?a)[^\w ,.]", lambda found: f"\\{ord(found[0]):x} ", text) + '"'
