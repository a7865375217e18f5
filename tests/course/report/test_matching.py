import pytest

from blockplay.course.report.class_list import ClassList, Listed
from blockplay.course.report.matching import match_names


def matched(names, *listed):
    """A name where it is sure, and a list of names where it is not."""
    sure, doubts = match_names(names, ClassList((), tuple(Listed(name, ()) for name in listed)))
    assert sorted([*sure, *doubts]) == list(range(len(names)))
    return [sure[at].name if at in sure else [each.name for each in doubts[at]] for at in range(len(names))]


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("zoe MULLER", "Zoé Müller"),
        ("Lovelace, Ada", "Ada Lovelace"),
        ("Lukasz Sorensen", "Łukasz Sørensen"),
        ("annemarie o brien", "Anne-Marie O’Brien"),
        ("Ipek Yilmaz", "İpek Yılmaz"),
        ("李 明", "李明"),
    ],
)
def test_case_accents_and_order_make_no_doubt(typed, listed):
    assert matched([typed], "Ben Okafor", listed) == [listed]


@pytest.mark.parametrize(
    "typed", ["Ada", "Ada L", "A L", "Ada Lovelase", "Ada Kovelace", "Ada King Lovelace", "Addy Lovelace"]
)
def test_a_part_or_a_slip_is_a_doubt(typed):
    assert matched([typed], "Ben Okafor", "Ada Lovelace") == [["Ada Lovelace"]]


def test_nobody_is_given_to_two_or_offered_once_taken():
    assert matched(["ada li", "Ada Li", "Ada"], "Ada Li", "Ada Wu") == [["Ada Wu"], "Ada Li", ["Ada Wu"]]
    assert matched(["ada li", "LI Ada", "ADA LI"], "Ada Li") == [["Ada Li"]] * 3


def test_names_that_differ_only_in_order_are_not_mixed_up():
    both = ("James Thomas", "Thomas James")
    assert matched(["thomas james", "james thomas"], *both) == ["Thomas James", "James Thomas"]
    assert matched(["Thomas James", "thomas james"], *both) == ["Thomas James", ["James Thomas"]]


def test_namesakes_are_asked_about_and_strangers_are_nobody():
    sams = ["Sam Li (…i26)", "Sam Li (…i27)"]
    assert matched(["Sam Li", "Dragon", "Pupil 1"], *sams, "Pupil 2") == [sams, [], ["Pupil 2"]]
    assert matched(["Sam A"], "Sama") == [["Sama"]]
