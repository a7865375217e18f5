"""The screen that says whose work is open, lets another pupil take a turn, and saves a file."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.base.places import Workspace
from blockplay.base.text import clean_name, is_same_name, isolated
from blockplay.course.progress.bringing_in import Parcel, bring_in
from blockplay.course.progress.saving import progress_in
from blockplay.course.report.names import is_near
from blockplay.site.kernel import pupils
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.widgets.carrying import CarryForm

Task = Literal["greet", "name", "respell", "welcome"]

WORDS: dict[Task, tuple[str, str]] = {
    "greet": (N_("Hello, {name}!"), N_("Your answers, games and code are kept under this name.")),
    "name": (
        N_("What is your name?"),
        N_("Then your work stays yours, even if someone else has a turn here."),
    ),
    "respell": (N_("How do you spell your name?"), N_("Your work stays just as it is.")),
    "welcome": (N_("Hello! What is your name?"), N_("You get a fresh start. Everyone else’s work is kept.")),
}
BROWSERS_FORGET = N_(
    "Your work is kept in this browser, and browsers can forget. Safari forgets after a week away, and a "
    "shared Chromebook when you log out. So save your file before you go. It brings everything back."
)


class WhoIsHere(Panel):
    """`choose` makes the pupil with that id this tab's."""

    stylesheets = ("site/kernel/who.css",)

    def __init__(self, workspace: Workspace, choose: Callable[[str], object], task: Task = "greet") -> None:
        super().__init__()
        styled(self, "bp-who")
        self._workspace, self._progress, self._choose = workspace, progress_in(workspace), choose
        self._task = task
        self._question = ""
        self._replies: list[Action] = []
        self._heading, self._asked, self._steps = HTML(), HTML(), Buttons(self)
        self._name = text_box(_("Your name"))
        on_enter(self, [self._name], self._take_name)
        self._form = row(self._name, Buttons(self, Action(_("That’s me"), self._take_name, primary=True)))
        self._pupils = Buttons(self, style="bp-pupils")
        self._turns = column(fixed(tag("h2", _("Someone else’s turn?"))), self._pupils)
        file = CarryForm(
            workspace, open_apart=self._open_apart, is_a_neighbours=self._is_a_neighbours, heading="h2"
        )
        forgetting = fixed(paragraph(_(BROWSERS_FORGET), kind="note"))
        me = column(self._heading, self._form, self._asked, self._steps)
        self._keeping = column(file, forgetting)
        self.show(me, self._turns, self._keeping)
        self._progress.tell(self.refresh)

    def render(self) -> None:
        name = self._progress.work.name
        if self._task in ("greet", "name"):
            self._task = "greet" if name else "name"
        title, about = WORDS[self._task]
        self._heading.value = join(tag("h1", _(title, name=isolated(name))), paragraph(_(about)))
        set_visible(self._form, self._task != "greet")
        set_visible(self._keeping, self._task != "welcome")  # The file is still the last pupil's.
        question = self._question or self._progress.warning
        self._asked.value = tag("div", paragraph(question, kind="note"), role="alert") if question else ""
        self._steps.offer(*(self._replies or self._next_steps()))
        turns = [
            Action(known or _("No name yet"), partial(self._choose, pupil))
            for pupil, known in pupils.others(self._workspace).items()
        ]
        if self._task != "welcome" and pupils.has_work(self._workspace.folder):
            turns.append(Action(_("+ Someone new"), partial(self._begin, "welcome")))
        self._pupils.offer(*turns)
        set_visible(self._turns, bool(turns))

    def close(self) -> None:
        self._progress.tell(self.refresh, is_wanted=False)
        super().close()

    def _next_steps(self) -> list[Action]:
        if self._task == "greet":
            return [
                Action(_("Let’s go"), partial(self._choose, self._workspace.folder.name), primary=True),
                Action(_("Fix my name"), partial(self._begin, "respell", self._progress.work.name)),
            ]
        return [] if self._task == "name" else [Action(_("Never mind"), partial(self._begin, "greet"))]

    def _begin(self, task: Task, typed: str = "") -> None:
        self._task, self._name.value = task, typed
        self._ask("")
        if task != "greet":
            self.render()  # A hidden box cannot take the keyboard.
            self._focus.control = self._name
            self._name.focus()

    def _open(self, pupil: str) -> None:
        self._begin("greet")
        self._choose(pupil)

    def _ask(self, question: str, *replies: Action) -> None:
        self._question, self._replies = question, list(replies)

    def _take_name(self) -> None:
        try:
            name = clean_name(self._name.value)
        except BadInput as error:
            self._ask(str(error) if self._name.value.strip() else _("Type your name in the box first."))
            return
        owner, known = self._progress.sync().name, pupils.namesake(self._workspace, name)
        if self._task == "welcome" and is_same_name(name, owner):
            known = self._workspace.folder.name
        if known:
            tell_apart = _(
                "Add your last name, or its first letter, so that each {name} has their own.",
                name=isolated(name),
            )
            self._ask(
                _("There is someone called {name} here already. Is that you?", name=isolated(name)),
                Action(_("Yes, open my work"), partial(self._open, known), primary=True),
                Action(_("No, that is someone else"), partial(self._ask, tell_apart)),
            )
        elif self._task == "welcome":
            self._add_pupil(name)
        elif owner and not is_near(name, owner):
            self._ask(
                _("This is {name}’s work. Are you {name}?", name=isolated(owner)),
                Action(_("Yes. Call me {name}", name=isolated(name)), partial(self._sign, name)),
                Action(_("No, I am someone new"), partial(self._add_pupil, name)),
            )
        else:
            self._sign(name)

    def _sign(self, name: str) -> None:
        self._progress.sync(lambda work: work.sign(name))
        self._begin("greet")

    def _add_pupil(self, name: str) -> None:
        workspace = pupils.beside(self._workspace)
        progress_in(workspace).sync(lambda work: work.sign(name))
        self._choose(workspace.folder.name)

    def _is_a_neighbours(self, parcel: Parcel) -> bool:
        """Ben's file belongs with Ben, even if nothing has been done here yet."""
        return bool(pupils.namesake(self._workspace, parcel.work.name))

    def _open_apart(self, parcel: Parcel) -> None:
        workspace = pupils.beside(self._workspace, pupils.namesake(self._workspace, parcel.work.name))
        bring_in(parcel, workspace)
        self._choose(workspace.folder.name)
