"""The screen on which a game is set up."""

from collections.abc import Callable
from typing import Any, ClassVar

from ipywidgets import Widget

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _, ngettext, pgettext
from blockplay.base.places import Workspace
from blockplay.base.text import clean_name, is_same_name, quoted
from blockplay.course.progress.saving import progress_in
from blockplay.play.game import Seat
from blockplay.play.match import Match
from blockplay.play.names import default_name, shown_name
from blockplay.play.rulebook import RuleValues
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.seating import BOT_NAMES, PERSON, USUAL_BOT, seat_plan
from blockplay.tables.house_rules import HouseRulesForm
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box, Dropdown
from blockplay.toolkit.text_boxes import text_box


class SeatForm(Box):
    def __init__(self, panel: Panel, seat: Seat, bot_labels: dict[str, str], extras: list[Widget]) -> None:
        super().__init__()
        styled(self, "bp-row", "bp-seat-form")
        self._seat = seat
        kinds = [(_("a person"), PERSON), *((_(label), name) for name, label in bot_labels.items())]
        self.kind = Dropdown(
            options=kinds, value=USUAL_BOT if seat else PERSON, description=_("Seat {seat} is", seat=seat + 1)
        )
        self.name = text_box(_("Name {seat}", seat=seat + 1))
        self.children = (styled(panel.watch(self.kind), "bp-field"), self.name, *extras)

    def seat_a_classmate(self) -> None:
        """Whoever opens a table gets its first seat."""
        bots = self.kind.options[1:]
        self.kind.options = (
            [(_("a classmate"), PERSON), *bots] if self._seat else [(pgettext("seat", "you"), PERSON)]
        )
        self.kind.value = PERSON
        set_visible(self.name, False)

    def usual_name(self) -> str:
        return default_name(self._seat) if self.kind.value == PERSON else BOT_NAMES[self._seat]


class Setup(Box):
    """Seats and house rules. A game's own screen adds its choices through the methods at the end."""

    bot_labels: ClassVar[dict[str, str]] = {"random": N_("a careless bot"), "greedy": N_("a keen bot")}

    def __init__(
        self,
        panel: Panel,
        game: AnyGame,
        workspace: Workspace,
        rules: RuleValues,
        begin: Callable[[AnyMatch], None],
        goal: str,
    ) -> None:
        super().__init__()
        styled(self, "bp-column", "bp-setup")
        self.panel, self.game, self.preset_rules = panel, game, rules
        self._workspace, self._progress = workspace, progress_in(workspace)
        counts = game.player_counts
        self.count = Picker(
            panel,
            {ngettext("{count} player", "{count} players", count): count for count in counts},
            counts[0],
        )
        self.seat_forms = [
            SeatForm(panel, seat, self.bot_labels, self.seat_widgets(seat)) for seat in range(counts[-1])
        ]
        self.house_rules = HouseRulesForm(panel, game.house_rules, rules)
        set_visible(self.count, len(counts) > 1)
        seats = fixed(tag("h3", _("Who is playing?"))), self.count, *self.seat_forms
        players = column(*seats, *self.preset_widgets(), style="bp-card")
        self._start = Buttons(panel, Action(_("Start the game"), lambda: begin(self._match()), primary=True))
        choices = column(*self.option_widgets(), self.house_rules, style="bp-card")
        top = row(fixed(paragraph(goal), "bp-grow"), self._start, style="bp-setup-top")
        self.children = (top, row(players, choices, style="bp-top bp-setup-cards"))

    def render(self) -> None:
        for seat, form in enumerate(self.seat_forms):
            set_visible(form, seat < self.count.picked)
        for form, name in zip(self.seat_forms, self._usual_names(), strict=False):
            form.name.placeholder = shown_name(name)
        self.house_rules.render()

    def seat_classmates(self, opening: Action) -> None:
        """Set up a table of the class instead. No name is typed, since it would reach other devices."""
        self._start.offer(opening)
        for form in self.seat_forms:
            form.seat_a_classmate()

    def rules(self) -> dict[str, int]:
        return {**self.preset_rules, **self.house_rules.values()}

    def seats(self) -> list[str]:
        """PERSON or a bot's name, for each seat in use."""
        return [form.kind.value for form in self.seat_forms[: self.count.picked]]

    def _usual_names(self) -> list[str]:
        """For seats whose boxes are left empty. The first person is the pupil, unless they sit elsewhere."""
        forms, seats, pupil = self.seat_forms[: self.count.picked], self.seats(), self._progress.work.name
        names = [form.usual_name() for form in forms]
        taken = [form.name.value.strip() or name for form, name in zip(forms, names, strict=True)]
        if pupil and PERSON in seats and not any(is_same_name(pupil, name) for name in taken):
            names[seats.index(PERSON)] = pupil
        return names

    def _match(self) -> AnyMatch:
        seated = zip(self.seat_forms, self._usual_names(), strict=False)
        players = [clean_name(form.name.value.strip() or usual) for form, usual in seated]
        shown = [*map(shown_name, players)]
        for seat, name in enumerate(shown):
            if name.casefold() in (other.casefold() for other in shown[:seat]):
                raise BadInput(
                    _("Two players are called {name}. Give each a name of their own.", name=quoted(name))
                )
        match = Match(
            self.game, players, rules=self.rules(), equipment=self.game.equipment.of_class(self._workspace)
        )
        match.table = seat_plan(self.seats(), self.options())
        return match

    def seat_widgets(self, seat: Seat) -> list[Widget]:
        """Makes what stands beside one seat's name."""
        return []

    def preset_widgets(self) -> list[Widget]:
        """Makes what stands under the seats."""
        return []

    def option_widgets(self) -> list[Widget]:
        """Makes what stands above the house rules."""
        return []

    def options(self) -> dict[str, Any]:
        """JSON data that is saved with the game. The play area finds it in its `options`."""
        return {}
