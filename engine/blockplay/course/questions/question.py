"""What a question is."""

import json
import re
import zlib
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

from blockplay.base.text import MARKED

KINDS = ("choice", "number", "order", "text")
ROLES = ("predict", "check", "exit")
MAX_ANSWER = 200
MAX_OPTIONS = 10

Answer: TypeAlias = str | tuple[str, ...]
"""What was typed or chosen. For an order, the items as they were put."""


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
    """The right answer. Only a text question can have several."""
    role: str = "check"
    part: str = ""
    extra: bool = False
    choices: tuple[str, ...] = ()
    value: Fraction = Fraction(0)
    """A number question's answer. 50% is one half, also where the unit is "%"."""
    tolerance: Fraction = Fraction(0)
    unit: str = ""
    explain: str = ""
    hint: str = ""
    wrong: tuple[Mistake, ...] = ()

    @property
    def answer(self) -> Answer:
        return self.answers[0]

    @property
    def is_scored(self) -> bool:
        return self.role != "predict"

    @cached_property
    def options(self) -> tuple[str, ...]:
        """The choices, or the items to put in order: shuffled alike on every screen and on paper."""
        if self.kind != "order":
            return self.choices
        items, chance = sorted(self.answer), Random(self.id)
        chance.shuffle(items)
        while tuple(items) == self.answer:
            chance.shuffle(items)
        return tuple(items)

    @cached_property
    def stamp(self) -> str:
        """Changes when what is asked or what is right changes, but not with a hint or a place."""
        right = [str(self.value), str(self.tolerance)] if self.kind == "number" else sorted(self.answers)
        essence = [self.kind, " ".join(self.prompt.split()), right, sorted(self.choices), self.unit]
        return f"{zlib.crc32(json.dumps(essence).encode()):08x}"

    def written(self, answer: Answer) -> str:
        """An answer on one line. A bare number gets its unit."""
        if not isinstance(answer, str):
            return " → ".join(answer)
        if self.unit == "%":
            return f"{answer}%" if re.fullmatch(r"[\d.,]+", answer) else answer
        if self.unit and answer[-1:].isdigit():
            is_one = answer == "1" and re.fullmatch("[a-z]+[^aeious]s", self.unit)
            return f"{answer} {self.unit[:-1] if is_one else self.unit}"
        return answer
