"""A class's results as tables of bars."""

from collections.abc import Sequence

from blockplay.base.text import isolated
from blockplay.course.marking.scores import Score
from blockplay.course.questions.question import plain
from blockplay.course.report.results import LessonResults, QuestionTally, Report
from blockplay.course.report.text import ABOUT_SCORES, COMMONEST, HARDEST
from blockplay.toolkit.markup import Content, Markup, join, paragraph, prose, table, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture

_BAR_HEIGHT = 16
# Each band has its own height too, so that none is told by colour alone.
_BANDS = (
    ("right at first", "good", 16),
    ("right after a hint", "accent", 10),
    ("still wrong", "bad", 4),
    ("not answered", "line", 1),
)


def overview(report: Report) -> Markup:
    """Who has done what, and what to go over again."""
    lessons = report.lessons
    headings = ["Pupil", *map(_lesson_heading, lessons), "Games"]
    rows = (
        [isolated(pupil.name), *(_brief(each.scores[index]) for each in lessons), str(pupil.games_played)]
        for index, pupil in enumerate(report.pupils)
    )
    hardest = report.hardest(HARDEST)
    return join(
        _section(
            "Who has done what",
            _legend(),
            table(headings, rows),
            paragraph("Figures are first try → final. ", ABOUT_SCORES, kind="quiet"),
        ),
        _section("Hardest questions", _questions(hardest, len(report.pupils))) if hardest else None,
    )


def lesson_in_full(report: Report, lesson: LessonResults) -> Markup:
    headings = [
        "Pupil",
        "Answers",
        "Answered",
        "First try",
        "Final",
        "Extras",
        "Exercises",
        "Exit ticket, first try",
    ]
    rows = (
        [isolated(pupil.name), *_in_full(score, len(lesson.topic.exercises))]
        for pupil, score in zip(report.pupils, lesson.scores, strict=True)
    )
    return join(
        _section("Each question", _legend(), _questions(lesson.tallies, len(report.pupils))),
        _section("Each pupil", tag("div", table(headings, rows), class_="bp-figures")),
    )


def notes(report: Report) -> Markup:
    if not report.notes:
        return Markup()
    items = tag("ul", (tag("li", note) for note in report.notes))
    return tag("div", tag("h3", "Worth knowing"), items, class_="bp-note")


def _section(title: str, *contents: Content) -> Markup:
    return tag("div", tag("h3", title), *contents, class_="bp-results")


def _lesson_heading(lesson: LessonResults) -> Markup:
    return join(lesson.topic.title, tag("div", f"out of {lesson.scores[0].out_of}", class_="bp-small"))


def _brief(score: Score) -> Markup:
    if not score.is_started:
        return tag("span", "not started", class_="bp-quiet")
    figures = tag("div", f"{score.first} → {score.final}", class_="bp-small")
    return join(_bar(score, score.out_of, 110), figures)


def _in_full(score: Score, exercises: int) -> list[Content]:
    if not score.is_started:
        return [_brief(score), *[""] * 6]
    main = [f"{figure} of {score.out_of}" for figure in (score.answered, score.first, score.final)]
    return [
        _bar(score, score.out_of, 160),
        *main,
        score.extras,
        f"{score.exercises} of {exercises}",
        score.exit_ticket,
    ]


def _questions(tallies: Sequence[QuestionTally], pupils: int) -> Markup:
    rows = ([_asked(tally), _how_it_went(tally, pupils), _mistakes(tally)] for tally in tallies)
    return tag("div", table(["Question", "The class", "Commonest wrong answers"], rows), class_="bp-tallies")


def _asked(tally: QuestionTally) -> Markup:
    question = tally.question
    kind = "exit ticket" if question.role == "exit" else "extra" if question.extra else "check"
    about = f"{tally.topic.title}, {kind}. Answer: {plain(question.written(question.answer))}"
    return join(tag("div", prose(question.prompt)), tag("div", about, class_="bp-small bp-quiet"))


def _how_it_went(tally: QuestionTally, pupils: int) -> Markup:
    figures = f"{tally.first} of {tally.answered} right at first, {tally.final} in the end"
    return join(
        _bar(tally, pupils, 220), tag("div", figures if tally.answered else "No answers", class_="bp-small")
    )


def _mistakes(tally: QuestionTally) -> Content:
    common = tally.mistakes[:COMMONEST]
    return [tag("div", tag("strong", f"{count} said: "), isolated(answer)) for answer, count in common]


def _bar(result: Score | QuestionTally, total: int, width: float) -> Markup:
    first = min(result.first, result.final)
    counts = (first, result.final - first, result.answered - result.final, total - result.answered)
    bands, left = [], 0.0
    for count, (_, ink, height) in zip(counts, _BANDS, strict=True):
        if count:
            bands.append(_band(left, width * count / total, ink, height))
            left += width * count / total
    name = ", ".join(f"{count} {band[0]}" for count, band in zip(counts, _BANDS, strict=True))
    return picture(Area(0, 0, width, _BAR_HEIGHT), name, bands)


def _band(left: float, width: float, ink: str, height: float) -> Markup:
    return box(Area(left, (_BAR_HEIGHT - height) / 2, width, height), colour(ink))


def _legend() -> Markup:
    keys = (
        tag("span", picture(Area(0, 0, 22, _BAR_HEIGHT), "Key", _band(0, 22, ink, height)), name)
        for name, ink, height in _BANDS
    )
    return tag("div", keys, class_="bp-legend")
