"""What the start notebook shows."""

from ipywidgets import Dropdown

from blockplay.base.work_folder import fresh_copy, notebook_names
from blockplay.course.progress import own_progress
from blockplay.course.question_files import questions_or_the_kits
from blockplay.course.scores import score
from blockplay.course.syllabus import TOPICS
from blockplay.exercises import exercises_of
from blockplay.pictures.course.start import journey
from blockplay.pictures.markup import join, paragraph, tag
from blockplay.widgets.controls import Action, Buttons
from blockplay.widgets.course.hand_in import HandInForm
from blockplay.widgets.layout import column, fixed, row, styled
from blockplay.widgets.panel import Panel
from blockplay.widgets.stock import HTML


class Start(Panel):
    """How far the learner is, the "Hand in" button, and a way to mend a broken notebook."""

    stylesheets = ("course",)

    def __init__(self) -> None:
        super().__init__()
        self._progress, self._journey = own_progress(), HTML()
        update = Buttons(self, Action("Bring this up to date", self._progress.sync))
        self.show(self._journey, update, HandInForm(self._progress), FreshCopy())

    def render(self) -> None:
        work, scores, problems = self._progress.work, {}, [self._progress.warning]
        for topic in TOPICS:
            questions, problem = questions_or_the_kits(topic)
            passed = exercises_of(topic) if work.exercises.get(topic) else ()
            scores[topic] = score(work, topic, questions, passed)
            problems.append(problem)
        warnings = (paragraph("⚠ ", problem, kind="note") for problem in dict.fromkeys(problems) if problem)
        self._journey.value = join(journey(work.name, scores), warnings)


class FreshCopy(Panel):
    def __init__(self) -> None:
        super().__init__()
        names = [("Choose one…", ""), *((name.removesuffix(".ipynb"), name) for name in notebook_names())]
        self._notebook = styled(Dropdown(description="Notebook", options=names), "bp-field")
        about = "Get a fresh copy. The old one is kept, and so are your answers and games."
        heading = fixed(join(tag("h3", "Broke a notebook?"), paragraph(about, kind="quiet")))
        form = row(self._notebook, Buttons(self, Action("Get a fresh copy", self._renew)))
        self.show(column(heading, form, style="bp-card"))

    def _renew(self) -> None:
        name = self._notebook.value
        if not name:
            self.say("Choose the notebook first.")
            return
        kept = fresh_copy(name)
        self._notebook.value = ""
        old = f" Your old one is kept as {kept.name}." if kept else ""
        self.say(f"✓ {name} is as new.{old} Reload this page before you open it.", "good")
