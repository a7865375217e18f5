from datetime import date

from blockplay.base.dates import day_in_words
from blockplay.base.language import speaking
from support.made_up import made_up_language, untranslated

DAYS = [date(2009, month, 13) for month in range(1, 13)]


def test_every_month_is_named_as_python_names_it():
    assert [day_in_words(day) for day in DAYS] == [f"{day:%d %B %Y}" for day in DAYS]


def test_no_month_stays_in_english():
    with speaking(made_up_language()):
        assert not untranslated(" ".join(map(day_in_words, DAYS)))
