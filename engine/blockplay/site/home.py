"""The home screen: one next step, and the games and lessons as pictures."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from blockplay.base.places import Workspace
from blockplay.base.text import isolated
from blockplay.course.marking.scores import Score, next_topic, score
from blockplay.course.progress.saving import progress_in
from blockplay.course.progress.tries import Record
from blockplay.course.progress.work import Work
from blockplay.course.questions.judging import counts_as_right
from blockplay.course.questions.loading import questions_or_the_kits
from blockplay.course.questions.outline import Outline, lesson_calls, outline
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.site.parts import GAME_PREFIX, Cell, Notebook, Part, notebooks
from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.topics.catalogue import TOPICS, cover_of


def home(workspace: Workspace | None) -> Markup:
    """With no workspace, a newcomer's. Whatever depends on the work has the class "personal"."""
    work = progress_in(workspace).work if workspace else Work()
    questions = {topic: _questions(topic, work, workspace) for topic in TOPICS}
    scores = {topic: score(work, topic, questions[topic]) for topic in TOPICS}
    upcoming = next_topic(scores)
    games = [each for each in notebooks() if each.name.startswith(GAME_PREFIX)]
    if upcoming:
        step = _step_into(upcoming, questions[upcoming], work)
    else:
        step = _next_step(games[0].name, "Every lesson is done. Well done!", "Play a game")
    lessons = [_lesson(topic, scores[topic], is_next=topic == upcoming) for topic in TOPICS]
    return tag(
        "div",
        tag("div", _welcome(work), step, class_="welcome"),
        _shelf("Play", "games", [_game(each) for each in games]),
        _shelf("Learn", "lessons", lessons),
        class_="home",
    )


def finished_parts(notebook: Notebook, workspace: Workspace) -> list[str]:
    """The addresses of the parts in which each guess is made, and each question is right."""
    topic = next((topic for topic in TOPICS if topic.folder == notebook.name), None)
    if topic is None:
        return []
    work = progress_in(workspace).work
    return [part.address for part in _finished(notebook, topic, _questions(topic, work, workspace), work)]


def _finished(notebook: Notebook, topic: Topic, questions: Sequence[Question], work: Work) -> Iterator[Part]:
    """A part of the main path that is only read leaves no trace, so it goes with the questions after it."""
    plan = outline(topic, questions)
    only_read: list[Part] = []
    for part in notebook.parts:
        is_main = part.kind == "main"
        if asked := [each for each in _asked_in(part, plan) if not (is_main and each.extra)]:
            if all(_is_done(each, work.record(topic, each)) for each in asked):
                yield from [*only_read, part]
            only_read = []
        elif is_main:
            only_read.append(part)


def _is_done(question: Question, record: Record | None) -> bool:
    return record is not None and (not question.is_scored or counts_as_right(question, record.latest))


def _questions(topic: Topic, work: Work, workspace: Workspace | None) -> Sequence[Question]:
    """Reading them is slow, and tells nothing of a lesson that is not started."""
    return questions_or_the_kits(topic, workspace)[0] if workspace and topic.folder in work.started else ()


def _asked_in(part: Part, plan: Outline) -> list[Question]:
    code = "\n".join(each.source for each in part.blocks if isinstance(each, Cell))
    asked = plan.at_the_end() if "lesson.exit_ticket()" in code else []
    for method, name in lesson_calls(code):
        asked += plan.asked(name) if method == "ask" else plan.before_lab(name) + plan.after_lab(name)
    return asked


def _welcome(work: Work) -> Markup:
    if work.name:
        greeting = f"Hello, {isolated(work.name)}!"
    else:
        greeting = "Welcome back!" if work.started else "Welcome!"
    return tag(
        "div",
        tag("p", greeting, class_="greeting personal"),
        tag("h1", "How does Bitcoin work?"),
        tag("p", "Play two games, then look inside them. Guess, try, and see what happens."),
    )


def _step_into(topic: Topic, questions: Sequence[Question], work: Work) -> Markup:
    lesson = f"Lesson {topic.number}: {topic.title}"
    if topic.folder not in work.started:
        return _next_step(topic.folder, lesson, "Start the next lesson" if work.started else "Start here")
    notebook = next(each for each in notebooks() if each.name == topic.folder)
    finished = list(_finished(notebook, topic, questions, work))
    part = next((each for each in notebook.parts if each not in finished), notebook.parts[0])
    return _next_step(part.address, f"Go on with lesson {topic.number}", part.title)


def _next_step(address: str, above: str, words: str) -> Markup:
    said = tag("span", tag("small", above), " ", tag("strong", words))
    return tag("a", said, href=f"#{address}", class_="next-step personal")


def _shelf(heading: str, style: str, tiles: Sequence[Markup]) -> Markup:
    return tag("section", tag("h2", heading), tag("ul", (tag("li", each) for each in tiles)), class_=style)


def _game(notebook: Notebook) -> Markup:
    cover = import_module(f"blockplay.tables.{notebook.name.removeprefix(GAME_PREFIX)}.pictures.cover")
    return _tile(notebook.name, cover.COVER, notebook.title, cover.INVITATION)


def _lesson(topic: Topic, score: Score, *, is_next: bool) -> Markup:
    badge = bar = None
    if score.is_finished and score.final < score.out_of:
        badge = tag("span", f"{score.out_of - score.final} to try again", class_="badge personal")
    elif score.is_finished:
        badge = tag("span", "✓ Done", class_="badge done personal")
    elif is_next:
        badge = tag("span", "Next", class_="badge personal")
    if score.is_started:
        said = f"{score.answered} of {score.out_of} answered"
        bar = tag("progress", value=score.answered, max=score.out_of or 1, aria_label=said, class_="personal")
    title = [tag("span", topic.number, class_="number"), " ", topic.title]
    return _tile(topic.folder, cover_of(topic), title, topic.leading_question, badge, bar)


def _tile(address: str, cover: Markup, title: Content, line: str, *progress: Content) -> Markup:
    return tag(
        "a",
        tag("div", cover, class_="cover", aria_hidden="true"),
        tag("div", tag("h3", title), tag("p", line), progress, class_="caption"),
        href=f"#{address}",
        class_="tile",
    )
