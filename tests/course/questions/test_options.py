import tomllib

import pytest

from blockplay import BadFile
from blockplay.course.questions.judging import counts_as_right
from blockplay.course.questions.loading import questions_from_data

NAMED = 'kind = "choice"\nchoices.end = "An end"\nchoices.loop = "A loop"\nanswer = "loop"'
PLAIN = 'kind = "choice"\nchoices = ["An end", "A loop", "A fork"]\nanswer = "A loop"'
ORDER = 'kind = "order"\nchoices.hash = "Hash it"\nchoices.sign = "Sign it"\nanswer = ["hash", "sign"]'


def question(body, name="q", lesson=""):
    text = f'format = 2\n[[question]]\nid = "{name}"\nprompt = "Which?"\n{body}'
    return questions_from_data(tomllib.loads(text), "test", lesson)[0]


def plain(choices, answer, **where):
    return question(f'kind = "choice"\nchoices = {choices}\nanswer = "{answer}"', **where)


def carried(answer, before, after):
    return after.as_worded_now(answer, before.ids_of(answer))


def test_an_answer_follows_its_id_when_options_are_translated_and_moved():
    before = question(NAMED)
    after = question('kind = "choice"\nchoices.loop = "Un bucle"\nchoices.end = "Un final"\nanswer = "loop"')
    assert [carried(each, before, after) for each in before.choices] == ["Un final", "Un bucle"]
    assert after.stamp == before.stamp


def test_an_id_counts_for_more_than_words():
    swapped = question('kind = "choice"\nchoices.end = "A loop"\nchoices.loop = "An end"\nanswer = "loop"')
    assert carried("A loop", question(NAMED), swapped) == "An end"


def test_an_order_follows_its_ids_and_is_shuffled_alike():
    before, after = question(ORDER), question(ORDER.replace("Hash it", "Zumo").replace("Sign it", "Firma"))
    assert carried(before.answer, before, after) == after.answer == ("Zumo", "Firma")
    assert carried(before.options, before, after) == after.options
    assert after.stamp == before.stamp


def test_an_option_with_a_new_id_inherits_no_mark():
    before = question(NAMED)
    after = question(NAMED.replace("loop", "ring"))
    assert not counts_as_right(after, carried("A loop", before, after))
    assert after.stamp != before.stamp


def test_a_new_right_answer_changes_the_stamp():
    assert question(NAMED.replace('= "loop"', '= "end"')).stamp != question(NAMED).stamp


@pytest.mark.parametrize(
    ("choices", "answer", "now"),
    [
        (["A fork", "An end", "A loop"], "A loop", "A loop"),
        (["a LOOP!", "An end"], "An end", "a LOOP!"),
        (["Un final", "Un bucle", "Un desvío"], "Un bucle", "Un bucle"),
        (["Un bucle", "Un final", "Un desvío"], "Un bucle", "A loop"),
        (["Un final", "Un bucle"], "Un bucle", "A loop"),
    ],
    ids=["moved", "proofread", "translated", "translated and moved", "translated and cut"],
)
def test_a_plain_list_is_followed_by_words_and_then_by_place_while_that_is_safe(choices, answer, now):
    assert carried("A loop", question(PLAIN), plain(choices, answer)) == now


@pytest.mark.parametrize(
    ("saved", "choices", "now"),
    [
        ("an end", ["An end.", "A loop"], "An end."),
        ("Its  cafe", ["“It’s café”", "Tea"], "“It’s café”"),
        ("cat", ["Cat", "cat"], "cat"),
        ("CAT", ["Cat", "cat"], "CAT"),
        ("1.5", ["15", "-1.5"], "1.5"),
        ("a > b", ["a < b", "a = b"], "a > b"),
    ],
)
def test_words_alone_find_an_option_only_if_they_mean_the_same(saved, choices, now):
    assert plain(choices, choices[0]).as_worded_now(saved, ()) == now


def test_old_words_as_an_id_carry_an_answer_of_format_1():
    after = question('kind = "choice"\nchoices."A loop" = "Un bucle"\nchoices.end = "Fin"\nanswer = "A loop"')
    assert after.as_worded_now("A loop", ()) == after.answer == "Un bucle"


@pytest.mark.parametrize(
    ("choices", "answer", "now"),
    [
        (["Basta una", "Las dos", "Nunca"], "Las dos", "Las dos"),
        (["Las dos", "Basta una", "Nunca"], "Las dos", "Both of them"),
        (["Both of them", "Basta una", "Nunca"], "Basta una", "Both of them"),
    ],
)
def test_a_teachers_plain_copy_of_the_kits_question_may_be_translated(choices, answer, now):
    copy = plain(choices, answer, name="every-edge", lesson="01-chains")
    assert copy.as_worded_now("Both of them", ()) == now
    assert copy.as_worded_now("Both of them", ["both"]) == now


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (NAMED.replace('= "loop"', '= "lop"'), 'Did you mean "loop"'),
        (NAMED.replace('"An end"', '"loop"'), "the id of one choice and the words of another"),
        (NAMED.replace("choices.end", "choices.LOOP"), 'lists "loop" twice'),
        (NAMED.replace("An end", "A loop"), 'lists "A loop" twice'),
        (NAMED.replace('"An end"', "4"), '"end" should be text'),
        (NAMED.replace('choices.end = "An end"', ""), "at least two"),
        (f'{ORDER}\nchoices.send = "Send it"', "each item once"),
        ('kind = "order"\nchoices = ["a", "b"]\nanswer = ["a", "b"]', 'List its items in "answer"'),
    ],
)
def test_a_slip_in_the_options_is_named(body, reason):
    with pytest.raises(BadFile, match=reason):
        question(body)


def test_a_changed_copy_of_the_kits_list_may_be_reworded_in_place():
    where = {"name": "every-edge", "lesson": "01-chains"}
    before = plain(["Both of them", "Neither", "One of them is enough", "Three"], "Both of them", **where)
    after = plain(["Las dos", "Ninguna", "Basta una", "Tres"], "Las dos", **where)
    assert [carried(each, before, after) for each in before.choices] == list(after.choices)


def test_a_plain_list_may_be_given_ids_and_new_words_at_once():
    after = question(
        'kind = "choice"\nchoices.a = "Fin"\nchoices.b = "Bucle"\nchoices.c = "Otro"\nanswer = "b"'
    )
    assert carried("A loop", question(PLAIN), after) == "Bucle"


def test_a_wrong_choice_that_has_gone_is_not_taken_for_the_right_one_that_looks_like_it():
    named = 'kind = "choice"\nchoices.big = "Cat"\nchoices.small = "cat"\nanswer = "small"'
    assert carried("Cat", question(named), question(named.replace('big = "Cat"', 'act = "act"'))) == "Cat"
    assert carried("Cat", plain(["Cat", "cat"], "cat"), plain(["With a capital", "cat"], "cat")) == "Cat"
