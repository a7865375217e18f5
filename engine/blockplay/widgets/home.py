"""JupyterLab's start page and the page's home: one next step, and the games and lessons as pictures.

It imports no widget, so that the page can show it before it has loaded any.
"""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from blockplay.base.language import _, ngettext, pgettext, spoken
from blockplay.base.places import game_notebooks, reading_notebooks
from blockplay.base.prose import translated
from blockplay.base.reading import read_json
from blockplay.base.text import isolated
from blockplay.course.marking.scores import Score, next_topic
from blockplay.course.progress.work import Work
from blockplay.course.topic import Topic
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.topics.catalogue import cover_of


class Place(NamedTuple):
    """A notebook, or a part of one."""

    name: str
    title: str


def home_picture(
    work: Work,
    scores: Mapping[Topic, Score],
    link: Callable[[str], str],
    left_off: Callable[[Topic], Place] = lambda topic: Place(topic.folder, topic.title),
    chosen: Topic | None = None,
) -> Markup:
    """`link` gives a place's address from its name. In a class, the teacher may have `chosen` the lesson.

    Whatever depends on the work has the class "personal".
    """
    upcoming = chosen or next_topic(scores)
    if chosen:
        above, place = _("Your class is on {lesson}", lesson=chosen.called), left_off(chosen)
    else:
        above, place = _next_step(upcoming, scores, left_off)
    said = tag("span", tag("small", above), " ", tag("strong", place.title))
    step = tag("a", said, href=link(place.name), class_="next-step personal")
    games = []
    for name, path in game_notebooks().items():
        cover = import_module(f"blockplay.tables.{name}.pictures.cover")
        games.append(_tile(link(path.stem), cover.COVER(), _title(path), _(cover.INVITATION)))
    tiles = {
        each: _lesson(link(each.folder), each, scores[each], is_next=each == upcoming) for each in scores
    }
    lessons = {topic: tile for topic, tile in tiles.items() if topic.kind in ("lesson", "test")}
    projects = [tile for topic, tile in tiles.items() if topic.kind == "project"]
    own = [tile for topic, tile in tiles.items() if topic.own]
    finished = sum(scores[topic].is_finished for topic in lessons)
    so_far = ngettext(
        "{count} of {total} finished", "{count} of {total} finished", finished, total=len(lessons)
    )
    tally = tag("small", so_far, class_="personal") if finished else None
    build = [pgettext("shelf", "Build"), " ", tag("small", _("A week each, in Python"))]
    readings = (tag("a", _title(path), href=link(path.stem)) for path in reading_notebooks())
    return tag(
        "div",
        tag("div", _welcome(work), step, class_="welcome"),
        _shelf(_("From your teacher"), "games", own) if own else None,
        _shelf(pgettext("shelf", "Play"), "games", games),
        _shelf([pgettext("shelf", "Learn"), " ", tally], "lessons", lessons.values()),
        _shelf(build, "lessons", projects) if projects else None,
        _shelf(pgettext("shelf", "Read"), "readings", readings),
        paragraph(spoken().note, kind="quiet") if spoken().note else None,
        class_="home",
    )


def _title(notebook: Path) -> str:
    return translated(read_json(notebook)["metadata"]["title"])


def _welcome(work: Work) -> Markup:
    if work.name:
        greeting = _("Hello, {name}!", name=isolated(work.name))
    else:
        greeting = _("Welcome back!") if work.started else _("Welcome!")
    return tag(
        "div",
        tag("p", greeting, class_="greeting personal"),
        tag("h1", _("How does Bitcoin work?")),
        tag("p", _("Follow one payment with no bank. Guess, try, play, and see what happens.")),
    )


def _next_step(
    topic: Topic | None, scores: Mapping[Topic, Score], left_off: Callable[[Topic], Place]
) -> tuple[str, Place]:
    if topic is None:
        game = Place(min(game_notebooks().values()).stem, _("Play a game"))
        return _("Every lesson is done. Well done!"), game
    if scores[topic].is_finished:
        return _("Try again in {lesson}", lesson=topic.called), left_off(topic)
    if scores[topic].is_started:
        return _("Go on with {lesson}", lesson=topic.called), left_off(topic)
    is_new = not any(score.is_started for score in scores.values())
    words = _("Start the test") if topic.kind == "test" else _("Start the next lesson")
    return topic.heading, Place(topic.folder, _("Start here") if is_new else words)


def _shelf(heading: Content, style: str, tiles: Iterable[Markup]) -> Markup:
    return tag("section", tag("h2", heading), tag("ul", (tag("li", each) for each in tiles)), class_=style)


def _lesson(address: str, topic: Topic, score: Score, *, is_next: bool) -> Markup:
    badge = None
    if score.is_understood:
        badge = tag("span", pgettext("lesson", "✓ Done"), class_="badge done personal")
    elif score.is_finished:
        again = ngettext("{count} to try again", "{count} to try again", score.out_of - score.final)
        badge = tag("span", again, class_="badge again personal")
    elif is_next:
        badge = tag("span", pgettext("lesson", "Next"), class_="badge personal")
    number = [tag("span", topic.number, class_="number"), " "] if topic.kind == "lesson" else None
    progress = _progress(score) if score.is_started else None
    return _tile(address, cover_of(topic), [number, topic.title], topic.leading_question, badge, progress)


def _progress(score: Score) -> Markup:
    """The bar is green for what is right, and gold for what is answered but wrong."""
    if score.exercises_due:
        passed = _("{passed} of {total} steps passed", passed=score.exercises, total=score.exercises_due)
        bar = tag(
            "progress", value=score.exercises, max=score.exercises_due, aria_label=passed, class_="personal"
        )
        return join(bar, tag("small", passed, class_="personal"))
    out_of = score.out_of or 1
    bar = tag(
        "progress",
        value=score.final,
        max=out_of,
        style=f"--answered:{score.answered / out_of:.0%}",
        aria_label=_("{answered} of {total} answered", answered=score.answered, total=score.out_of),
        class_="personal",
    )
    right = (
        _("{right} of {total} right", right=score.final, total=score.out_of)
        if score.answered
        else pgettext("lesson", "Started")
    )
    passed = ngettext("{count:,} exercise passed", "{count:,} exercises passed", score.exercises)
    lines = [right, passed] if score.exercises else [right]
    return join(bar, (tag("small", line, class_="personal") for line in lines))


def _tile(address: str, cover: Markup, title: Content, line: str, *progress: Content) -> Markup:
    return tag(
        "a",
        tag("div", cover, class_="cover", aria_hidden="true"),
        tag("div", tag("h3", title), tag("p", line), progress, class_="caption"),
        href=address,
        class_="tile",
    )
