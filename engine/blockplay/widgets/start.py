"""What the start notebook shows."""

from blockplay.base.copies import copy_own_notebooks, notebook_names, own_notebooks
from blockplay.base.errors import CannotSave
from blockplay.base.language import _, pgettext
from blockplay.base.language_folders import language_names, speak_for
from blockplay.base.places import Workspace
from blockplay.course.marking.scores import score
from blockplay.course.progress.own_code import OwnCode, settle_code
from blockplay.course.progress.saving import progress_in
from blockplay.course.questions.loading import questions_or_the_kits
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Dropdown
from blockplay.toolkit.teachers_note import teachers_note
from blockplay.topics.catalogue import topics_in
from blockplay.widgets.carrying import CarryForm
from blockplay.widgets.edits import notes_for_teacher
from blockplay.widgets.hand_in import HandInForm, watch_files
from blockplay.widgets.home import home_picture
from blockplay.widgets.language_switch import LanguageSwitch


class Start(Panel):
    """How far the learner is, the "Hand in" button, their file, and a way to mend a broken notebook."""

    stylesheets = ("widgets/style.css", "widgets/home.css")

    def __init__(self, *, workspace: Workspace | None = None) -> None:
        self._workspace = speak_for(workspace or Workspace.find())
        super().__init__()
        self.add_class("bp-start")
        try:
            copy_own_notebooks(self._workspace)  # A teacher may add one while JupyterLab runs.
            settle_code(self._workspace)
        except CannotSave as error:
            self.say(str(error), "bad")
        self._progress, self._home, self._note = progress_in(self._workspace), HTML(), HTML()
        forms = (styled(form(self._workspace), "bp-grow") for form in (HandInForm, CarryForm, FreshCopy))
        switch = [LanguageSwitch(self._workspace)] if len(language_names(self._workspace)) > 1 else []
        self.show(self._note, *switch, self._home, row(*forms, style="bp-chores"))
        self._progress.tell(self.refresh)
        watch_files(self, self._workspace)

    def close(self) -> None:
        self._progress.tell(self.refresh, is_wanted=False)
        super().close()

    def render(self) -> None:
        work = self._progress.work
        scores = {
            topic: score(work, topic, questions_or_the_kits(topic, self._workspace)[0])
            for topic in topics_in(self._workspace)
        }
        warning = paragraph("⚠ ", self._progress.warning, kind="note") if self._progress.warning else None
        self._home.value = join(warning, home_picture(work, scores, "{}.ipynb".format))
        self._note.value = teachers_note(notes_for_teacher(self._workspace))


class FreshCopy(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        files = [*notebook_names(), *own_notebooks(workspace)]
        names = [
            (pgettext("notebook", "Choose one…"), ""),
            *((name.removesuffix(".ipynb"), name) for name in files),
        ]
        self._notebook = styled(Dropdown(description=_("Notebook"), options=names), "bp-field")
        about = _("Get a fresh copy. The old one is kept, and so are your answers and games.")
        heading = fixed(join(tag("h3", _("Broke a notebook?")), paragraph(about, kind="quiet")))
        form = row(self._notebook, Buttons(self, Action(_("Get a fresh copy"), self._renew)))
        self.show(column(heading, form, style="bp-card"))

    def _renew(self) -> None:
        name = self._notebook.value
        if not name:
            self.say(_("Choose the notebook first."))
            return
        kept = OwnCode(self._workspace).renew(name)
        self._notebook.value = ""
        sentences = [_("✓ {name} is as new.", name=name)]
        if kept:
            sentences.append(_("Your old one is kept as {name}.", name=kept.name))
        if name.removesuffix(".ipynb") in OwnCode(self._workspace).cells:
            sentences.append(_("The code that could be saved is back in it."))
        sentences.append(_("Reload this page before you open it."))
        self.say(" ".join(sentences), "good")
