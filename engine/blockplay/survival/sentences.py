"""Events and refusals as sentences for a child. To translate the game, start here."""

from collections.abc import Sequence
from fractions import Fraction

from blockplay.base.errors import IllegalMove
from blockplay.base.text import isolated, quoted
from blockplay.play.game import Seat
from blockplay.survival.blocks import Mistake, Part
from blockplay.survival.board import ARROWS
from blockplay.survival.state import Did, Event, Phase, State
from blockplay.survival.tokens import decimal

_EVENTS = {
    Did.ENTER_LANE: "{name} rolls {face} and enters the {place} lane.",
    Did.REACH_ARROW: "{name} rolls {face} and moves to arrow {number} of {arrows}.",
    Did.EXIT_LANE: "{name} rolls {face}, leaves the lane, collects {tokens} and goes to {place}.",
    Did.FAIL_EXIT: "{name} rolls {face} and stays in the {place} lane. The way out is {up_to_number}.",
    Did.LOWER_LANE_REWARD: "Getting out will now pay {name} only {tokens}.",
    Did.WALK: "{name} rolls {face} and heads for {place}.",
    Did.OVERSHOOT: "{name} rolls {face} and stays put. It takes exactly {number} to finish.",
    Did.LOSE: "{name} loses {tokens} on {place}.",
    Did.CANNOT_AFFORD: "{name} would need more than {tokens} to buy on {place}.",
    Did.BUY_PROPERTY: "{name} buys the property on {place} for {tokens}.",
    Did.BUY_STAKE: "{name} buys stake for {tokens}.",
    Did.DECLINE: "{name} does not buy on {place}.",
    Did.PAY_BANK_RENT: "{name} pays the bank {tokens} in rent.",
    Did.PAY_RENT: "{name} pays {other} {tokens} in rent on {place}.",
    Did.GO_BROKE: "{name} has no tokens left, and must start again with nothing.",
    Did.HALVE: "Halving! {name} reaches {place}, so a block now pays {tokens}.",
    Did.GET_PICKED: "The die shows {face}, so {name} writes block {number}.",
    Did.WRITE: "{name} writes {quoted_text}.",
    Did.ACCEPT: "{name} accepts the block.",
    Did.CHALLENGE: "{name} challenges it with {quoted_text}.",
    Did.SLIP: "{name} slipped. {mistake}",
    Did.FAIL_CHALLENGE: "{name}'s challenge fails, which costs nothing.",
    Did.EARN: "The block is right, so {name} earns {tokens}.",
    Did.MEND: "{name} mended the block, and earns {tokens}.",
    Did.MISS_SLIP: "Nobody mended the block, so nobody is paid.",
    Did.SEAL: "The right block {number} joins the chain. Its hash starts {text}.",
    Did.WIN: "{name} reaches the finish and wins!",
    Did.CALL: "The game is stopped here.",
    Did.RUN_OUT_OF_ROUNDS: "That was round {number}, so the game stops.",
    Did.LEAD: "{name} is furthest along the track, and wins!",
    Did.DRAW: "Nobody is ahead alone, so it is a draw.",
}

_WAITING_FOR = {
    Phase.MOVE: "Not now: the die must be rolled to move seat {seat}.",
    Phase.BUY: "Not now: seat {seat} must first buy or decline.",
    Phase.PICK: "Not now: the die must be rolled to pick who writes the block.",
    Phase.WRITE: "Not now: seat {seat} must first write the block.",
    Phase.CHECK: "Not now: seat {seat} must first accept the block or challenge it.",
    Phase.OVER: "The game is over.",
}

_REFUSALS = {
    "no-such-move": "{written} is not a move in this game. {suggestion}",
    "not-a-move": "{written} is not a move. A bot must return one of view.moves.",
    "broken-text": "The text holds half of a character. Type it again.",
    "no-such-face": 'A die shows 1 to 6. Write a roll like this: "roll 4".',
    "verb-alone": 'Write "{verb}" with nothing after it.',
    "no-text": "Write the block's text first.",
    "long-text": "That is far too long for a block. The limit is {most} characters.",
}

_PART_NAMES = {"link": "the link", "position": "seat {seat}'s position", "tokens": "seat {seat}'s tokens"}
_WRONG_PARTS = {
    "link": "The link should be {right}, not {written}.",
    "position": "Seat {seat}'s position should be {right}, not {written}.",
    "tokens": "Seat {seat}'s tokens should be {right}, not {written}.",
}
_EMPTY_PARTS = {
    "link": "The link should be {right}, not empty.",
    "position": "Seat {seat}'s position should be {right}, not empty.",
    "tokens": "Seat {seat}'s tokens should be {right}, not empty.",
}


def tell(state: State, names: Sequence[str], seat: Seat | None) -> list[str]:
    """Every seat hears the same, for nothing in this game is hidden."""
    return [event_sentence(event, names) for event in state.events]


def refusal(reason: str, **details: str) -> IllegalMove:
    return IllegalMove(_REFUSALS[reason].format(**details))


def out_of_turn(state: State) -> IllegalMove:
    return IllegalMove(_WAITING_FOR[state.phase].format(seat=state.seat + 1))


def amount(tokens: Fraction | int) -> str:
    return "1 token" if tokens == 1 else f"{decimal(tokens)} tokens"


def faces_up_to(face: int) -> str:
    return {1: "1", 2: "1 or 2"}.get(face, f"1 to {face}")


def part_name(part: Part) -> str:
    """Such as "the link" or "seat 2's tokens"."""
    return _PART_NAMES[part.kind].format(seat=_seat_number(part))


def mistake_sentence(mistake: Mistake) -> str:
    if mistake.part is None:
        return "A block needs the link, and then P_ and T_ for each of the three seats."
    sentences = _WRONG_PARTS if mistake.written else _EMPTY_PARTS
    return sentences[mistake.part.kind].format(
        seat=_seat_number(mistake.part), right=mistake.right, written=quoted(mistake.written, 20)
    )


def _seat_number(part: Part) -> int | None:
    return None if part.seat is None else part.seat + 1


def event_sentence(event: Event, names: Sequence[str]) -> str:
    return _EVENTS[event.did].format(
        name="" if event.seat is None else names[event.seat],
        other="" if event.other is None else names[event.other],
        face=event.face,
        number=event.number,
        arrows=ARROWS,
        up_to_number=faces_up_to(event.number),
        place=isolated(event.place),
        tokens=amount(event.tokens),
        text=event.text,
        quoted_text=quoted(event.text, 80),
        mistake=mistake_sentence(event.mistake) if event.mistake else "",
    )
