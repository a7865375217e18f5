"""What the teacher's notebook shows."""

from functools import partial
from os import PathLike, fspath
from os.path import exists
from pathlib import Path

from blockplay.base.arguments import refused, with_home
from blockplay.base.errors import BadInput
from blockplay.base.places import Workspace
from blockplay.base.text import counted
from blockplay.course.report.results import Report, class_report
from blockplay.course.report.text import as_csv
from blockplay.course.topic import Topic
from blockplay.games import GAMES
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.catalogue import TOPICS
from blockplay.widgets.edits import notes_for_teacher
from blockplay.widgets.pictures import report as pictures
from blockplay.widgets.pictures.downloads import download_link


class ClassReport(Panel):
    """A class's results, from a folder or a ZIP of hand-in files or work folders."""

    stylesheets = ("widgets/style.css",)

    def __init__(
        self, folder: str | PathLike[str] = "handed-in", *, workspace: Workspace | None = None
    ) -> None:
        if not isinstance(folder, str | PathLike):
            raise refused(folder, 'ClassReport takes the name of a folder, such as "handed-in", not {found}.')
        super().__init__()
        self._workspace = workspace or Workspace.find()
        self._report: Report | None = None
        self._topic: Topic | None = None
        self._folder = styled(text_box("Folder", str(folder)), "bp-grow")
        on_enter(self, [self._folder], self._read)
        self._summary, self._pages, self._results = HTML(), Buttons(self), HTML()
        form = row(self._folder, Buttons(self, Action("Mark the work", self._read, primary=True)))
        self._note = HTML()
        self.show(form, self._note, self._summary, self._pages, self._results)
        if folder and exists(with_home(fspath(folder))):  # noqa: PTH110
            self.act(self._read)

    def render(self) -> None:
        unused = notes_for_teacher(self._workspace)
        self._note.value = join(paragraph(str(note), kind="note") for note in unused)
        report = self._report
        if report is None or not report.pupils:
            self._summary.value, self._results.value = _nothing_yet(report), ""
            self._pages.offer()
            return
        marks = download_link("marks.csv", as_csv(report), "text/csv")
        count = paragraph(f"{counted(len(report.pupils), 'pupil')}. ", marks, " for a spreadsheet.")
        self._summary.value = join(count, pictures.notes(report))
        lessons = {lesson.topic: lesson for lesson in report.lessons}
        self._pages.offer(*map(self._page, [None, *lessons]))
        lesson = lessons[self._topic] if self._topic else None
        self._results.value = pictures.lesson_in_full(report, lesson) if lesson else pictures.overview(report)

    def _page(self, topic: Topic | None) -> Action:
        label = f"{topic.number} {topic.title}" if topic else "All lessons"
        return Action(label, partial(setattr, self, "_topic", topic), chosen=topic == self._topic)

    def _read(self) -> None:
        self._report = self._topic = None
        # Windows' "Copy as path" adds quotation marks.
        typed = self._folder.value.strip().strip('"')
        if not typed:
            raise BadInput("Type where the folder or the ZIP is first.")
        self._report = class_report(Path(with_home(typed)), GAMES, TOPICS, self._workspace)


def _nothing_yet(report: Report | None) -> Markup:
    if report is None:
        return paragraph("Type where your pupils' folder or ZIP is, and press “Mark the work”.", kind="quiet")
    return join(paragraph("There is no pupil's work in that folder yet."), pictures.notes(report))
