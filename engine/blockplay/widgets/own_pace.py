"""The switch on the weekend route."""

from functools import partial

from blockplay.base.language import _
from blockplay.base.language_folders import speak_for
from blockplay.base.places import Workspace
from blockplay.course.progress.class_note import class_note
from blockplay.course.progress.own_pace import allow_skipping, may_skip_guesses
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.panel import Panel


class OwnPace(Panel):
    """Lets a learner who has no teacher open a lab without guessing first."""

    def __init__(self, *, workspace: Workspace | None = None) -> None:
        self._workspace = speak_for(workspace or Workspace.find())
        super().__init__()
        self._choices = Buttons(self)
        self.show(self._choices)

    def render(self) -> None:
        if class_note(self._workspace):
            self._choices.offer()
            self.say(_("You are in a class, so every lab waits for your guess."))
            return
        now = may_skip_guesses(self._workspace)
        self._choices.offer(
            *(
                Action(label, partial(allow_skipping, self._workspace, is_allowed=skips), chosen=skips == now)
                for label, skips in ((_("I guess first"), False), (_("Let me skip a guess"), True))
            )
        )
