import pytest

from blockplay.course.questions.judging import counts_as_right, judge
from blockplay.course.questions.loading import questions_from_data
from blockplay.course.questions.quantities import Unclear


def question(answer, kind="number", **more):
    entry = {"id": "q", "kind": kind, "prompt": "How many rolls?", "answer": answer, "hint": "usual"} | more
    return questions_from_data({"format": 1, "question": [entry]}, "test")[0]


def right(question, *answers):
    return [answer for answer in answers if judge(question, answer).right] == list(answers)


def wrong(question, *answers):
    return not any(judge(question, answer).right for answer in answers)


def doubt(question, answer):
    with pytest.raises(Unclear) as raised:
        judge(question, answer)
    return raised.value


def test_a_fraction_a_decimal_and_a_percentage_are_one_answer():
    two_thirds = question("2/3", tolerance="0.005")
    assert right(two_thirds, "2/3", "⅔", "0,67", "67 %", "about 2 in 3", "0.666...", "66.7%")
    assert wrong(two_thirds, "0.6", "0.66", "1/3", "1", "0")


def test_a_number_is_exact_unless_told_otherwise():
    assert right(question("21 million"), "21 million", "21,000,000")
    assert wrong(question("21 million"), "20,999,999.9769", "20999999.99999999999999")
    assert wrong(question("20999999.9769"), "21 million")
    assert wrong(question("2/3"), "0.67")
    assert "just the number" in str(doubt(question("21 million"), "just under 21 million"))


def test_the_edge_of_the_tolerance_is_inside():
    assert right(question("0.3", tolerance="0.1"), "0.2", "0.4")
    assert wrong(question("0.3", tolerance="0.1"), "0.4000001")


def test_the_kits_own_spelling_needs_no_asking():
    assert right(question("210,000"), "210,000")
    assert wrong(question("210,000"), "100,000")
    assert right(question("3.125"), "3.125")


@pytest.mark.parametrize(("answer", "typed"), [("3.125", "3,125"), ("210,000", "210.000"), ("1", "1,000")])
def test_a_spelling_that_may_be_another_countrys_is_asked_about(answer, typed):
    asked = question(answer)
    assert [judge(asked, meaning).right for meaning in doubt(asked, typed).meanings] == [False, True]


def test_a_bare_67_for_a_chance_is_asked_about_whether_right_or_not():
    chance = question("2/3", tolerance="0.005")
    assert [judge(chance, meaning).right for meaning in doubt(chance, "67").meanings] == [True, False]
    assert [judge(chance, meaning).right for meaning in doubt(chance, "20").meanings] == [False, False]


def test_beside_a_percent_sign_a_bare_number_is_a_percentage():
    share = question("25", unit="%", tolerance="1")
    assert right(share, "25", "26", "25%", "1/4", "1 in 4", "a quarter")
    assert wrong(share, "27", "0.25%")
    assert doubt(share, "0.25").meanings == ("0.25%", "25%")
    assert right(question("0.1", unit="%"), "0.1", "1 in 1000")


def test_a_percentage_may_be_above_100():
    assert right(question("150%"), "150%", "3/2")
    assert right(question("150", unit="%"), "150", "150%")


def test_the_unit_may_be_typed_but_another_is_asked_about():
    reward = question("12.5", unit="bitcoins")
    assert right(reward, "12.5 bitcoins", "12,5 BTC", "12.5btc", "₿12.5", "12½ bitcoin")
    assert "number of bitcoins" in str(doubt(reward, "12.5 satoshis"))
    assert right(question("0.5", unit="bitcoin"), "half a bitcoin")
    assert right(question("10", unit="minutes"), "10m", "ten mins")
    assert right(question("6"), "6 rolls")
    assert right(question("6", prompt="Which block?"), "block 6", "6th block")
    assert right(question("1/8", prompt="What part of a token?"), "1/8th of a token")
    assert doubt(question("6"), "6 dozen")


def test_a_word_of_the_question_is_not_dropped_if_it_is_another_unit_or_a_number():
    assert doubt(question("128", unit="bits", prompt="How many bits are 16 bytes?"), "128 bytes")
    assert doubt(question("6", prompt="How many doubles can two dice show?"), "6 two")


def test_a_share_is_asked_about_where_a_count_is_wanted():
    for typed in ["half", "50%", "128 out of 256"]:
        assert "number of bits" in str(doubt(question("128", unit="bits"), typed))


def test_what_cannot_be_marked_says_why():
    assert "odds" in str(doubt(question("2/3"), "2:1"))
    assert "odds" in str(doubt(question("1/2"), "50/50"))
    assert "Type an answer" in str(doubt(question("1"), "  "))
    assert "too long" in str(doubt(question("1"), "1" * 201))
    assert "too many digits" in str(doubt(question("1"), "9^9999999999"))


