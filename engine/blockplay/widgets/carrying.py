"""Taking one's work to another device in a file, and bringing such a file in."""

from collections.abc import Callable
from functools import partial

from blockplay.base.errors import BadFile
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.text import isolated
from blockplay.course.progress.bringing_in import Parcel, bring_in, unpack
from blockplay.course.progress.hand_in import prepare_hand_in
from blockplay.course.progress.hand_in_keeper import fingerprint
from blockplay.course.progress.saving import progress_in
from blockplay.games import GAMES
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.widgets.hand_in import watch_files
from blockplay.widgets.pictures import carrying as pictures
from blockplay.widgets.uploads import upload_button


class CarryForm(Panel):
    """Where pupils share a browser, `open_apart` takes another's file, and `is_a_neighbours` knows theirs."""

    stylesheets = ("widgets/style.css",)

    def __init__(
        self,
        workspace: Workspace,
        *,
        open_apart: Callable[[Parcel], object] | None = None,
        is_a_neighbours: Callable[[Parcel], bool] = lambda _: False,
        heading: str = "h3",
    ) -> None:
        super().__init__()
        self._workspace, self._progress = workspace, progress_in(workspace)
        self._open_apart, self._is_a_neighbours = open_apart, is_a_neighbours
        self._link, self._left_out, self._said, self._replies = HTML(), HTML(), HTML(), Buttons(self)
        upload = upload_button(self, _("Bring in a file"), self._receive, accept=".json,.txt")
        self._made_from: object = None
        self._news = Markup()
        self._doubted: Parcel | None = None
        both_ways = row(self._link, upload)
        about = fixed(pictures.introduction(heading))
        self.show(column(about, both_ways, self._left_out, self._said, self._replies, style="bp-card"))
        self._progress.after_each_sync.add(self._renew_link)
        watch_files(self, workspace)

    def render(self) -> None:
        self._renew_link()
        said, replies = self._news, []
        if parcel := self._doubted:
            said = pictures.whose_file(self._progress.work.name, parcel.work.name, parcel.notes)
            replies.append(Action(_("It is mine. Add it"), partial(self._add, parcel)))
            if self._open_apart:
                name = isolated(parcel.work.name)
                label = _("Open it as {name}", name=name) if name else _("Open it as someone new")
                replies.append(Action(label, partial(self._open_apart, parcel)))
            replies.append(Action(_("Not mine. Add a copy"), partial(self._add, parcel, is_own=False)))
            replies.append(Action(_("Leave it"), self._leave))
        self._said.value = tag("div", said, role="status") if said else ""
        self._replies.offer(*replies)

    def close(self) -> None:
        self._progress.after_each_sync.discard(self._renew_link)
        super().close()

    def _renew_link(self) -> None:
        work, handed_in = self._progress.work, self._progress.hand_in.file
        if (sources := handed_in or (work, fingerprint(self._workspace))) != self._made_from:
            file, self._made_from = handed_in or prepare_hand_in(work, self._workspace), sources
            self._link.value, self._left_out.value = pictures.save_button(file), pictures.notes(file.notes)

    def _receive(self, content: bytes, name: str) -> None:
        self._news, self._doubted = Markup(), None
        try:
            parcel = unpack(content, name, GAMES)
        except BadFile as error:
            self._news = pictures.refusal(str(error))
            return
        if parcel.may_be_anothers(self._workspace) or self._is_a_neighbours(parcel):
            self._doubted = parcel
        else:
            self._add(parcel)

    def _add(self, parcel: Parcel, *, is_own: bool = True) -> None:
        self._doubted = None
        self._news = pictures.arrival(bring_in(parcel, self._workspace, is_own=is_own), parcel.notes)

    def _leave(self) -> None:
        self._doubted = None
        self.say(_("Nothing was added."))
