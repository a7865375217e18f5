"""Events and refusals as sentences for a child."""

from collections.abc import Sequence
from fractions import Fraction

from blockplay.base.errors import IllegalMove
from blockplay.base.language import N_, N_pgettext, _, ngettext, pgettext, with_own_marks
from blockplay.base.text import isolated, listed, quoted
from blockplay.play.game import Seat
from blockplay.survival.blocks import Mistake, Part
from blockplay.survival.board import ARROWS
from blockplay.survival.state import Did, Event, Phase, State
from blockplay.survival.tokens import decimal

_EVENTS = {
    Did.ENTER_LANE: N_("{name} rolls {face} and enters the {lane} lane."),
    Did.REACH_ARROW: N_("{name} rolls {face} and moves to arrow {number} of {arrows}."),
    Did.EXIT_LANE: N_("{name} rolls {face}, leaves the lane, collects {tokens} and goes to {square}."),
    Did.FAIL_EXIT: N_("{name} rolls {face} and stays in the {lane} lane. The way out is {up_to_number}."),
    Did.LOWER_LANE_REWARD: N_("Getting out will now pay {name} only {tokens}."),
    Did.WALK: N_("{name} rolls {face} and heads for {square}."),
    Did.OVERSHOOT: N_("{name} rolls {face} and stays put. It takes exactly {number} to finish."),
    Did.LOSE: N_("{name} loses {tokens} on {square}."),
    Did.CANNOT_AFFORD: N_("{name} would need more than {tokens} to buy on {square}."),
    Did.BUY_PROPERTY: N_("{name} buys the property on {square} for {tokens}."),
    Did.BUY_STAKE: N_("{name} buys stake for {tokens}."),
    Did.DECLINE: N_("{name} does not buy on {square}."),
    Did.PAY_BANK_RENT: N_("{name} pays the bank {tokens} in rent."),
    Did.PAY_RENT: N_("{name} pays {other} {tokens} in rent on {square}."),
    Did.GO_BROKE: N_("{name} has no tokens left, and must start again with nothing."),
    Did.HALVE: N_("Halving! {name} reaches {square}, so a block now pays {tokens}."),
    Did.GET_PICKED: N_("The die shows {face}, so {name} writes block {number}."),
    Did.WRITE: N_("{name} writes {quoted_text}."),
    Did.ACCEPT: N_("{name} accepts the block."),
    Did.CHALLENGE: N_("{name} challenges it with {quoted_text}."),
    Did.SLIP: N_("{name} slipped. {mistake}"),
    Did.FAIL_CHALLENGE: N_("{name}'s challenge fails, which costs nothing."),
    Did.EARN: N_("The block is right, so {name} earns {tokens}."),
    Did.MEND: N_("{name} mended the block, and earns {tokens}."),
    Did.MISS_SLIP: N_("Nobody mended the block, so nobody is paid."),
    Did.SEAL: N_("The right block {number} joins the chain. Its hash starts {text}."),
    Did.WIN: N_("{name} reaches the finish and wins!"),
    Did.CALL: N_("The game is stopped here."),
    Did.RUN_OUT_OF_ROUNDS: N_("That was round {number}, so the game stops."),
    Did.LEAD: N_("{name} is furthest along the track, and wins!"),
    Did.DRAW: N_("Nobody is ahead alone, so it is a draw."),
}

_WAITING_FOR = {
    Phase.MOVE: N_("Not now: the die must be rolled to move seat {seat}."),
    Phase.BUY: N_("Not now: seat {seat} must first buy or decline."),
    Phase.PICK: N_("Not now: the die must be rolled to pick who writes the block."),
    Phase.WRITE: N_("Not now: seat {seat} must first write the block."),
    Phase.CHECK: N_("Not now: seat {seat} must first accept the block or challenge it."),
    Phase.OVER: N_("The game is over."),
}

