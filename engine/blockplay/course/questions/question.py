"""What a question is."""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

from blockplay.base.text import MARKED
from blockplay.course.questions.options import Option, find
from blockplay.course.questions.typed import Languages

KINDS = ("choice", "number", "order", "text", "written")
ROLES = ("predict", "check", "exit")
MAX_ANSWER = 200
MAX_WRITTEN = 1500
MAX_OPTIONS = 10

Answer: TypeAlias = str | tuple[str, ...]
"""What was typed or chosen. For an order, the items as they were put."""


def items_of(answer: Answer) -> tuple[str, ...]:
    return (answer,) if isinstance(answer, str) else answer


def bare(answer: Answer) -> Answer:
    """Without the language in which it was typed."""
    return each_item(str, answer)


def each_item(change: Callable[[str], str], answer: Answer) -> Answer:
    return change(answer) if isinstance(answer, str) else tuple(map(change, answer))


def plain(text: str) -> str:
    """The same text for a button or a terminal, which can show no marks."""
    return MARKED.sub(lambda found: found[1] or found[2] or " ", text)


class Mistake(NamedTuple):
    """A likely wrong answer."""

    answer: Answer
    hint: str
    value: Fraction = Fraction(0)


@dataclass(frozen=True)
class Question:
    id: str
    kind: str
    prompt: str
    answers: tuple[Answer, ...]
    """The right answer. A text question can have several, and a written one has only the empty text."""
    also: tuple[str, ...] = ()
    """More texts that count as right. They are outside the stamp, so adding one starts nobody afresh."""
    role: str = "check"
    part: str = ""
    extra: bool = False
    offered: tuple[Option, ...] = ()
    """The choices, or the items to put in order, as the file lists them."""
    value: Fraction = Fraction(0)
    """A number question's answer. 50% is one half, also where the unit is "%"."""
    tolerance: Fraction = Fraction(0)
    unit: str = ""
    unit_for_one: str = ""
    """Only a translation gives it. In English it is the unit less its "s"."""
    nouns: tuple[str, ...] = ()
    """What else the number may be said to count or name. Unlike `unit`, these are not shown."""
    explain: str = ""
    hint: str = ""
    wrong: tuple[Mistake, ...] = ()
    earlier: "tuple[Question, ...]" = ()
    """Those that it has replaced. An answer to one of them counts until this one is answered."""
    languages: Languages = field(default_factory=Languages, compare=False, repr=False)

    @property
    def answer(self) -> Answer:
        return self.answers[0]

    @property
    def is_guess(self) -> bool:
        return self.role == "predict"

    @property
    def is_scored(self) -> bool:
        return not self.is_guess and self.kind != "written"

    @property
    def units(self) -> tuple[str, ...]:
        """The unit for many, and then for one if that is known."""
        if self.unit_for_one:
            return self.unit, self.unit_for_one
        return (self.unit, self.unit[:-1]) if re.fullmatch("[a-z]+[^aeious]s", self.unit) else (self.unit,)

    @cached_property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.offered if self.kind == "choice")

    @cached_property
    def options(self) -> tuple[str, ...]:
        """The choices, or the items to put in order: shuffled alike on every screen and on paper."""
        if self.kind != "order":
            return self.choices
        items, chance = sorted(self.answer, key=self._identity), Random(self.id)
        chance.shuffle(items)
        while tuple(items) == self.answer:
            chance.shuffle(items)
        return tuple(items)

    @cached_property
    def stamp(self) -> str:
        """Changes with what is asked or what is right, but not with a hint, a place or an option's words."""
        if self.kind == "number":
            right: list[Answer] = [str(self.value), str(self.tolerance)]
        else:
            right = sorted(each_item(self._identity, answer) for answer in self.answers)
        choices = sorted(map(self._identity, self.choices))
        essence = [self.kind, " ".join(self.prompt.split()), right, choices, self.unit]
        return f"{zlib.crc32(json.dumps(essence).encode()):08x}"

    def ids_of(self, answer: Answer) -> tuple[str, ...]:
        """What to save beside an answer, so that its options can be found again."""
        ids = {option.text: option.saved_id for option in self.offered}
        return tuple(ids.get(text, "") for text in items_of(answer)) if ids else ()

    def as_worded_now(self, answer: Answer, ids: Sequence[str]) -> Answer:
        """A saved answer. An option that has gone keeps its old words."""
        saved_ids = dict(zip(items_of(answer), ids, strict=False))

        def reworded(text: str) -> str:
            option = find(self.offered, text, saved_ids.get(text, ""))
            return option.text if option else text

        return each_item(reworded, answer) if self.offered else answer

    def written(self, answer: Answer) -> str:
        """An answer on one line. A bare number gets its unit."""
        if not isinstance(answer, str):
            return " → ".join(answer)
        if self.unit == "%":
            return f"{answer}%" if re.fullmatch(r"[\d.,]+", answer) else answer
        if self.unit and answer[-1:].isdigit():
            return f"{answer} {self.units[-1] if str(answer) == '1' else self.unit}"
        return answer

    def _identity(self, text: str) -> str:
        return next((option.identity for option in self.offered if option.text == text), text)
