import asyncio
from fractions import Fraction

import pytest

from blockplay.base.language import (
    ENGLISH,
    _,
    cache_by_language,
    ngettext,
    numeral,
    pgettext,
    speak,
    speaking,
    spoken,
)
from blockplay.base.text import listed
from blockplay.toolkit.markup import filled, tag

TRIED = "✓ {function} works. It was tried {count:,} time. Well done!"


def test_a_message_with_no_translation_shows_in_english_with_its_places_filled(spanish):
    with speaking(spanish):
        assert _("Nobody wrote {this}.", this="that") == "Nobody wrote that."
        assert _("") == pgettext("step", "") == ""


def test_braces_are_places_only_where_some_are_given_and_never_in_a_value():
    assert _("Give {} or {a}.") == "Give {} or {a}."
    assert _("{a} and {b}", a="{b}", b="{a.__class__}") == "{b} and {a.__class__}"


@pytest.mark.parametrize(
    ("count", "ending"), [(1, "1 vez"), (0, "0 veces"), (1.5, "1.5 veces"), (2000, "2\u00a0000 veces")]
)
def test_a_plural_suits_its_count(spanish, count, ending):
    with speaking(spanish):
        assert f"probó {ending}." in ngettext(TRIED, TRIED.replace("time", "times"), count, function="f")


def test_numbers_get_the_languages_marks_and_text_keeps_its_own(spanish):
    with speaking(spanish):
        assert (numeral(1234567.5), numeral(Fraction(1, 3), "")) == ("1\u00a0234\u00a0567.5", "1/3")
        assert _("{a} {b:,}", a="1,000", b=1000) == "1,000 1\u00a0000"


def test_a_context_tells_two_meanings_apart(spanish):
    with speaking(spanish):
        assert (pgettext("step", "Check"), _("Check")) == ("Revisar", "Comprobar")


def test_markup_in_a_sentence_stays_markup_and_all_else_stays_text():
    assert filled("<{who}> has {n:,} {x}", who=tag("b", "&"), n=1000) == "&lt;<b>&amp;</b>&gt; has 1,000 {x}"


def test_two_tasks_speak_their_own_languages_at_once(spanish):
    async def say(language):
        with speaking(language):
            await asyncio.sleep(0)
            return listed(["Ada", "Ben"])

    async def both():
        return await asyncio.gather(say(spanish), say(ENGLISH))

    assert asyncio.run(both()) == ["Ada y Ben", "Ada and Ben"]


def test_a_language_for_now_comes_before_the_usual_one(spanish):
    speak(spanish)
    with speaking(ENGLISH):
        assert spoken() is ENGLISH
    assert spoken() is spanish


def test_what_is_cached_in_one_language_is_not_shown_in_another(spanish):
    calls = []
    word = cache_by_language()(lambda: calls.append(1) or _("Next"))
    with speaking(spanish):
        assert word() == "Siguiente"
    assert (word(), word(), len(calls)) == ("Next", "Next", 2)
