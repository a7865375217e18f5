"""The report, and the marks for a gradebook. Both are read afresh from the pupils' folders."""

import asyncio

from blockplay.base.language import _, pgettext
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.teacher.frame import Visit, choice, link, print_button
from blockplay.course.report.gradebook import gradebook_csv, on_percentages
from blockplay.course.report.results import Report, class_report
from blockplay.course.report.roll_call import RollCall
from blockplay.games import GAMES
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.topics.catalogue import TOPICS
from blockplay.widgets.pictures import report as pictures


async def marks(visit: Visit) -> Content:
    return await asyncio.to_thread(_drawn, visit.laptop, visit.query.get("lesson", ""))


def marks_csv(laptop: Laptop, lesson: str) -> str:
    """Of one lesson, or with none named, of all that anyone has started."""
    report = _report(laptop)
    lessons = [each for each in report.lessons if lesson in ("", each.topic.folder)]
    return gradebook_csv(report._replace(lessons=lessons), laptop.room.register.class_list)


def _report(laptop: Laptop) -> Report:
    if not laptop.room.pupils:
        return Report([], [], [])
    return class_report(laptop.room.folder, GAMES, TOPICS, laptop.workspace)


def _drawn(laptop: Laptop, wanted: str) -> Markup:
    report, is_in_doubt = _report(laptop), False
    if class_list := laptop.room.register.class_list:
        roll_call = RollCall(report, class_list)
        report, is_in_doubt = roll_call.report(_("Say who is who under Pupils.")), roll_call.doubt is not None
    else:
        report = report._replace(notes=[*on_percentages(report), *report.notes])
    shown = next((each for each in report.lessons if each.topic.folder == wanted), None)
    pages = (
        choice(
            each.topic.tab,
            link("marks", lesson=each.topic.folder),
            is_current=each is shown,
        )
        for each in report.lessons
    )
    doubt = paragraph(
        _("A name is still in doubt, so its marks would lack the e-mail or id."),
        " ",
        tag("a", _("Say who is who first."), href="pupils"),
        kind="bad",
    )
    tools = [
        tag("a", _("Mark again"), href=link("marks", lesson=wanted), class_="button"),
        print_button(),
        tag(
            "a",
            _("Download {lesson} as marks.csv", lesson=shown.topic.called)
            if shown
            else _("Download marks.csv"),
            href=link("marks.csv", lesson=shown.topic.folder) if shown else "marks.csv",
            class_="button" if is_in_doubt else "button main",
        ),
    ]
    results = [
        tag(
            "nav",
            choice(pgettext("marks", "All lessons"), "marks", is_current=not shown),
            pages,
            class_="chips",
            aria_label=_("Lessons"),
        ),
        tag("h2", shown.topic.title if shown else pgettext("marks", "All lessons"), class_="unseen"),
        pictures.notes(report),
        pictures.lesson_in_full(report, shown) if shown else pictures.overview(report),
    ]
    return join(
        doubt if is_in_doubt else None,
        tag("div", tag("h1", pgettext("teacher's tab", "Marks")), tools, class_="tools heading"),
        tag("div", results, class_="report") if report.pupils else paragraph(_("Nobody has joined yet.")),
    )
