from fractions import Fraction
from random import Random

import pytest

from blockplay import BadInput
from blockplay.course.questions.numerals import in_digits, readings

SPELLINGS = {
    "2/3": [
        "2/3",
        "⅔",
        "4 / 6",
        "²⁄₃",
        "two thirds",
        "Two-Thirds",
        "2 in 3",
        "2 out of 3",
        "2 over 3",
        "2 thirds",
    ],
    "0.67": [
        "0.67",
        "0,67",
        ".67",
        "67%",
        "67 %",
        "67 per cent",
        "sixty-seven percent",
        "zero point six seven",
    ],
    "21000000": [
        *[
            "21 million",
            "21,000,000",
            "21.000.000",
            "21 000 000",
            "21\u202f000\u202f000",
            "21'000'000",
            "21M",
        ],
        *[
            "twenty one million",
            "2.1e7",
            "2,1 × 10^7",
            "2.1x10⁷",
            "2,10,00,000",
            "２１００００００",
            "21_000_000",
        ],
    ],
    "3/2": ["1½", "1 ½", "1 1/2", "1,5", "one and a half", "1 and a half", "3/2", "150%"],
    "1048576": ["2^20", "2**20", "2²⁰", "2 to the power of 20", "1,048,576"],
    "1/1048576": ["1/2^20", "2^-20", "2⁻²⁰", "1 in 1,048,576"],
    "500000": ["half a million", "½ million", "0.5 million", "500k", "five hundred thousand"],
    "1500000": ["1½ million", "one and a half million", "1,5 Mio"],
    "1/1000000": ["1 in a million", "one in a million", "1/1 million", "1e-6"],
    "20999999.9769": ["20,999,999.9769", "20.999.999,9769", "20 999 999,9769", "20.9999999769 million"],
    "210000": ["two hundred and ten thousand", "210 thousand", "210 000"],
    "-2": ["-2", "−2", "minus two", "- 2"],
    "-1/2": ["-1/2", "-50%", "minus a half", "-0,5"],
    "1/8": ["0.125", "0,125", "12.5%", "12½%", "an eighth"],
    "0": ["0", "zero", "none", "0%", "0.000"],
    "33": ["33", "٣٣", "thirty three", "+33", "033"],
}


@pytest.mark.parametrize("value", SPELLINGS)
def test_every_spelling_has_the_one_meaning(value):
    for text in SPELLINGS[value]:
        assert [amount.value for amount in readings(text)] == [Fraction(value)], text


def test_one_mark_before_three_digits_has_two_meanings_with_the_english_first():
    assert [amount.value for amount in readings("1,000")] == [1000, 1]
    assert [amount.value for amount in readings("1.000")] == [1, 1000]
    assert [amount.value for amount in readings("3,125")] == [3125, Fraction(25, 8)]


def test_what_is_not_one_number_has_no_meaning():
    sums = ["1+1", "2*3", "1/0", "1/2/3", "1 2", "1,2,3", "1.2.3", "12,34,5", "1 3/2", "--1", "0x10", "2^2^2"]
    sums += ["1,234,5", "1.234.56"]
    words = ["", "a", "million million", "two two", "three twenty", "nan", "inf", "__import__('os')"]
    assert [text for text in sums + words if readings(text)] == []


def test_a_huge_exponent_is_refused_before_it_is_worked_out():
    assert readings("2^256")[0].value == 2**256
    for text in ["9^999999999999", "1e999999999", "1e-999999999", "1^99999999999999"]:
        with pytest.raises(BadInput, match="far too many digits"):
            readings(text)


def test_a_number_in_digits_is_read_back_as_itself():
    chance = Random(1)
    for _ in range(300):
        value = Fraction(chance.randint(-(10**7), 10**7), chance.choice([1, 3, 8, 1000, 10**6, 10**8]))
        assert readings(in_digits(value))[0].value == value
