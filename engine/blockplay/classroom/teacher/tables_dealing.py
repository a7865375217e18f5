"""Dealing the whole class into tables: the buttons, the dialog of rules, and what they do."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.fields import Fields
from blockplay.base.language import N_, _, ngettext
from blockplay.base.places import GAME_PREFIX
from blockplay.base.text import isolated, listed, quoted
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
    answers: Mapping[Any, str] | range
    """Each with the words that the teacher picks it by, or else the numbers that may be typed."""

    def drawn(self) -> Markup:
        if isinstance(answers := self.answers, range):
            least, most = answers[0], answers[-1]
            box = tag("input", type="number", name=self.name, value=str(self.usual), min=least, max=most)
        else:
            picks = (
                tag("option", _(words), value=_posted(each), selected="" if each == self.usual else None)
                for each, words in answers.items()
            )
            box = tag("select", picks, name=self.name)
        return tag("label", tag("span", _(self.label)), box)

    def answer_in(self, form: Form) -> Any:
        if self.name not in form.fields:
            return self.usual
        given, answers, label = form.text(self.name).strip(), self.answers, _(self.label)
        if isinstance(answers, range):
            return typed_number(given, label, answers)
        if picked := [each for each in answers if _posted(each) == given]:
            return picked[0]
        wanted = listed([quoted(_posted(each)) for each in answers], "or")
        raise BadInput(
            _('"{label}" should be {wanted}, not {given}.', label=label, wanted=wanted, given=quoted(given))
        )


def _posted(answer: object) -> str:
    """The same in every language."""
    return ("yes" if answer else "no") if isinstance(answer, bool) else str(answer)


class Offer(NamedTuple):
    """A game as a lesson would play it."""

    game: AnyGame
    usual_rules: RuleValues
    about: Callable[[], str]
    options: Sequence[Question] = ()

    @property
    def seats(self) -> Question:
        return Question("seats", N_("Seats at each table"), USUAL_SEATS, self.game.player_counts)

    @property
    def bots(self) -> Question:
        return Question("bots", N_("Seats kept for bots"), 0, range(self.game.player_counts[-1]))

    @property
    def rules(self) -> list[Question]:
        return [self._about(rule) for rule in self.game.house_rules if rule.is_offered]

    def _about(self, rule: HouseRule) -> Question:
        answers = _SWITCH if rule.is_switch else rule.numbers
        return Question(rule.name, rule.label, self.usual_rules.get(rule.name, rule.default), answers)


_SWITCH = {False: N_("no"), True: N_("yes")}
_HOW_OFTEN = {"never": N_("never"), "sometimes": N_("sometimes"), "often": N_("often")}
_SURVIVALS_OPTIONS = (
    Question("level", N_("How a block is written"), "pick", LEVELS),
    Question("own_dice", N_("Pupils roll real dice"), False, _SWITCH),
    Question("slips", N_("Bots slip in their blocks"), "sometimes", _HOW_OFTEN),
    Question("early_slip", N_("A bot slips early in the game"), True, _SWITCH),
)
OFFERS = {
    DOMINOES.name: Offer(
        DOMINOES,
        {"target": SHORT_TARGET},
        lambda: _(
            "The short game goes to {short}, and the full game to {full}.",
            short=SHORT_TARGET,
            full=Rules().target,
        ),
    ),
    SURVIVAL.name: Offer(
        SURVIVAL, LESSON_RULES, lambda: _("Each table has three seats."), _SURVIVALS_OPTIONS
    ),
}


def controls() -> Markup:
    def button(name: str) -> Markup:
        return tag("button", _("Deal {game}", game=name.capitalize()), class_="main", data_once="")

    def with_rules(name: str, offer: Offer) -> Markup:
        questions = [offer.seats] if len(offer.game.player_counts) > 1 else []
        lines = (each.drawn() for each in [*questions, offer.bots, *offer.rules, *offer.options])
        heading = tag("h3", offer.game.title), paragraph(offer.about(), kind="quiet")
        return frame.form("deal", heading, lines, button(name), game=name)

    forms = tag("div", (with_rules(*each) for each in OFFERS.items()))
    return join(
        (frame.form("deal", button(name), game=name) for name in OFFERS),
        frame.dialog(_("Choose the rules…"), "deal-rules", _("Deal with your own rules"), forms),
    )


def deal(form: Form) -> str:
    """Whoever is in a game stays in it, so a second press changes nothing."""
    laptop, plan = form.laptop, _plan_in(form)
    hall = laptop.tables.hall
    if not (pupils := connected(laptop)):
        raise BadInput(_("No pupil is connected, so there is nobody to deal."))
    busy = [pupil for pupil in pupils if hall.is_playing(pupil.id)]
    if not (free := [pupil for pupil in pupils if pupil not in busy]):
        return _("Everyone is in a game already. To deal again, end all games first.")
    _check_equipment(laptop, plan.game)
    _clear_finished_tables(hall)
    dealt = hall.deal(free, plan)
    laptop.room.bring_to(GAME_PREFIX + plan.game.name, free)
    said = ngettext(
        "You have dealt {pupils} into {count:,} table.",
        "You have dealt {pupils} into {count:,} tables.",
        len(dealt),
        pupils=ngettext("{count:,} pupil", "{count:,} pupils", len(free)),
    )
    return f"{said} {_left_in(busy)}" if busy else said


def connected(laptop: Laptop) -> list[Pupil]:
    return [pupil for pupil in by_name(laptop.room) if pupil.tabs]


def without_folder(message: str, folder: Path) -> str:
    """A path on the projector would show the teacher's own name and folders."""
    return re.sub(rf"{re.escape(str(folder))}[\\/]([\w.-]+[\\/])*", "", message)


def _plan_in(form: Form) -> Plan:
    if not (offer := OFFERS.get(form.text("game"))):
        raise BadInput(_("There is no game called {game}.", game=quoted(form.text("game"))))
    seats, bots = offer.seats.answer_in(form), offer.bots.answer_in(form)
    if bots >= seats:
        raise BadInput(
            _("With {seats} seats at a table, bots can have {most} at most.", seats=seats, most=seats - 1)
        )
    chosen = {
        "game": offer.game.name,
        "seats": [PERSON] * (seats - bots) + [USUAL_BOT] * bots,
        "rules": {each.name: each.answer_in(form) for each in offer.rules},
        "options": {each.name: each.answer_in(form) for each in offer.options},
    }
    return plan_in(Fields(chosen, _("The deal"), None))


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
        return _("The other {count} stay in their games.", count=len(busy))
    names = listed([isolated(pupil.name) for pupil in busy])
    return ngettext("{names} stays in their game.", "{names} stay in their games.", len(busy), names=names)
