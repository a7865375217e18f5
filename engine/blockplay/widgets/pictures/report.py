"""A class's results as tables of bars."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from blockplay.base.language import N_, _, ngettext, pgettext
from blockplay.base.text import isolated, one_line
from blockplay.course.marking.scores import Score
from blockplay.course.questions.question import plain
from blockplay.course.questions.wording import worded
from blockplay.course.report.pupils import Pupil
from blockplay.course.report.results import LessonResults, QuestionTally, Report, Writings, right_answer
from blockplay.course.report.text import COMMONEST, HARDEST, about_scores, score_figures
from blockplay.course.topic import Topic
from blockplay.toolkit.markup import Content, Markup, filled, join, paragraph, prose, table, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture

_BAR_HEIGHT = 16
_MOST_COLUMNS = 8
_NOTE_CHARACTERS_ON_SHOW = 700


class _Band(NamedTuple):
    """One stretch of a bar. Each has its own height too, so that none is told by colour alone."""

    name: str
    ink: str
    height: float

    def drawn(self, left: float, width: float) -> Markup:
        return box(Area(left, (_BAR_HEIGHT - self.height) / 2, width, self.height), colour(self.ink))


_BANDS = (
    _Band(N_("right at first"), ink="good", height=16),
    _Band(N_("right after a hint"), ink="accent", height=10),
    _Band(N_("still wrong"), ink="bad", height=4),
    _Band(N_("not answered"), ink="line", height=1),
)
_PASSED = _Band("", ink="purple", height=13)


def overview(report: Report) -> Markup:
    """Who has done what, and what to go over again."""
    lessons = report.lessons
    columns: list[list[Content]] = [[_lesson_heading(each), *map(_brief, each.scores)] for each in lessons]
    columns.append([pgettext("played", "Games"), *(str(pupil.games_played) for pupil in report.pupils)])
    names: list[Content] = [_("Pupil"), *(isolated(pupil.name) for pupil in report.pupils)]
    across = ceil(len(columns) / ceil(len(columns) / _MOST_COLUMNS))
    tables = (zip(names, *columns[at : at + across], strict=True) for at in range(0, len(columns), across))
    hardest = report.hardest(HARDEST)
    has_questions = any(lesson.tallies for lesson in lessons)
    return join(
        _section(
            _("Who has done what"),
            _legend() if has_questions else None,
            (table(headings, rows) for headings, *rows in tables),
            paragraph(
                [_("Figures are first try → final."), " "] if has_questions else None,
                about_scores(report),
                kind="quiet",
            ),
        ),
        _section(_("Hardest questions"), _questions(hardest, len(report.pupils))) if hardest else None,
    )


def lesson_in_full(report: Report, lesson: LessonResults) -> Markup:
    headings = [_("Pupil"), _("Steps") if lesson.is_project else _("Answers")]
    headings += (heading for heading, _figure in score_figures(lesson, 0, ""))
    rows = ([isolated(pupil.name), *_in_full(lesson, at)] for at, pupil in enumerate(report.pupils))
    questions = _questions(lesson.tallies, len(report.pupils))
    return join(
        _section(_("Each step"), _steps(report, lesson.topic)) if lesson.is_project else None,
        _section(_("Each question"), _legend(), questions) if lesson.tallies else None,
        _section(_("Each pupil"), tag("div", table(headings, rows), class_="bp-figures")),
        _writings(report, lesson),
        _exercise_code(report, lesson.topic),
    )


def notes(report: Report) -> Markup:
    if not report.notes:
        return Markup()
    fitting = sum(length <= _NOTE_CHARACTERS_ON_SHOW for length in accumulate(map(len, report.notes))) or 1
    first, rest = report.notes[:fitting], report.notes[fitting:]
    more = (
        tag(
            "details",
            tag("summary", ngettext("{count:,} more note", "{count:,} more notes", len(rest))),
            _bullets(rest),
        )
        if rest
        else None
    )
    return tag("div", tag("h3", _("Worth knowing")), _bullets(first), more, class_="bp-note bp-remarks")


def _bullets(lines: Sequence[str]) -> Markup:
    return tag("ul", (tag("li", line) for line in lines))


def _writings(report: Report, lesson: LessonResults) -> Markup | None:
    def read_out(writings: Writings) -> Markup:
        question, given = writings.question, zip(report.pupils, writings.answers, strict=True)
        rows = (
            [isolated(pupil.name), [tag("div", isolated(line)) for line in answer.splitlines()]]
            for pupil, answer in given
            if answer
        )
        return join(
            paragraph(tag("strong", prose(worded(question).prompt))),
            paragraph(
                filled(_("Look for: {explanation}"), explanation=prose(worded(question).explain)),
                kind="quiet",
            )
            if worded(question).explain
            else None,
            tag("div", table([_("Pupil"), pgettext("marks", "Wrote")], rows), class_="bp-writings"),
        )

    about = paragraph(_("These are for you to read. They are in no score."), kind="quiet")
    return (
        _section(_("In their own words"), about, map(read_out, lesson.writings)) if lesson.writings else None
    )


def _exercise_code(report: Report, topic: Topic) -> Markup | None:
    pupils = [pupil for pupil in report.pupils if pupil.work.code.get(topic.folder)]
    if not pupils:
        return None
    about = _("Each is the last version that passed, or else the last that was checked. None is run here.")
    return _section(
        _("Exercise code"), paragraph(about, kind="quiet"), (_code_of(pupil, topic) for pupil in pupils)
    )


def _code_of(pupil: Pupil, topic: Topic) -> Markup:
    code = pupil.work.code[topic.folder]
    verdicts = {
        name: code_verdict(name, passed=code[name].passed) for name in topic.exercises if name in code
    }
    if not verdicts:
        return Markup()
    in_a_line = " · ".join(verdicts.values())
    summary = tag("summary", tag("strong", isolated(pupil.name)), " ", tag("span", in_a_line))
    listings = ([tag("p", verdict), listing(code[name].text)] for name, verdict in verdicts.items())
    return tag("details", summary, listings, class_="bp-code")


def code_verdict(name: str, *, passed: bool) -> str:
    return _("{exercise}: passed", exercise=name) if passed else _("{exercise}: not passed", exercise=name)


def listing(code: str) -> Markup:
    """Characters that could hide or reorder code are spelled out."""
    lines = code.replace("\r\n", "\n").expandtabs(4).split("\n")
    return tag("pre", tag("code", "\n".join(map(one_line, lines))))


def _section(title: str, *contents: Content) -> Markup:
    return tag("div", tag("h3", title), *contents, class_="bp-results")


def _lesson_heading(lesson: LessonResults) -> str:
    return (
        _("{lesson}, out of {marks}", lesson=lesson.topic.title, marks=lesson.out_of)
        if lesson.out_of
        else lesson.topic.title
    )


def _brief(score: Score) -> Markup:
    if not score.is_started:
        return tag("span", pgettext("marks", "not started"), class_="bp-quiet")
    if not (score.out_of or score.exercises_due):
        return tag("span", pgettext("marks", "started"), class_="bp-small")
    figures = (
        ngettext("{count:,} step passed", "{count:,} steps passed", score.exercises)
        if score.exercises_due
        else f"{score.first} → {score.final}"
    )
    return join(_score_bar(score, width=110), tag("div", figures, class_="bp-small"))


def _in_full(lesson: LessonResults, at: int) -> list[Content]:
    score, figures = lesson.scores[at], score_figures(lesson, at, _("{part} of {whole}"))
    if not score.is_started:
        return [_brief(score), *[""] * len(figures)]
    return [_score_bar(score, width=160), *(figure for _heading, figure in figures)]


def _steps(report: Report, topic: Topic) -> Markup:
    def how_it_went(step: str) -> Markup:
        passed = sum(step in pupil.work.exercises.get(topic.folder, ()) for pupil in report.pupils)
        figures = tag(
            "div", _("{passed} of {total} passed", passed=passed, total=len(report.pupils)), class_="bp-small"
        )
        return join(_passes_bar(passed, len(report.pupils), width=220), figures)

    return table(
        [_("Step"), _("The class")], ([tag("code", step), how_it_went(step)] for step in topic.exercises)
    )


def _score_bar(score: Score, *, width: float) -> Markup:
    if score.exercises_due:
        return _passes_bar(score.exercises, score.exercises_due, width=width)
    return _bar(score, score.out_of, width=width) if score.out_of else Markup()


def _passes_bar(passed: int, total: int, *, width: float) -> Markup:
    done = width * passed / total
    shapes = _PASSED.drawn(0, done), _BANDS[-1].drawn(done, width - done)
    return picture(
        Area(0, 0, width, _BAR_HEIGHT), _("{passed} of {total} passed", passed=passed, total=total), shapes
    )


def _questions(tallies: Sequence[QuestionTally], pupils: int) -> Markup:
    rows = ([_asked(tally), _how_it_went(tally, pupils), _mistakes(tally)] for tally in tallies)
    return tag(
        "div", table([_("Question"), _("The class"), _("Commonest wrong answers")], rows), class_="bp-tallies"
    )


def _asked(tally: QuestionTally) -> Markup:
    question, title = tally.question, tally.topic.title
    answer = plain(right_answer(question))
    if question.role == "exit":
        about = _("{lesson}, exit ticket. Answer: {answer}", lesson=title, answer=answer)
    elif question.extra:
        about = _("{lesson}, extra. Answer: {answer}", lesson=title, answer=answer)
    else:
        about = _("{lesson}, check. Answer: {answer}", lesson=title, answer=answer)
    return join(tag("div", prose(worded(question).prompt)), tag("div", about, class_="bp-small bp-quiet"))


def _how_it_went(tally: QuestionTally, pupils: int) -> Markup:
    if tally.answered:
        figures = _(
            "{first} of {answered} right at first, {final} in the end",
            first=tally.first,
            answered=tally.answered,
            final=tally.final,
        )
    else:
        figures = _("No answers")
    return join(_bar(tally, pupils, width=220), tag("div", figures, class_="bp-small"))


def _mistakes(tally: QuestionTally) -> Content:
    common = tally.mistakes[:COMMONEST]
    return [
        tag("div", tag("strong", ngettext("{count} said:", "{count} said:", count), " "), isolated(answer))
        for answer, count in common
    ]


def _bar(result: Score | QuestionTally, total: int, *, width: float) -> Markup:
    # A changed question can make a first try right and the last one wrong.
    at_first = min(result.first, result.final)
    later, wrong, missing = result.final - at_first, result.answered - result.final, total - result.answered
    shapes, left = [], 0.0
    for band, count in zip(_BANDS, (at_first, later, wrong, missing), strict=True):
        if count:
            shapes.append(band.drawn(left, width * count / total))
            left += width * count / total
    name = _(
        "{first} right at first, {later} right after a hint, {wrong} still wrong, {missing} not answered",
        first=at_first,
        later=later,
        wrong=wrong,
        missing=missing,
    )
    return picture(Area(0, 0, width, _BAR_HEIGHT), name, shapes)


def _legend() -> Markup:
    keys = (
        tag(
            "span",
            picture(Area(0, 0, 22, _BAR_HEIGHT), pgettext("chart", "Key"), band.drawn(0, 22)),
            _(band.name),
        )
        for band in _BANDS
    )
    return tag("div", keys, class_="bp-legend")
