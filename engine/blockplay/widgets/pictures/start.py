"""The start page: the lessons, and how far the learner is in each."""

from collections.abc import Mapping

from blockplay.base.text import counted, isolated
from blockplay.course.marking.scores import Score, next_topic
from blockplay.course.topic import Topic
from blockplay.toolkit.markup import Markup, join, paragraph, tag


def journey(name: str, scores: Mapping[Topic, Score]) -> Markup:
    upcoming = next_topic(scores)
    finished = sum(score.is_finished for score in scores.values())
    greeting = f"Hello, {isolated(name)}! " if name else None
    advice = _advice(upcoming, scores)
    tiles = (_tile(topic, score, is_next=topic == upcoming) for topic, score in scores.items())
    return join(
        paragraph(greeting, f"{finished} of {len(scores)} lessons done. ", advice, kind="big"),
        tag("div", tiles, class_="bp-journey"),
    )


def _advice(upcoming: Topic | None, scores: Mapping[Topic, Score]) -> Markup:
    if upcoming is None:
        return join("You have been through every lesson. Well done!")
    lesson = _link(upcoming, f"lesson {upcoming.number}, {upcoming.title}")
    if scores[upcoming].is_started:
        return join("Go on with ", lesson, ".")
    return join("Next comes ", lesson, ".")


def _tile(topic: Topic, score: Score, *, is_next: bool) -> Markup:
    if score.is_finished:
        state, style = "✓ Done", "bp-card bp-tile bp-finished"
    elif is_next:
        state, style = "➜ Next", "bp-card bp-tile bp-next"
    else:
        state, style = "Started" if score.is_started else "", "bp-card bp-tile"
    return tag(
        "div",
        tag("div", tag("h3", _link(topic, f"{topic.number} {topic.title}")), tag("strong", state)),
        paragraph(topic.leading_question),
        tag("progress", value=score.answered, max=score.out_of or 1, aria_label=f"{topic.title}: answered"),
        tag("div", _figures(score), class_="bp-small bp-quiet"),
        class_=style,
    )


def _figures(score: Score) -> str:
    if not score.is_started:
        return "Not started"
    if not score.exercises:
        return f"{score.answered} of {score.out_of} answered, {score.final} right"
    exercises = counted(score.exercises, "exercise")
    return f"{score.answered} of {score.out_of} answered, {score.final} right, {exercises} passed"


def _link(topic: Topic, text: str) -> Markup:
    return tag("a", text, href=topic.notebook.name)
