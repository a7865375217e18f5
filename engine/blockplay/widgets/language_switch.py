"""The start page's choice of language."""

from functools import partial

from IPython.core.getipython import get_ipython

from blockplay.base.language import _, speaking, spoken
from blockplay.base.language_folders import language_called, language_names, remember_language
from blockplay.base.places import Workspace
from blockplay.base.translated_copies import translate_copies
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.panel import Panel


class LanguageSwitch(Panel):
    """Each language under its own name."""

    stylesheets = ("widgets/style.css",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._chosen = workspace, spoken().code
        self._names = language_names(workspace)
        self._choices = Buttons(self, style="bp-row bp-languages")
        self.show(self._choices)

    def render(self) -> None:
        self._choices.offer(
            *(
                Action(name, partial(self._choose, code), chosen=code == self._chosen)
                for code, name in self._names.items()
            )
        )

    def _choose(self, code: str) -> None:
        if code == self._chosen:
            return
        language, folder = language_called(code, self._workspace), self._workspace.present_folder()
        remember_language(folder, language)
        with speaking(language):
            # The kit's JupyterLab translates a notebook as it opens it, so no file changes under an open one.
            kernel = getattr(get_ipython(), "kernel", None)
            if translate_jupyterlab := getattr(kernel, "translate_jupyterlab", None):
                translate_jupyterlab(folder)
                self.say(_("This page now opens again. Your work is kept."), "good")
                self.add_class("bp-switched")  # navigation.js waits for it.
            else:
                translate_copies(folder)
                self.say(
                    _(
                        "Now reload this page, and run it again. Your work is kept. "
                        "If JupyterLab asks about a changed file, press “Overwrite”."
                    ),
                    "good",
                )
        self._chosen = code
