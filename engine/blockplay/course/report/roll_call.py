"""Going through a report with the class list: asking the teacher who is who, and noting what is left."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blockplay.base.language import _, ngettext
from blockplay.base.text import isolated, listed, quoted
from blockplay.course.report.class_list import ClassList, Listed
from blockplay.course.report.gradebook import on_percentages
from blockplay.course.report.matching import match_names
from blockplay.course.report.results import Report

MOST_OFFERED = 6
"""For a name like nobody's, all those without work are offered, if they are this few."""


class Doubt(NamedTuple):
    at: int
    """Among the report's pupils."""
    question: str
    people: list[Listed]


class RollCall:
    """To settle a doubt is to give the pupil their name from the list, in the report alone."""

    def __init__(self, report: Report, class_list: ClassList) -> None:
        self.class_list, self._report = class_list, report
        self._pupils = list(report.pupils)
        sure, self._doubts = match_names([pupil.name for pupil in report.pupils], class_list)
        self._taken = set(sure.values())
        self._strangers: list[int] = []

    @property
    def doubt(self) -> Doubt | None:
        """The next to ask about. Likely names go first, which leaves fewer to offer for a nickname."""
        likely = ((at, people) for at in self._doubts if (people := self._could_be(at)))
        left = self._free(self.class_list.people)
        unlikely = ((at, left) for at in self._doubts if 0 < len(left) <= MOST_OFFERED)
        if found := next(likely, None) or next(unlikely, None):
            at, people = found
            return Doubt(at, _("Who on the class list is {name}?", name=self._called(at)), people)
        return None

    def settle(self, doubt: Doubt, person: Listed | None) -> None:
        del self._doubts[doubt.at]
        if person:
            self._taken.add(person)
            self._pupils[doubt.at] = self._pupils[doubt.at]._replace(name=person.name)
        else:
            self._strangers.append(doubt.at)

    def report(self, how_to_settle: str) -> Report:
        return self._report._replace(
            pupils=list(self._pupils), notes=[*self._notes(how_to_settle), *self._report.notes]
        )

    def _notes(self, how_to_settle: str) -> Iterator[str]:
        doubts = {at: people for at in self._doubts if (people := self._could_be(at))}
        for at, people in doubts.items():
            names = [isolated(person.name) for person in people[:MOST_OFFERED]]
            if more := len(people) - len(names):
                names.append(ngettext("{count:,} other", "{count:,} others", more))
            yield _(
                "Is {name} {names}? Until you say, each has a row of their own.",
                name=self._called(at),
                names=listed(names, "or"),
            )
        if doubts:
            yield how_to_settle
        if strangers := sorted({*self._doubts, *self._strangers} - doubts.keys()):
            yield _(
                "Not on the class list: {names}.",
                names=listed([isolated(self._pupils[at].name) for at in strangers]),
            )
        in_doubt = {person for people in doubts.values() for person in people}
        if absent := [each.name for each in self._free(self.class_list.people) if each not in in_doubt]:
            yield _(
                "On the class list, but with no work here: {names}.",
                names=listed(list(map(isolated, absent))),
            )
        yield from on_percentages(self._report)

    def _called(self, at: int) -> str:
        return isolated(quoted(self._pupils[at].name, 100))

    def _could_be(self, at: int) -> list[Listed]:
        return self._free(self._doubts[at])

    def _free(self, people: Iterable[Listed]) -> list[Listed]:
        return [person for person in people if person not in self._taken]
