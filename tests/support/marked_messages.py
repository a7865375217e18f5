"""A plugin: any test fails in which the kit shows a message that was marked with `N_`, but not translated."""

import sys

import pytest

from blockplay.base import language


class Marked(str):
    def __str__(self):
        return self._checked(sys._getframe(1))

    def __format__(self, spec):
        return format(self._checked(sys._getframe(1)), spec)

    def format(self, *arguments, **keywords):
        return self._checked(sys._getframe(1)).format(*arguments, **keywords)

    def _checked(self, caller):
        text = str.__str__(self)
        if (
            caller.f_globals["__name__"].startswith("blockplay.")
            and caller.f_code != language.with_places.__code__
        ):
            pytest.fail(f"{text!r} is marked with N_, and is used here without _ or pgettext.")
        return text


language.N_ = Marked
