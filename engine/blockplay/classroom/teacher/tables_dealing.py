"""Dealing the whole class into tables: the buttons, the dialog of rules, and what they do."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.fields import Fields
from blockplay.base.places import GAME_PREFIX
from blockplay.base.text import counted, isolated, listed, quoted
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.room import Pupil
from blockplay.classroom.tables.hall import Hall
from blockplay.classroom.tables.table import Plan, plan_in
from blockplay.classroom.teacher import frame
from blockplay.classroom.teacher.following import by_name
from blockplay.classroom.teacher.forms import Form
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.rulebook import SHORT_TARGET
from blockplay.dominoes.state import Rules
from blockplay.play.rulebook import HouseRule, RuleValues, typed_number
from blockplay.play.save_format import AnyGame
from blockplay.play.seating import PERSON, USUAL_BOT
from blockplay.survival import SURVIVAL
from blockplay.survival.dealer import SLIP_RATES
from blockplay.survival.example import LESSON_RULES
from blockplay.survival.scene import LEVELS
from blockplay.toolkit.markup import Markup, join, paragraph, tag

USUAL_SEATS = 3
MOST_NAMED = 6


class Question(NamedTuple):
    """One line of the dialog. A form that leaves it out gets the `usual` answer."""

    name: str
    label: str
    usual: object
    answers: Mapping[str, object] | range
    """By the words that the teacher picks, or else the numbers that may be typed."""

    def drawn(self) -> Markup:
        if isinstance(answers := self.answers, range):
            least, most = answers[0], answers[-1]
            box = tag("input", type="number", name=self.name, value=str(self.usual), min=least, max=most)
        else:
            picks = (
                tag("option", words, selected="" if answers[words] == self.usual else None)
                for words in answers
            )
            box = tag("select", picks, name=self.name)
        return tag("label", tag("span", self.label), box)

    def answer_in(self, form: Form) -> Any:
        if self.name not in form.fields:
            return self.usual
        given, answers = form.text(self.name).strip(), self.answers
        if isinstance(answers, range):
            return typed_number(given, self.label, answers)
        if given in answers:
            return answers[given]
        wanted = listed([quoted(words) for words in answers], "or")
        raise BadInput(f'"{self.label}" should be {wanted}, not {quoted(given)}.')


class Offer(NamedTuple):
    """A game as a lesson would play it."""

    game: AnyGame
    usual_rules: RuleValues
    about: str
    options: Sequence[Question] = ()

    @property
    def seats(self) -> Question:
        return Question("seats", "Seats at each table", USUAL_SEATS, self.game.player_counts)

    @property
    def bots(self) -> Question:
        return Question("bots", "Seats kept for bots", 0, range(self.game.player_counts[-1]))

    @property
    def rules(self) -> list[Question]:
        return [self._about(rule) for rule in self.game.house_rules if rule.is_offered]

    def _about(self, rule: HouseRule) -> Question:
        answers = _SWITCH if rule.is_switch else rule.numbers
        return Question(rule.name, rule.label, self.usual_rules.get(rule.name, rule.default), answers)


_SWITCH = {"no": False, "yes": True}
_SURVIVALS_OPTIONS = (
    Question("level", "How a block is written", "pick", {words: level for level, words in LEVELS.items()}),
    Question("own_dice", "Pupils roll real dice", False, _SWITCH),
    Question("slips", "Bots slip in their blocks", "sometimes", {often: often for often in SLIP_RATES}),
    Question("early_slip", "A bot slips early in the game", True, _SWITCH),
)
OFFERS = {
    DOMINOES.name: Offer(
        DOMINOES,
        {"target": SHORT_TARGET},
        f"The short game goes to {SHORT_TARGET}, and the full game to {Rules().target}.",
    ),
    SURVIVAL.name: Offer(SURVIVAL, LESSON_RULES, "Each table has three seats.", _SURVIVALS_OPTIONS),
}


def controls() -> Markup:
    def button(name: str) -> Markup:
        return tag("button", f"Deal {name.capitalize()}", class_="main", data_once="")

    def with_rules(name: str, offer: Offer) -> Markup:
        questions = [offer.seats] if len(offer.game.player_counts) > 1 else []
        lines = (each.drawn() for each in [*questions, offer.bots, *offer.rules, *offer.options])
        heading = tag("h3", offer.game.title), paragraph(offer.about, kind="quiet")
        return frame.form("deal", heading, lines, button(name), game=name)

    forms = tag("div", (with_rules(*each) for each in OFFERS.items()))
    return join(
        (frame.form("deal", button(name), game=name) for name in OFFERS),
        frame.dialog("Choose the rules…", "deal-rules", "Deal with your own rules", forms),
    )


def deal(form: Form) -> str:
    """Whoever is in a game stays in it, so a second press changes nothing."""
    laptop, plan = form.laptop, _plan_in(form)
    hall = laptop.tables.hall
    if not (pupils := connected(laptop)):
        raise BadInput("No pupil is connected, so there is nobody to deal.")
    busy = [pupil for pupil in pupils if hall.is_playing(pupil.id)]
    if not (free := [pupil for pupil in pupils if pupil not in busy]):
        return "Everyone is in a game already. To deal again, end all games first."
    _check_equipment(laptop, plan.game)
    _clear_finished_tables(hall)
    dealt = hall.deal(free, plan)
    laptop.room.bring_to(GAME_PREFIX + plan.game.name, free)
    said = f"You have dealt {counted(len(free), 'pupil')} into {counted(len(dealt), 'table')}."
    return f"{said} {_left_in(busy)}" if busy else said


def connected(laptop: Laptop) -> list[Pupil]:
    return [pupil for pupil in by_name(laptop.room) if pupil.tabs]


def without_folder(message: str, folder: Path) -> str:
    """A path on the projector would show the teacher's own name and folders."""
    return re.sub(rf"{re.escape(str(folder))}[\\/]([\w.-]+[\\/])*", "", message)


def _plan_in(form: Form) -> Plan:
    if not (offer := OFFERS.get(form.text("game"))):
        raise BadInput(f"There is no game called {quoted(form.text('game'))}.")
    seats, bots = offer.seats.answer_in(form), offer.bots.answer_in(form)
    if bots >= seats:
        raise BadInput(f"With {seats} seats at a table, bots can have {seats - 1} at most.")
    chosen = {
        "game": offer.game.name,
        "seats": [PERSON] * (seats - bots) + [USUAL_BOT] * bots,
        "rules": {each.name: each.answer_in(form) for each in offer.rules},
        "options": {each.name: each.answer_in(form) for each in offer.options},
    }
    return plan_in(Fields(chosen, "The deal", None))


def _check_equipment(laptop: Laptop, game: AnyGame) -> None:
    """Before anything changes, and with no path in the refusal."""
    if file := laptop.workspace.class_file(game.equipment.file_name):
        try:
            game.equipment.of_class(laptop.workspace)
        except BadInput as error:
            raise BadInput(without_folder(str(error), file.parent)) from None


def _clear_finished_tables(hall: Hall) -> None:
    """Their games are in their players' work, and the new tables can have their numbers."""
    for pupil, table in hall.seated().items():
        if table.is_over:
            hall.leave(pupil)


def _left_in(busy: Sequence[Pupil]) -> str:
    if len(busy) > MOST_NAMED:
        return f"The other {len(busy)} stay in their games."
    names = listed([isolated(pupil.name) for pupil in busy])
    return f"{names} stay in their games." if len(busy) > 1 else f"{names} stays in their game."
