import pytest

from blockplay import BadInput
from blockplay.base.text import clean_name, file_stem, isolated, one_line, quoted


def test_a_name_is_tidied_and_otherwise_kept():
    assert clean_name("  Zoe\u0308 \n <b>$1$</b> 👩‍👧 ") == "Zoë <b>$1$</b> 👩‍👧"


@pytest.mark.parametrize("name", ["Ada\x1b[2J", "Ada\u202e", "\ud800"])
def test_a_name_with_a_control_character_is_refused(name):
    with pytest.raises(BadInput, match="control character"):
        clean_name(name)


def test_only_right_to_left_names_are_fenced_off():
    assert (isolated("Ada"), isolated("שרה")) == ("Ada", "\u2068שרה\u2069")


def test_quoted_text_cannot_steer_a_terminal_or_fill_it():
    assert one_line("a\n\x1b[2Jb") == r"a\n\x1b[2Jb"
    assert quoted("x" * 1000, 3) == '"xxx…"'
    assert quoted(-(10**5000)) == "a number that is far too long"


@pytest.mark.parametrize(("name", "stem"), [("../a\\b:c", "a-b-c"), ("Zoë Ng", "Zoë-Ng"), ("🎲", "unnamed")])
def test_any_name_makes_a_file_name(name, stem):
    assert file_stem(name) == stem


def test_a_name_is_measured_with_its_accents_joined_on():
    assert clean_name("\u03b1\u0313\u0300\u0345" * 40) == "\u1f82" * 40
    with pytest.raises(BadInput, match="40 characters at most"):
        clean_name("a" + "\u0301\u0316" * 1_000_000)


@pytest.mark.parametrize("name", ["\u200b", "\u200d \ufe0f"])
def test_a_name_that_shows_nothing_is_empty(name):
    with pytest.raises(BadInput, match="cannot be empty"):
        clean_name(name)


def test_an_emoji_leaves_no_invisible_mark_in_a_file_name():
    assert [file_stem(name) for name in ("❤\ufe0f", "❤\ufe0fAda❤\ufe0f", "हिन्दी")] == [
        "unnamed",
        "Ada",
        "हिन्दी",
    ]
