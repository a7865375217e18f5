"""Dates for people to read. `strftime` would name the month in the computer's language, not the reader's."""

from datetime import date

from blockplay.base.language import N_pgettext, _, pgettext

_MONTHS = (
    N_pgettext("month in a date", "January"),
    N_pgettext("month in a date", "February"),
    N_pgettext("month in a date", "March"),
    N_pgettext("month in a date", "April"),
    N_pgettext("month in a date", "May"),
    N_pgettext("month in a date", "June"),
    N_pgettext("month in a date", "July"),
    N_pgettext("month in a date", "August"),
    N_pgettext("month in a date", "September"),
    N_pgettext("month in a date", "October"),
    N_pgettext("month in a date", "November"),
    N_pgettext("month in a date", "December"),
)


def day_in_words(when: date) -> str:
    month = pgettext("month in a date", _MONTHS[when.month - 1])
    return _("{day} {month} {year}", day=when.day, month=month, year=when.year)
