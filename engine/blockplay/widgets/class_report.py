"""What the teacher's notebook shows."""

from functools import partial
from os import PathLike, fspath
from os.path import exists
from pathlib import Path

from blockplay.base.arguments import refused, with_home
from blockplay.base.errors import BadInput
from blockplay.base.language import _, pgettext
from blockplay.base.language_folders import speak_for
from blockplay.base.places import Workspace
from blockplay.base.text import isolated
from blockplay.course.report.class_list import ClassList, class_list_from, length_of
from blockplay.course.report.gradebook import gradebook_csv
from blockplay.course.report.results import Report, class_report
from blockplay.course.report.roll_call import RollCall
from blockplay.course.report.spreadsheet import as_csv
from blockplay.course.report.text import class_size
from blockplay.course.topic import Topic
from blockplay.games import GAMES
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, set_visible, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.catalogue import TOPICS
from blockplay.widgets.edits import notes_for_teacher
from blockplay.widgets.pictures import report as pictures
from blockplay.widgets.pictures.downloads import download_link
from blockplay.widgets.uploads import upload_button


class ClassReport(Panel):
    """A class's results, from a folder or a ZIP of hand-in files or work folders."""

    stylesheets = ("widgets/style.css",)

    def __init__(
        self, folder: str | PathLike[str] = "handed-in", *, workspace: Workspace | None = None
    ) -> None:
        if not isinstance(folder, str | PathLike):
            raise refused(
                folder, _('ClassReport takes the name of a folder, such as "handed-in", not {found}.')
            )
        self._workspace = speak_for(workspace or Workspace.find())
        super().__init__()
        self._report: Report | None = None
        self._topic: Topic | None = None
        self._folder = styled(text_box(_("Folder"), str(folder)), "bp-grow")
        on_enter(self, [self._folder], self._read)
        self._class_list: ClassList | None = None
        self._roll_call: RollCall | None = None
        upload = upload_button(self, _("Add a class list"), self._receive)
        self._question, self._replies = HTML(), Buttons(self)
        self._asking = column(self._question, self._replies, style="bp-card")
        self._summary, self._pages, self._results = HTML(), Buttons(self), HTML()
        form = row(self._folder, Buttons(self, Action(_("Mark the work"), self._read, primary=True)), upload)
        self._note = HTML()
        self.show(form, self._note, self._asking, self._summary, self._pages, self._results)
        if folder and exists(with_home(fspath(folder))):  # noqa: PTH110
            self.act(self._read)

    def render(self) -> None:
        unused = notes_for_teacher(self._workspace)
        self._note.value = join(paragraph(str(note), kind="note") for note in unused)
        self._ask()
        report = (
            self._roll_call.report(_("Settle who is who with the buttons above."))
            if self._roll_call
            else self._report
        )
        self._summary.value = _summary(report, self._class_list)
        if report is None or not report.pupils:
            self._results.value = ""
            self._pages.offer()
            return
        lessons = {lesson.topic: lesson for lesson in report.lessons}
        self._pages.offer(*map(self._page, [None, *lessons]))
        lesson = lessons[self._topic] if self._topic else None
        self._results.value = pictures.lesson_in_full(report, lesson) if lesson else pictures.overview(report)

    def _ask(self) -> None:
        replies = []
        if self._roll_call and (doubt := self._roll_call.doubt):
            settle = partial(self._roll_call.settle, doubt)
            replies = [Action(isolated(person.name), partial(settle, person)) for person in doubt.people]
            replies.append(Action(_("None of these"), partial(settle, None)))
            self._question.value = tag("div", paragraph(tag("strong", doubt.question)), role="status")
        self._replies.offer(*replies)
        set_visible(self._asking, bool(replies))

    def _page(self, topic: Topic | None) -> Action:
        label = topic.tab if topic else pgettext("marks", "All lessons")
        return Action(label, partial(setattr, self, "_topic", topic), chosen=topic == self._topic)

    def _read(self) -> None:
        self._report = self._topic = self._roll_call = None
        # Windows' "Copy as path" adds quotation marks.
        typed = self._folder.value.strip().strip('"')
        if not typed:
            raise BadInput(_("Type where the folder or the ZIP is first."))
        self._report = class_report(Path(with_home(typed)), GAMES, TOPICS, self._workspace)
        self._call_the_roll()

    def _receive(self, content: bytes, name: str) -> None:
        self._class_list = class_list_from(content, name)
        self._call_the_roll()

    def _call_the_roll(self) -> None:
        if self._report and self._class_list:
            self._roll_call = RollCall(self._report, self._class_list)


def _summary(report: Report | None, class_list: ClassList | None) -> Markup:
    on_the_list = [length_of(class_list), " "] if class_list else None
    if report is None:
        start = _("Type where your pupils' folder or ZIP is, and press “Mark the work”.")
        return paragraph(on_the_list, start, kind="quiet")
    if not (report.pupils or class_list):
        return join(paragraph(_("There is no pupil's work in that folder yet.")), pictures.notes(report))
    table = gradebook_csv(report, class_list) if class_list else as_csv(report)
    marks = download_link("marks.csv", table, "text/csv")
    count = paragraph(
        class_size(report),
        " ",
        on_the_list,
        filled(_("{download_link} for a spreadsheet."), download_link=marks),
    )
    return join(count, pictures.notes(report))
