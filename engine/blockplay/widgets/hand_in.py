"""The "Hand in" button."""

from blockplay.base.errors import BadInput, CannotSave
from blockplay.base.places import Workspace
from blockplay.base.text import counted
from blockplay.base.writing import write_text
from blockplay.course.progress.hand_in import prepare_hand_in
from blockplay.course.progress.saving import progress_in
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row
from blockplay.toolkit.markup import join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.widgets.pictures.downloads import download_link


class HandInForm(Panel):
    stylesheets = ("widgets/style.css",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._progress = workspace, progress_in(workspace)
        self._name, self._receipt = text_box("Your name", self._progress.work.name), HTML()
        on_enter(self, [self._name], self._hand_in)
        about = paragraph(
            "This puts your name, answers and games in one file for your teacher.", kind="quiet"
        )
        form = row(self._name, Buttons(self, Action("Hand in", self._hand_in, primary=True)))
        self.show(
            column(fixed(join(tag("h3", "Hand in your work"), about)), form, self._receipt, style="bp-card")
        )

    def _hand_in(self) -> None:
        self._receipt.value = ""
        if not self._name.value.strip():
            raise BadInput("Type your name first, so that your teacher knows whose work this is.")
        self._progress.sign(self._name.value)
        file = prepare_hand_in(self._progress.work, self._workspace)
        try:
            write_text(file.path, file.text)
        except CannotSave as error:
            result = verdict(False, f"{error} Download it instead, and give that to your teacher.")
        else:
            result = verdict(
                True,
                f"Your file holds {counted(file.answers, 'answer')} and {counted(file.games, 'game')}. ",
                "Give it to your teacher. It is here:",
                tag("br"),
                tag("code", str(file.path)),
            )
        notes = (paragraph(note, kind="note") for note in file.notes)
        self._receipt.value = tag(
            "div",
            result,
            notes,
            paragraph(download_link(file.path.name, file.text, "application/json")),
            role="status",
        )