def test_a_likely_mistake_gets_its_own_hint_in_any_spelling():
    mistakes = [{"answer": "1/2", "hint": "half"}, {"answer": "4", "hint": "faces"}]
    chance = question("2/3", tolerance="0.005", wrong=mistakes)
    assert [judge(chance, typed).message for typed in ["50%", "4", "0.1"]] == ["half", "faces", "usual"]


def test_of_two_likely_mistakes_the_nearer_gives_the_hint():
    mistakes = [{"answer": "10", "hint": "ten"}, {"answer": "16", "hint": "sixteen"}]
    count = question("50", tolerance="5", wrong=mistakes)
    assert [judge(count, typed).message for typed in ["12", "14"]] == ["ten", "sixteen"]


def test_every_listed_text_is_right():
    assert right(question(["nonce", "counter"], "text"), "nonce", "counter")


def test_text_is_judged_without_its_trimmings():
    assert right(question(["nonce"], "text"), "Nonce", " a NONCE. ", "it's the nonce", "nonces", "“nónce”")
    assert right(question(["SHA-256"], "text"), "sha256", "Sha 256")
    assert right(question(["two"], "text"), "2")
    assert wrong(question(["valid"], "text"), "invalid", "not valid")


def test_text_keeps_what_changes_its_meaning():
    assert wrong(question(["1 23"], "text"), "12 3", "123")
    assert wrong(question(["0011"], "text"), "11")
    assert wrong(question(["hi"], "text"), "his")
    assert wrong(question(["1990"], "text"), "1990s")
    assert wrong(question(["-2"], "text"), "2")
    assert wrong(question(["1.5"], "text"), "15")
    assert wrong(question(["<="], "text"), ">=", "?")
    assert wrong(question(["कम"], "text"), "काम")


def test_a_slip_of_one_letter_is_asked_about():
    word = question(["collision"], "text")
    for typed in ["colision", "collission", "collisoin", "kollision"]:
        assert "spelling" in str(doubt(word, typed))
    assert wrong(word, "collection")


def test_a_listed_mistake_and_a_guess_are_not_taken_for_slips():
    word = question(["block"], "text", wrong=[{"answer": "clock", "hint": "no time"}])
    assert judge(word, "clock") == (False, "no time")
    assert wrong(question(["block"], "text", role="predict"), "clock")


def test_an_order_needs_every_item_and_never_starts_solved():
    steps = question(["a", "b"], "order")
    assert steps.options == ("b", "a")
    assert right(steps, ("a", "b"))
    assert wrong(steps, ("b", "a"))
    assert "every item" in str(doubt(steps, ("a",)))


def test_a_stored_answer_that_is_unclear_is_not_right():
    chance = question("2/3", tolerance="0.005")
    assert [counts_as_right(chance, typed) for typed in ["67%", "67", "most", ("2/3",)]] == [
        True,
        False,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("answer", "typed", "meanings"),
    [
        ("3.125", "3,125", ("3125", "3.125")),
        ("210000", "210.000", ("210", "210000")),
        ("4096", "4.096", ("4 point 096", "4096")),
        ("6929999", "6929,999", ("6929999", "6929 point 999")),
    ],
)
def test_the_meanings_on_offer_are_plain_and_are_not_asked_about_again(answer, typed, meanings):
    asked = question(answer)
    assert doubt(asked, typed).meanings == meanings
    assert sorted(judge(asked, each).right for each in meanings) == [False, True]


def test_a_count_out_of_the_prompts_whole_is_offered_back_whether_right_or_not():
    picks = question("40", prompt="How many times in 60 rolls?")
    assert [doubt(picks, typed).meanings for typed in ["40/60", "20 out of 60", "2/3"]] == [
        ("40",),
        ("20",),
        (),
    ]


def test_a_strange_noun_can_be_dropped_with_a_press_but_another_unit_cannot():
    wait = question("10", unit="minutes")
    assert [doubt(wait, typed).meanings for typed in ["10 ticks", "10 seconds"]] == [("10 minutes",), ()]


def test_a_listed_mistake_stays_one_although_it_holds_the_answer():
    key = question(["key"], "text", wrong=[{"answer": "I use one key", "hint": "two"}])
    assert judge(key, "I use one key") == (False, "two")


def test_more_answers_can_be_accepted_without_changing_the_question():
    generous = question(["public"], "text", also=["address"])
    assert right(generous, "public", "I give my address")
    assert generous.stamp == question(["public"], "text").stamp


def test_a_place_and_a_count_are_told_apart_in_words():
    assert "asks how many" in str(doubt(question("6"), "roll 6"))
    assert "asks which one" in str(doubt(question("6", prompt="What block breaks first?"), "6 blocks"))


def test_a_decimal_is_not_suggested_for_a_count():
    assert str(doubt(question("6", unit="cards"), "lots")).endswith("cards, like 47.")
    assert str(doubt(question("10", unit="minutes"), "lots")).endswith("minutes, like 47 or 4.7.")


def test_another_word_for_a_listed_no_gets_its_hint():
    claim = question(["true"], "text", wrong=[{"answer": "false", "hint": "look again"}])
    assert judge(claim, "nope") == (False, "look again")
