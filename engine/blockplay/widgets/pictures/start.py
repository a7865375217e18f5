"""The start page: the lessons, and how far the learner is in each."""

from collections.abc import Mapping

from blockplay.base.text import counted, isolated
from blockplay.course.marking.scores import Score, next_topic
from blockplay.course.topic import Topic
from blockplay.toolkit.markup import Markup, join, paragraph, tag


def journey(name: str, scores: Mapping[Topic, Score]) -> Markup:
    upcoming = next_topic(scores)
    finished = sum(score.is_finished for score in scores.values())
    greeting = f"Hello, {isolated(name)}! " if name else ""
    if upcoming is None:
        advice = join("You have been through every lesson. Well done!")
    else:
        verb = "Go on with" if scores[upcoming].is_started else "Next comes"
        advice = join(f"{verb} ", _link(upcoming, f"lesson {upcoming.number}, {upcoming.title}"), ".")
    tiles = (_tile(topic, score, topic == upcoming) for topic, score in scores.items())
    return join(
        paragraph(greeting, f"{finished} of {len(scores)} lessons done. ", advice, kind="big"),
        tag("div", tiles, class_="bp-journey"),
    )


def _tile(topic: Topic, score: Score, is_next: bool) -> Markup:
    state = "✓ Done" if score.is_finished else "➜ Next" if is_next else "Started" if score.is_started else ""
    figures = f"{score.answered} of {score.out_of} answered, {score.final} right"
    if score.exercises:
        figures += f", {counted(score.exercises, 'exercise')} passed"
    return tag(
        "div",
        tag("div", tag("h3", _link(topic, f"{topic.number} {topic.title}")), tag("strong", state)),
        paragraph(topic.leading_question),
        tag("progress", value=score.answered, max=score.out_of or 1, aria_label=f"{topic.title}: answered"),
        tag("div", figures if score.is_started else "Not started", class_="bp-small bp-quiet"),
        class_="bp-card bp-tile" + " bp-next" * is_next + " bp-finished" * score.is_finished,
    )


def _link(topic: Topic, text: str) -> Markup:
    return tag("a", text, href=topic.notebook.name)
