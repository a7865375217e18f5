"""Every page for a class, and an index of them."""

from collections.abc import Mapping, Sequence

from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.dominoes.state import Cards
from blockplay.paper import games
from blockplay.paper.pages import Page
from blockplay.paper.worksheets import lesson_pages
from blockplay.survival.board import Board
from blockplay.toolkit.markup import Markup, join, paragraph, table, tag

INDEX = "index.html"


def all_pages(board: Board, deck: Cards, questions: Mapping[Topic, Sequence[Question]]) -> list[Page]:
    copies = {
        games.cards_page(deck): "one for two pupils",
        games.dominoes_rules_page(deck): "one for each table",
        games.board_page(board): "one for three pupils",
        games.survival_rules_page(board): "one for three pupils",
        games.ledger_page(board): "one for each pupil",
    }
    lessons = {topic: lesson_pages(topic, asked) for topic, asked in questions.items()}
    index = join(
        tag("h2", "The games"),
        table(["Page", "Copies"], ([_link(page, page.title), many] for page, many in copies.items())),
        tag("h2", "The lessons"),
        table(
            ["Lesson", "For each pupil", "For you"],
            (
                [sheet.title, _link(sheet, "Worksheet"), _link(key, "Answers")]
                for sheet, key in lessons.values()
            ),
        ),
        tag("h2", "Printing"),
        paragraph(
            "Open a page and print it from the browser, on A4 or Letter, in colour or in black and white. "
            "Turn off the browser's headers and footers, and leave the scale at 100%."
        ),
        paragraph("The answers are among these pages, so give pupils only their own."),
    )
    return [
        Page(file_name=INDEX, title="blockplay on paper", body=index),
        *copies,
        *(page for pair in lessons.values() for page in pair),
    ]


def _link(page: Page, text: str) -> Markup:
    return tag("a", text, href=page.file_name)
