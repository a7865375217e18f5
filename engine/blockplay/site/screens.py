"""The page's screens, as templates: home, who is here, and one for each part of each notebook."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from blockplay.base.language import _, pgettext
from blockplay.base.places import GAME_PREFIX, SAVED_WORK
from blockplay.course.parts import Cell, Notebook, Part, Text, notebook_of
from blockplay.course.progress.cells import CODE_FOLDER, cell_key
from blockplay.course.topic import Topic
from blockplay.site.home import home
from blockplay.site.text import about, html_of
from blockplay.toolkit.journey import journey_picture
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.topics.catalogue import cover_of, notebooks

WHO, SOMEONE_ELSE = "me", "me/someone-else"


def screens(topics: Sequence[Topic]) -> Markup:
    lessons = {topic.folder: topic for topic in topics}
    following = dict(pairwise(topic for topic in topics if topic.kind in ("lesson", "test")))
    return join(
        _screen("", "", _home(topics), notebook=""),
        _screen(WHO, _("My work"), _who()),
        _screen(SOMEONE_ELSE, _("Someone else"), _who(data_someone_else="")),
        (
            _screen(part.address, _title(each, part), shown, notebook=each.name)
            for each in notebooks(topics)
            for topic in [lessons.get(each.name)]
            for part in each.parts
            for shown in [_part(topic, part, following.get(topic)) if topic else _whole(each)]
        ),
    )


def code_box() -> Markup:
    def button(name: str, *label: Content) -> Markup:
        return tag("button", label, type="button", class_=f"button {name}")

    versions = tag(
        "span",
        button("to-own", _("Bring my code back")),
        button("to-first", _("Start again")),
        class_="versions",
    )
    keys = tag("span", _("Shift and Enter runs it. Esc and then Tab leaves it."), class_="keys")
    return tag(
        "div",
        tag("div", class_="editor", data_label=_("Python code"), data_deleted=_("Selection deleted")),
        tag(
            "div",
            button("run", _("▶ Run")),
            button("stop", _("■ Stop")),
            keys,
            versions,
            class_="tools",
        ),
        tag("div", class_="output", role="log"),
        tag(
            "p",
            _("Stopped. Your code is kept. Does a loop never end, or a function call itself for ever?"),
            class_="stopped",
        ),
        tag("p", _("A box further up did not run to its end. Mend that one first."), class_="fault-above"),
        class_="box",
    )


def _screen(address: str, title: str, shown: Markup, notebook: str | None = None) -> Markup:
    whole_title = f"{title} · blockplay" if title else "blockplay"
    return tag("template", shown, data_address=address, data_notebook=notebook, data_title=whole_title)


def _home(topics: Sequence[Topic]) -> Markup:
    return tag("div", tag("div", home(None, topics), class_="home-now"), _forgetting(), about())


def _who(**attributes: str) -> Markup:
    return tag("div", _live(), _onward(_link("", _("← Home"))), class_="screen", **attributes)


def _forgetting() -> Markup:
    words = _("Learning on your own? Browsers can forget, so <a>save your work as a file</a> now and then.")
    before, _opening, rest = words.partition("<a>")
    linked, _closing, after = rest.partition("</a>")
    return tag("p", before, tag("a", linked, href=f"#{WHO}") if linked else None, after, class_="forgetting")


def _title(notebook: Notebook, part: Part) -> str:
    return " · ".join(dict.fromkeys([part.title, notebook.title]))


def _whole(notebook: Notebook) -> Markup:
    """A game, or something to read, whose text has its heading."""
    [part], is_game = notebook.parts, notebook.name.startswith(GAME_PREFIX)
    return tag(
        "div",
        tag("h1", notebook.title, class_="unseen") if is_game else None,
        _blocks(notebook, part.blocks),
        _onward(_link("", _("← Home"))),
        class_="screen game" if is_game else "screen reading",
    )


def _part(topic: Topic, part: Part, next_lesson: Topic | None) -> Markup:
    lesson, path = notebook_of(topic), _main_path(topic)
    is_first, has_code = part == lesson.parts[0], part.kind == "code"
    opening = [block for block in lesson.opening if is_first and isinstance(block, Text)]
    journey = tag("div", journey_picture(topic.steps), class_="journey") if topic.steps else None
    ends_the_path = topic.kind != "project" and part in path[-1:]
    more_code = tag("div", tag("h3", _("More of your code")), class_="more-code") if has_code else None
    return tag(
        "div",
        tag("div", tag("h1", lesson.title), _steps(lesson, part, path), class_="where"),
        _beside_cover(topic, "opening", _blocks(lesson, opening), journey) if opening else None,
        tag("p", _place(part, path), class_="place") if len(lesson.parts) > 1 else None,
        tag("h2", part.title.removeprefix(_("Extra: {title}", title=""))),
        _blocks(lesson, part.blocks),
        more_code,
        _well_done(topic) if ends_the_path else None,
        _onward(*_ways_on(topic, part, next_lesson)),
        class_="screen",
        data_code=f"{SAVED_WORK}/{CODE_FOLDER}/{lesson.name}" if has_code else None,
    )


def _well_done(topic: Topic) -> Markup:
    """The stylesheet shows it once every part of the main path is finished."""
    cheer = tag("h2", _("{lesson} is done. Well done!", lesson=topic.called if topic.own else topic.label))
    return _beside_cover(topic, "well-done", cheer, _forgetting())


def _beside_cover(topic: Topic, style: str, *words: Content) -> Markup:
    cover = tag("div", cover_of(topic), aria_hidden="true")
    return tag("div", cover, tag("div", words), class_=f"with-cover {style}")


def _blocks(notebook: Notebook, blocks: Sequence[Text | Cell]) -> Iterator[Markup]:
    for block in blocks:
        if isinstance(block, Text):
            yield tag("div", html_of(block, notebook), class_="text")
        elif block.is_editable:
            yield tag("div", tag("pre", block.source), data_file=f"{cell_key(block.source)}.py")
        else:
            yield _live(block.source)


def _live(source: str | None = None) -> Markup:
    return tag("div", class_="live", data_source=source, aria_busy="true")


def _main_path(topic: Topic) -> list[Part]:
    """In a project, the code is no extra."""
    kinds = ("main", "code") if topic.kind == "project" else ("main",)
    return [part for part in notebook_of(topic).parts if part.kind in kinds]


def _place(part: Part, path: list[Part]) -> str:
    if part in path:
        return _("Part {number} of {total}", number=path.index(part) + 1, total=len(path))
    return _("Extra, if you have time") if part.kind == "extra" else _("Extra, if you know some Python")


def _steps(lesson: Notebook, shown: Part, path: list[Part]) -> Markup:
    numbers = {part: str(number) for number, part in enumerate(path, 1)}
    steps = (
        tag(
            "a",
            numbers.get(part) or ("★" if part.kind == "extra" else "</>"),
            tag(
                "span",
                f" {part.title}",
                tag("span", f", {pgettext('a part of a lesson', 'done')}", class_="if-finished"),
                class_="unseen",
            ),
            href=f"#{part.address}",
            title=part.title,
            class_="main" if part in path else part.kind,
            aria_current="step" if part == shown else None,
        )
        for part in lesson.parts
    )
    return tag("nav", steps, class_="steps", aria_label=_("The parts of this lesson"))


def _ways_on(topic: Topic, part: Part, next_lesson: Topic | None) -> Iterator[Markup]:
    """The big button follows the main path. Extras are offered beside it."""
    lesson = notebook_of(topic)
    place = lesson.parts.index(part)
    # Not "Back" and "Next", which are buttons in the labs.
    yield _link(lesson.parts[place - 1].address, _("← Part before")) if place else _link("", _("← Home"))
    for after in lesson.parts[place + 1 :]:
        if after in _main_path(topic):
            yield _link(after.address, _("Go on: {title} →", title=after.title), "next")
            return
        if after == lesson.parts[place + 1]:
            yield _link(after.address, after.title)
    if next_lesson:
        title = next_lesson.title
        label = (
            _("Next lesson: {title} →", title=title)
            if next_lesson.kind == "lesson"
            else _("Next: {title} →", title=title)
        )
        yield _link(next_lesson.folder, label, "next")
    else:
        yield _link("", _("See how far you have come →"), "next")


def _link(address: str, label: str, style: str = "") -> Markup:
    return tag("a", label, href=f"#{address}", class_=f"button {style}".strip())


def _onward(*links: Markup) -> Markup:
    return tag("nav", links, class_="onward", aria_label=_("Where next"))
