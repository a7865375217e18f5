"""The teacher's page in the teacher's language, whatever the pupils speak."""

from urllib.parse import urldefrag, urljoin

import pytest

from blockplay.base.language import ENGLISH, speaking
from blockplay.course.questions.judging import given_now
from blockplay.course.questions.wording import worded
from blockplay.network.practice import LEARNER
from blockplay.topics.catalogue import TOPICS
from support.busy_class import LESSON, PROJECT, every_view, teachers_page
from support.made_up import CODE, made_up_language, untranslated

pytestmark = pytest.mark.slow


@pytest.fixture
def page_in(tmp_path, workspace):
    pytest.importorskip("mistune")
    pytest.importorskip("segno")
    return lambda language: teachers_page(tmp_path / "class", workspace, language)


def test_no_view_has_an_english_word(page_in):
    with page_in(made_up_language()) as page:
        names = {*LESSON.exercises, *PROJECT.exercises, LEARNER}  # The last stands for a pupil here.
        english = {name: untranslated(html, names) for name, html in every_view(page)}
        assert page.view("live").find("html").get("lang") == CODE
    assert not {name: words for name, words in english.items() if words}


def test_a_mixed_classs_answers_add_up_in_the_teachers_language(page_in, spanish):
    with page_in(spanish) as page:
        asked = {each.kind: each for each in page.laptop.edition.questions[TOPICS[0]] if each.is_scored}
        for name, language in [("Ada", ENGLISH), ("Ben", spanish)]:
            with speaking(language):
                typed = given_now(asked["number"], worded(asked["number"]).answer)
            page.join(name, **{asked["number"].id: typed, asked["choice"].id: asked["choice"].answer})
        for question in (asked["number"], asked["choice"]):
            view, shown = page.view(f"answers?question={question.id}&show=yes"), worded(question)
            assert shown.prompt != question.prompt
            assert f"✓ {shown.written(shown.answer)} 2" in view.find(".//li[@class='right']")


def test_a_link_finds_a_heading_that_is_translated(page_in, spanish):
    with page_in(spanish) as page:
        address = f"{page.root}docs/class.md"
        links = (urldefrag(urljoin(address, each.get("href"))) for each in page.view(address).iter("a"))
        anchor = next(anchor for target, anchor in links if target.endswith("/teachers.md") and anchor)
        assert "preguntas" in page.view("docs/teachers.md").by_id(anchor)
        assert page.view(address).find(".//article/div").get("lang") == "en"