_REFUSALS = {
    "no-such-move": N_("{written} is not a move in this game. {suggestion}"),
    "not-a-move": N_("{written} is not a move. A bot must return one of view.moves."),
    "broken-text": N_("The text holds half of a character. Type it again."),
    "no-such-face": N_('A die shows 1 to 6. Write a roll like this: "roll 4".'),
    "verb-alone": N_('Write "{verb}" with nothing after it.'),
    "no-text": N_("Write the block's text first."),
    "long-text": N_("That is far too long for a block. The limit is {most:,} characters."),
}

_LANES = (N_pgettext("lane", "farming"), N_pgettext("lane", "hunting"), N_pgettext("lane", "fishing"))
"""Those of the kit's own board."""

SQUARE_KINDS = {
    "start": N_pgettext("square", "start"),
    "loss": N_pgettext("square", "loss"),
    "property": N_pgettext("square", "property"),
    "stake": N_pgettext("square", "stake"),
    "halving": N_pgettext("square", "halving"),
    "finish": N_pgettext("square", "finish"),
}

_PART_NAMES = {
    "link": N_("the link"),
    "position": N_("seat {seat}'s position"),
    "tokens": N_("seat {seat}'s tokens"),
}
_WRONG_PARTS = {
    "link": N_("The link should be {right}, not {written}."),
    "position": N_("Seat {seat}'s position should be {right}, not {written}."),
    "tokens": N_("Seat {seat}'s tokens should be {right}, not {written}."),
}
_EMPTY_PARTS = {
    "link": N_("The link should be {right}, not empty."),
    "position": N_("Seat {seat}'s position should be {right}, not empty."),
    "tokens": N_("Seat {seat}'s tokens should be {right}, not empty."),
}


def tell(state: State, names: Sequence[str], seat: Seat | None) -> list[str]:
    """Every seat hears the same, for nothing in this game is hidden."""
    return [event_sentence(event, names) for event in state.events]


def refusal(reason: str, **details: object) -> IllegalMove:
    return IllegalMove(_(_REFUSALS[reason], **details))


def out_of_turn(state: State) -> IllegalMove:
    return IllegalMove(_(_WAITING_FOR[state.phase], seat=state.seat + 1))


def amount(tokens: Fraction | int) -> str:
    return ngettext("{amount} token", "{amount} tokens", tokens, amount=with_own_marks(decimal(tokens)))


def lane_name(name: str) -> str:
    """A teacher's own stays as it was typed."""
    return pgettext("lane", name) if name in _LANES else isolated(name)


def faces_up_to(face: int) -> str:
    return listed(["1", "2"][:face], "or") if face <= 2 else _("1 to {face}", face=face)


def part_name(part: Part) -> str:
    """Such as "the link" or "seat 2's tokens"."""
    return _(_PART_NAMES[part.kind], seat=_seat_number(part))


def mistake_sentence(mistake: Mistake) -> str:
    if mistake.part is None:
        return _("A block needs the link, and then P_ and T_ for each of the three seats.")
    sentences = _WRONG_PARTS if mistake.written else _EMPTY_PARTS
    return _(
        sentences[mistake.part.kind],
        seat=_seat_number(mistake.part),
        right=mistake.right,
        written=quoted(mistake.written, 20),
    )


def _seat_number(part: Part) -> int | None:
    return None if part.seat is None else part.seat + 1


def event_sentence(event: Event, names: Sequence[str]) -> str:
    return _(
        _EVENTS[event.did],
        name="" if event.seat is None else names[event.seat],
        other="" if event.other is None else names[event.other],
        face=event.face,
        number=event.number,
        arrows=ARROWS,
        up_to_number=faces_up_to(event.number),
        square=event.place,
        lane=lane_name(event.place),
        tokens=amount(event.tokens),
        text=event.text,
        quoted_text=quoted(event.text, 80),
        mistake=mistake_sentence(event.mistake) if event.mistake else "",
    )
