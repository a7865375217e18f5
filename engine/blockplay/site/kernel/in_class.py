"""“My work” in a class: whose it is, their key, and making way for another pupil."""

from collections.abc import Callable
from functools import partial

from blockplay.base.language import _, pgettext
from blockplay.base.places import Workspace
from blockplay.base.text import isolated
from blockplay.course.progress.class_note import class_note, spaced
from blockplay.course.progress.saving import progress_in
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_visible, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.widgets.carrying import CarryForm

NOBODY = ""


class InClass(Panel):
    """`choose` goes on as the pupil with that id. With NOBODY, it asks who is joining."""

    stylesheets = ("site/kernel/who.css",)

    def __init__(self, workspace: Workspace, choose: Callable[[str], object], *, is_leaving: bool) -> None:
        super().__init__()
        styled(self, "bp-who")
        self._workspace, self._progress, self._choose = workspace, progress_in(workspace), choose
        self._is_leaving, self._shows_key = is_leaving, False
        self._heading, self._key, self._steps = HTML(), HTML(), Buttons(self)
        self._file = CarryForm(workspace, heading="h2")
        self.show(column(self._heading, self._steps, self._key), self._file)
        self._progress.tell(self.refresh)

    def render(self) -> None:
        name, note = isolated(self._progress.work.name), class_note(self._workspace)
        go_on = partial(self._choose, self._workspace.folder.name)
        if self._is_leaving:
            self._heading.value = _heading(
                _("Someone else’s turn?"),
                _("{name} will need their key, or the teacher, to come back in.", name=name),
            )
            self._steps.offer(
                Action(_("Yes, let someone else join"), partial(self._choose, NOBODY), primary=True),
                Action(_("No, I am {name}", name=name), partial(self._stay, go_on)),
            )
        else:
            self._heading.value = _heading(
                _("Hello, {name}!", name=name),
                _("Your work goes to your teacher’s laptop. Your key brings it to any device."),
            )
            self._steps.offer(
                Action(_("Let’s go"), go_on, primary=True),
                Action(
                    pgettext("class", "Hide my key") if self._shows_key else pgettext("class", "Show my key"),
                    self._toggle_key,
                ),
                Action(_("Someone else’s turn"), self._ask_to_leave),
            )
        self._key.value = (
            tag("p", spaced(note.key), class_="bp-mono bp-key") if note and self._shows_key else ""
        )
        set_visible(self._file, not self._is_leaving)

    def close(self) -> None:
        self._progress.tell(self.refresh, is_wanted=False)
        super().close()

    def _toggle_key(self) -> None:
        self._shows_key = not self._shows_key

    def _ask_to_leave(self) -> None:
        self._is_leaving, self._shows_key = True, False

    def _stay(self, go_on: Callable[[], object]) -> None:
        self._is_leaving = False
        go_on()


def _heading(title: str, about: str) -> Markup:
    return join(tag("h1", title), paragraph(about))
