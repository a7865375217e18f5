"""Every page for a class, and an index of them."""

from collections.abc import Mapping, Sequence

from blockplay.base.language import _, pgettext
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.dominoes.state import Cards
from blockplay.paper import games
from blockplay.paper.pages import Page
from blockplay.paper.reading import glossary_page, guide_page, plans_page
from blockplay.paper.worksheets import lesson_pages
from blockplay.survival.board import Board
from blockplay.toolkit.markup import Markup, filled, join, paragraph, table, tag

INDEX = "index.html"


def all_pages(board: Board, deck: Cards, questions: Mapping[Topic, Sequence[Question]]) -> list[Page]:
    copies = {
        games.cards_page(deck): _("one for two pupils"),
        games.dominoes_rules_page(deck): _("one for each table"),
        games.board_page(board): _("one for three pupils"),
        games.survival_rules_page(board): _("one for three pupils"),
        games.ledger_page(board): _("one for each pupil"),
    }
    plans, glossary = plans_page(), glossary_page()
    lessons = {topic: _pages_of(topic, asked) for topic, asked in questions.items()}
    index = join(
        tag("h2", _("The games")),
        table([_("Page"), _("Copies")], ([_link(page, page.title), many] for page, many in copies.items())),
        tag("h2", _("The lessons")),
        paragraph(
            filled(
                _("Start with the {plans}. Pupils may like the {glossary}."),
                plans=_link(plans, pgettext("link", "plans")),
                glossary=_link(glossary, pgettext("link", "glossary")),
            )
        ),
        table(
            [_("Lesson"), _("For each pupil"), _("For you"), _("To prepare")],
            (
                [topic.heading, *(page and _link(page, name) for name, page in pages.items())]
                for topic, pages in lessons.items()
            ),
        ),
        tag("h2", _("Printing")),
        paragraph(
            _(
                "Open a page and print it from the browser, on A4 or Letter, "
                "in colour or in black and white. "
                "Turn off the browser's headers and footers, and leave the scale at 100%."
            )
        ),
        paragraph(_("A worksheet's extras start on a new page, so you can leave them out.")),
        paragraph(_("The answers are among these pages, so give pupils only their own.")),
    )
    return [
        Page(file_name=INDEX, title=_("blockplay on paper"), body=index),
        *copies,
        plans,
        glossary,
        *(page for pages in lessons.values() for page in pages.values() if page),
    ]


def _pages_of(topic: Topic, questions: Sequence[Question]) -> dict[str, Page | None]:
    sheet, key = (None, None) if topic.kind == "project" else lesson_pages(topic, questions)
    return {_("Worksheet"): sheet, _("Answers"): key, _("Guide"): guide_page(topic)}


def _link(page: Page, text: str) -> Markup:
    return tag("a", text, href=page.file_name)
