"""A class's results for a terminal."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from blockplay.base.language import _, ngettext, pgettext, with_places
from blockplay.base.text import isolated, one_line
from blockplay.course.questions.question import plain
from blockplay.course.questions.wording import worded
from blockplay.course.report.pupils import Pupil
from blockplay.course.report.results import LessonResults, QuestionTally, Report, Rerun

HARDEST = 5
COMMONEST = 3
_LONGEST_LINE = 2_000


def as_text(report: Report) -> str:
    return "\n".join(_lines(report)) + "\n"


def about_scores(report: Report) -> str:
    on_questions = _("Scores cover each lesson's main path and exit ticket. Guesses are not scored.")
    if not report.code_was_run:
        return " ".join(
            [on_questions, _("Exercises were checked on the pupil's computer, and not again here.")]
        )
    on_exercises = _(
        "Exercises were checked on the pupil's computer, and their code was run again here, "
        'on new inputs too. Only "Passed again" shows that second check.'
    )
    return f"{on_questions} {on_exercises}"


def class_size(report: Report) -> str:
    return ngettext("{count:,} pupil.", "{count:,} pupils.", len(report.pupils))


def score_figures(lesson: LessonResults, at: int, share: str) -> list[tuple[str, str]]:
    """One pupil's, each after its heading. `share` is how to write a {part} of a {whole}."""
    score, exercises = lesson.scores[at], len(lesson.topic.exercises)

    def out_of(whole: int, part: int) -> str:
        return with_places(share, {"part": part, "whole": whole}) if whole else "-"

    if lesson.is_project:
        figures = [(_("Steps passed"), out_of(exercises, score.exercises))]
    else:
        figures = [
            (pgettext("marks", "Answered"), out_of(score.out_of, score.answered)),
            (pgettext("marks", "First try"), out_of(score.out_of, score.first)),
            (pgettext("marks", "Final"), out_of(score.out_of, score.final)),
            (pgettext("marks", "Extras"), str(score.extras)),
            (_("Exercises"), out_of(exercises, score.exercises)),
            (_("Exit ticket, first try"), str(score.exit_ticket)),
        ]
    if lesson.reruns:
        figures.append((_("Passed again"), out_of(exercises, lesson.passed_again(at))))
    return figures


def failures_in(reruns: Mapping[str, Rerun]) -> Iterator[str]:
    """Lines that are safe on a terminal. All but the first of each failure are indented."""
    for name, rerun in reruns.items():
        if not rerun.passed:
            said = _("{exercise}, recorded as passed", exercise=name) if rerun.was_recorded else name
            first, *rest = (one_line(line.strip()[:_LONGEST_LINE]) for line in rerun.reason.split("\n"))
            yield f"{said}: {first}"
            yield from (f"  {isolated(line)}" for line in rest)


def _lines(report: Report) -> Iterator[str]:
    yield f"{class_size(report)} {about_scores(report)}"
    for lesson in report.lessons:
        yield from _lesson(lesson, report.pupils)
    if games := [(each.name, each.games_played, each.games_finished) for each in report.pupils]:
        yield "\n" + pgettext("played", "Games")
        yield from _table([(_("Pupil"), pgettext("games", "Played"), pgettext("games", "Finished")), *games])
    if hardest := report.hardest(HARDEST):
        yield "\n" + _("Hardest questions")
        for tally in hardest:
            yield from _question(tally)
    if report.notes:
        yield "\n" + _("Notes")
        yield from (f"  - {note}" for note in report.notes)


def _lesson(lesson: LessonResults, pupils: list[Pupil]) -> Iterator[str]:
    finished = sum(lesson.trusted(at).is_finished for at in range(len(pupils)))
    yield "\n" + _(
        "{lesson}: {finished} of {pupils} finished",
        lesson=lesson.topic.heading.replace(": ", ", ", 1),
        finished=finished,
        pupils=len(pupils),
    )
    rows = [[_("Pupil"), *(heading for heading, _figure in score_figures(lesson, 0, ""))]]
    for at, pupil in enumerate(pupils):
        figures = (figure for _heading, figure in score_figures(lesson, at, "{part}/{whole}"))
        rows.append([pupil.name, *(each if lesson.scores[at].is_started else "-" for each in figures)])
    yield from _table(rows)
    for pupil, reruns in zip(pupils, lesson.reruns, strict=False):
        if failures := list(failures_in(reruns)):
            yield "\n  " + _("Not passed again, in the work of {name}", name=isolated(pupil.name))
            yield from (f"    {line}" for line in failures)
    for question, answers in lesson.writings:
        yield "\n  " + _(
            "In their own words, not scored: {question}", question=one_line(plain(worded(question).prompt))
        )
        for pupil, answer in zip(pupils, answers, strict=True):
            if answer:
                yield f"    {isolated(pupil.name)}: {isolated(' '.join(answer.split()))}"


def _question(tally: QuestionTally) -> Iterator[str]:
    yield f"  {tally.topic.label}: {one_line(plain(worded(tally.question).prompt))}"
    yield "    " + _(
        "Of {answered} who answered, {first} had it at first and {final} in the end.",
        answered=tally.answered,
        first=tally.first,
        final=tally.final,
    )
    for answer, count in tally.mistakes[:COMMONEST]:
        yield "    " + ngettext(
            "{count:,} pupil said: {answer}",
            "{count:,} pupils said: {answer}",
            count,
            answer=isolated(answer),
        )


def _table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    texts = [[isolated(str(cell)) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        padded = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        yield f"  {'  '.join(padded)}".rstrip()


def _width(text: str) -> int:
    """In a terminal's columns, of which an emoji or a Chinese character takes two."""
    drawn = [character for character in text if unicodedata.category(character) not in ("Mn", "Cf")]
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in drawn)
