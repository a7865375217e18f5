"""What the table says: whose turn it is, what they can do, and what has just happened."""

from collections.abc import Sequence

from blockplay.base.text import listed
from blockplay.survival.blocks import LINK_LENGTH, mistakes
from blockplay.survival.board import ARROWS
from blockplay.survival.moving import lane_reward, square_underfoot
from blockplay.survival.sentences import amount, faces_up_to, mistake_sentence, part_name
from blockplay.survival.stake import odds
from blockplay.survival.state import Claim, Phase, State
from blockplay.tables.survival.pictures.claims import claim_parts
from blockplay.tables.survival.pictures.die import die
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.svg import Area, picture


def headline(state: State, names: Sequence[str]) -> Markup:
    name = names[state.seat]
    text = {
        Phase.MOVE: f"{name}'s turn to roll",
        Phase.BUY: f"Will {name} buy?",
        Phase.PICK: f"Who writes block {state.round}?",
        Phase.WRITE: f"{name} writes block {state.round}",
        Phase.CHECK: f"{name} checks block {state.round}",
        Phase.OVER: "The game is over",
    }[state.phase]
    roll = f"The die shows {state.face}" if state.face else "The die has not been rolled"
    return tag(
        "div",
        picture(Area(0, 0, 48, 48), roll, die(Area(2, 2, 44, 44), state.face)),
        tag(
            "div",
            tag("p", text, class_="bp-big", role="status"),
            paragraph(f"Round {state.round} · A block pays {amount(state.reward)}", kind="quiet"),
        ),
        class_="bp-headline",
    )


def guidance(state: State, names: Sequence[str], is_mending: bool) -> Markup:
    """Enough to play this moment without having read the rules."""
    if is_mending:
        return join(claim_parts(state.claims[0].text), paragraph("What should the block say instead?"))
    match state.phase:
        case Phase.MOVE:
            return paragraph(_what_the_roll_does(state))
        case Phase.BUY:
            return paragraph(_what_is_for_sale(state))
        case Phase.PICK:
            return paragraph("One more roll decides. The small dice above show which rolls pick each player.")
        case Phase.WRITE:
            return paragraph(
                f"A block holds the first {LINK_LENGTH} characters of block {state.round - 1}'s hash, "
                "then each seat's position (P_) and tokens (T_)."
            )
        case Phase.CHECK:
            written = state.claims[0]
            asked = paragraph(
                f"{names[written.seat]} wrote this. It should hold the first {LINK_LENGTH} characters of "
                f"block {state.round - 1}'s hash, then each seat's position (P_) and tokens (T_)."
            )
            return join(claim_parts(written.text), asked)
        case Phase.OVER:
            return Markup()


def _what_the_roll_does(state: State) -> str:
    player = state.player
    if player.step is not None:
        return f"Move along the track. Squares left to the finish: {state.board.last_step - player.step}."
    if player.lane is None:
        return "This roll picks a lane. Getting out of it will bring the tokens for the race."
    lane = state.board.lanes[player.lane]
    if player.arrows < ARROWS:
        return "Follow the arrows. The way out of the lane is at the third."
    reward = amount(lane_reward(state, lane, player))
    return f"Roll {faces_up_to(lane.exit_up_to)} to get out of the lane with {reward}."


def _what_is_for_sale(state: State) -> str:
    square = square_underfoot(state)
    if square.kind == "property":
        return (
            f"The property on {square.name} costs {amount(square.cost)}. Others then pay its owner "
            f"{amount(state.board.rent)} in rent. If you don't buy, you pay that rent now."
        )
    now, then = (odds(holders)[state.seat] for holders in (state.holders, state.holders | {state.seat}))
    return f"Stake costs {amount(square.cost)}. Your odds of writing a block would go from {now} to {then}."


def marked_claims(claims: Sequence[Claim], state: State, names: Sequence[str]) -> Markup:
    """The wrong ones among the texts that were offered for the newest block, with their mistakes."""
    right, shown = state.chain[-1].values, []
    for claim in claims:
        if found := mistakes(claim.text, right):
            parts = [part_name(mistake.part) for mistake in found if mistake.part]
            reason = f"Look at {listed(parts)}." if parts else mistake_sentence(found[0])
            said = f"{names[claim.seat]}'s block {state.round - 1} was wrong. {reason}"
            shown.append(join(verdict(False, said), claim_parts(claim.text, right)))
    return join(shown)


def news(sentences: Sequence[str], most: int) -> Markup:
    return (
        tag("ul", (tag("li", each) for each in sentences[-most:]), class_="bp-news")
        if sentences
        else Markup()
    )
