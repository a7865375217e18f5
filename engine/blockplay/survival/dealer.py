"""Running a table of Survival: who rolls, and how careful the bots are."""

from typing import Any

from blockplay.base.errors import IllegalMove
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.plain import Codec
from blockplay.play.dealer import Dealer, Moment
from blockplay.play.game import Bot, Seat
from blockplay.play.match import Match
from blockplay.play.seating import checked_options
from blockplay.survival.blocks import Values, block_text, has_only_figures, mistakes, read_block
from blockplay.survival.bots import SLIP_RATE, make_bot
from blockplay.survival.moves import Move
from blockplay.survival.scene import LEVELS, ROLL, Scene, scene
from blockplay.survival.state import Phase, State, View

SLIP_RATES = {"never": 0.0, "sometimes": SLIP_RATE, "often": 0.5}
EARLY_SLIP_ROUND = 2
"""Block 1 is left to chance, since it is most pupils' first sight of a block."""


class SurvivalDealer(Dealer[State, Move, View, Scene]):
    codec = Codec()

    def __init__(self, match: Match[State, Move, View]) -> None:
        super().__init__(match)
        seating = self.seating
        options = self.known_options(checked_options(seating.options))
        self._slip_rate, self._own_dice = SLIP_RATES[options["slips"]], options["own_dice"]
        seating.bots = {seat: self.bot(seating.seats[seat]) for seat in seating.bots}
        self._promises_slip = options["early_slip"] and self._slip_rate > 0 and bool(seating.people)

    @staticmethod
    def known_options(options: Fields) -> dict[str, Any]:
        return {
            "level": options.choice("level", LEVELS, "pick"),
            "own_dice": options.flag("own_dice", False),
            "slips": options.choice("slips", SLIP_RATES, "sometimes"),
            "early_slip": options.flag("early_slip", False),
        }

    def bot(self, name: str) -> Bot[View, Move]:
        return make_bot(name, self._slip_rate)

    def scene(self, moment: Moment, seat: Seat | None, is_asked: bool) -> Scene:
        fresh = self.match.moves[moment.news_from : moment.moves]
        return scene(self.match.states[: moment.moves + 1], fresh)

    def waits_for(self, state: State, viewer: Seat | None) -> tuple[Seat | None, ...]:
        """People roll for themselves and for the block. With their own dice, they roll for the bots too."""
        if state.phase is Phase.OVER:
            return ()
        if state.phase is not Phase.PICK and state.seat in self.seating.people:
            return (state.seat,)
        if self._own_dice and state.phase in (Phase.MOVE, Phase.PICK):
            return self.seating.in_charge
        return self.seating.people if state.phase is Phase.PICK else ()

    def check_is_no_message(self, written: str) -> None:
        text = "" if written == ROLL else super().move_meant(written).text
        is_overlong = len("".join(text.split())) > 2 * len(block_text(self.match.state.right_values))
        if text and (is_overlong or not has_only_figures(text, self.match.equipment)):
            raise IllegalMove(
                _(
                    "The others will see this block, so it may hold only a link, and a square and an amount "
                    "for each seat. Look for a slip of the finger."
                )
            )

    def move_meant(self, written: str) -> Move:
        if written == ROLL:
            return self.match.chance_move()
        move = super().move_meant(written)
        if move.verb == "roll" and not self._own_dice:
            raise IllegalMove(_("At this table the die is rolled on screen, so nobody chooses its number."))
        state = self.match.state
        if (
            move.verb == "challenge"
            and state.claims
            and _meaning(move.text) == _meaning(state.claims[0].text)
        ):
            raise IllegalMove(
                _("That is what the block says already. Change the part that is wrong, or go back.")
            )
        return move

    def automatic_move(self) -> Move:
        if self._owes_slip():
            # One bot slips, and another leaves that for a person to catch.
            return self.match.bot_move(make_bot("greedy", slip_rate=1, miss_rate=1))
        return super().automatic_move()

    def _owes_slip(self) -> bool:
        """Whether this block is a bot's, and no person has yet had a wrong one to check."""
        state, people = self.match.state, self.seating.people
        if not self._promises_slip or state.phase not in (Phase.WRITE, Phase.CHECK):
            return False
        writer = state.claims[0].seat if state.claims else state.seat
        checked = (each for each in self.match.states if each.phase is Phase.CHECK and each.seat in people)
        return (
            state.round >= EARLY_SLIP_ROUND
            and writer not in people
            and not any(mistakes(each.claims[0].text, each.right_values) for each in checked)
        )


def _meaning(text: str) -> Values | str:
    """Spaces and capitals make no difference, even to a text that is no block."""
    return read_block(text) or "".join(text.split()).upper()
