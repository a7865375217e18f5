"""The ways to give an answer: pick one, put in order, or type."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Widget

from blockplay.base.language import _
from blockplay.course.questions.question import Answer, Question, plain
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row
from blockplay.toolkit.markup import paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.text_boxes import on_enter, text_box


class Choosing:
    def __init__(self, panel: Panel, question: Question) -> None:
        self._options = question.options
        self.widget: Widget = Buttons(panel, style="bp-options")
        self.answer: Answer = ""

    def put(self, answer: Answer) -> None:
        self.answer = answer

    def render(self) -> None:
        # A dot, since the usual tick would look like a mark.
        dots = {option: "◉" if option == self.answer else "○" for option in self._options}
        self.widget.offer(
            *(
                Action(plain(each), partial(self.put, each), mark=dot, repeats=True)
                for each, dot in dots.items()
            )
        )
        for button, option in zip(self.widget.children, self._options, strict=True):
            button.button_style = "info" if option == self.answer else ""


class Ordering:
    """The buttons stay where they are and get numbers, so that the keyboard keeps its place."""

    def __init__(self, panel: Panel, question: Question) -> None:
        self._options = question.options
        self._buttons = Buttons(panel, style="bp-options")
        how = paragraph(
            _("Press them in order, from first to last. Press one again to take it out."), kind="quiet"
        )
        self.widget: Widget = column(fixed(how), self._buttons)
        self.answer: Answer = ()

    def put(self, answer: Answer) -> None:
        self.answer = tuple(dict.fromkeys(item for item in answer if item in self._options))

    def render(self) -> None:
        places = {item: f"{place}." for place, item in enumerate(self.answer, 1)}
        marks = {item: places.get(item, "☐") for item in self._options}
        self._buttons.offer(
            *(Action(plain(item), partial(self._toggle, item), mark=mark) for item, mark in marks.items())
        )
        for button, item in zip(self._buttons.children, self._options, strict=True):
            button.button_style = "info" if item in places else ""

    def _toggle(self, item: str) -> None:
        others = tuple(each for each in self.answer if each != item)
        self.answer = others if item in self.answer else (*others, item)


class Typing:
    def __init__(self, panel: Panel, question: Question, submit: Callable[[], object]) -> None:
        self._box = text_box(_("Your answer"), placeholder=_("a number") if question.kind == "number" else "")
        on_enter(panel, [self._box], submit)
        self.widget: Widget = row(self._box, fixed(tag("span", question.unit)))

    @property
    def answer(self) -> Answer:
        return str(self._box.value).strip()

    def put(self, answer: Answer) -> None:
        self._box.value = answer if isinstance(answer, str) else ""

    def render(self) -> None:
        """The box shows what is typed by itself."""


class Writing(Typing):
    """Enter starts a new line here."""

    def __init__(self) -> None:
        self.widget = self._box = text_box(_("Your answer"), lines=5, placeholder=_("Two or three sentences"))


def input_for(panel: Panel, question: Question, submit: Callable[[], object]) -> Choosing | Ordering | Typing:
    if question.kind == "choice":
        return Choosing(panel, question)
    if question.kind == "written":
        return Writing()
    return Ordering(panel, question) if question.kind == "order" else Typing(panel, question, submit)
