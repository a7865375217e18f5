"""The "Hand in" button."""

from collections import defaultdict
from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.text import clean_name, isolated, words_of_name
from blockplay.course.progress.hand_in_keeper import fingerprint
from blockplay.course.progress.saving import progress_in
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel, running_loop
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.toolkit.verdict import Verdict
from blockplay.widgets.pictures import hand_in as pictures

LOOK_SECONDS = 0.5

_watchers: defaultdict[Workspace, list[Panel]] = defaultdict(list)


class HandInForm(Panel):
    stylesheets = ("widgets/style.css",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._progress = workspace, progress_in(workspace)
        self._name = text_box(_("Your name"), self._progress.work.name)
        self._said = Verdict(lambda: self._name.value)
        on_enter(self, [self._name], self._ask_or_hand_in)
        self._has_receipt = self._is_watching = self._is_declined = False
        self._doubted_name, self._known_name = "", self._progress.work.name
        self._replies = Buttons(self)
        about = paragraph(
            _("This puts your name, answers, games and code in one file for your teacher."), kind="quiet"
        )
        heading = fixed(join(tag("h3", _("Hand in your work")), about))
        form = row(self._name, Buttons(self, Action(_("Hand in"), self._ask_or_hand_in, primary=True)))
        self.show(column(heading, form, self._said, self._replies, style="bp-card"))
        self._progress.tell(self._follow_name)

    def render(self) -> None:
        keeper, owner, said = self._progress.hand_in, self._progress.work.name, Markup()
        replies = []
        if self._name.value != self._doubted_name:
            self._doubted_name = ""
        if self._doubted_name:
            name = clean_name(self._doubted_name)
            said = pictures.whose_work(owner, name)
            replies = [
                Action(
                    _("I am {owner}. Call me {name}", owner=isolated(owner), name=isolated(name)),
                    partial(self._hand_in, name),
                ),
                Action(_("I am not {owner}", owner=isolated(owner)), self._leave_alone),
            ]
        elif self._has_receipt and keeper.file:
            said = pictures.receipt(keeper.file, keeper.trouble)
        elif self._is_declined:
            said = pictures.not_handed_in()
        self._said.give(tag("div", said, role="status") if said else "")
        self._replies.offer(*replies)

    def close(self) -> None:
        self._progress.tell(self.refresh, is_wanted=False)
        self._progress.tell(self._follow_name, is_wanted=False)
        super().close()

    def _ask_or_hand_in(self) -> None:
        self._has_receipt, self._is_declined, self._doubted_name = False, False, ""
        if not self._name.value.strip():
            raise BadInput(_("Type your name first, so that your teacher knows whose work this is."))
        name, owner = clean_name(self._name.value), self._progress.sync().name
        # "Ben Okafor" after "Ben" is the same pupil, in full.
        if not set(words_of_name(owner)) <= set(words_of_name(name)):
            self._doubted_name = self._name.value
        else:
            self._hand_in(name)

    def _hand_in(self, name: str) -> None:
        self._progress.hand_in_as(name)
        self._has_receipt, self._doubted_name = True, ""
        if not self._is_watching:
            self._is_watching = True
            self._progress.tell(self.refresh)
            watch_files(self, self._workspace)

    def _leave_alone(self) -> None:
        self._doubted_name, self._is_declined = "", True

    def _follow_name(self) -> None:
        """It may be given or put right elsewhere. What is being typed here is left alone."""
        if self._name.value == self._known_name:
            self._name.value = self._progress.work.name
        self._known_name = self._progress.work.name


def watch_files(panel: Panel, workspace: Workspace) -> None:
    """Follow what other notebooks save, while this panel is open. One watcher serves all of a learner's."""
    if not (loop := running_loop()):
        return

    def look(last_seen: object) -> None:
        _watchers[workspace] = [each for each in _watchers[workspace] if each.comm]
        if not _watchers[workspace]:
            return
        loop.call_later(LOOK_SECONDS, look, files := fingerprint(workspace))
        if files != last_seen:
            progress_in(workspace)

    _watchers[workspace].append(panel)
    if _watchers[workspace] == [panel]:
        look(None)
