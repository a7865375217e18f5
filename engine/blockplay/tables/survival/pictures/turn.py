"""What the table says: whose turn it is, what they can do, and what has just happened."""

from collections.abc import Sequence

from blockplay.base.language import _, pgettext
from blockplay.base.text import listed
from blockplay.survival.blocks import mistakes
from blockplay.survival.board import ARROWS
from blockplay.survival.moving import lane_reward, square_underfoot
from blockplay.survival.sentences import amount, event_sentence, faces_up_to, mistake_sentence, part_name
from blockplay.survival.stake import odds
from blockplay.survival.state import Claim, Did, Event, Phase, State
from blockplay.tables.survival.pictures.claims import claim_parts
from blockplay.tables.survival.pictures.die import die
from blockplay.tables.survival.pictures.pawns import lone_pawn
from blockplay.toolkit.markup import Markup, join, paragraph, prose, tag, verdict
from blockplay.toolkit.palette import SERIES
from blockplay.toolkit.svg import Area, picture


def headline(state: State, names: Sequence[str], is_mending: bool) -> Markup:
    name = names[state.seat]
    text = {
        Phase.MOVE: _("{name}'s turn to roll", name=name),
        Phase.BUY: _("Will {name} buy?", name=name),
        Phase.PICK: _("Who writes block {round}?", round=state.round),
        Phase.WRITE: _("{name} writes block {round}", name=name, round=state.round),
        Phase.CHECK: _("{name} mends block {round}", name=name, round=state.round)
        if is_mending
        else _("{name} checks block {round}", name=name, round=state.round),
        Phase.OVER: _("The game is over"),
    }[state.phase]
    if state.phase is Phase.PICK:
        sign = _die(0)
    elif state.phase is Phase.WRITE:
        sign = _die(state.face, SERIES[state.seat])
    elif state.outcome:
        sign = Markup() if state.outcome.winner is None else lone_pawn(state.outcome.winner)
    else:
        sign = lone_pawn(state.seat)
    return tag(
        "div",
        tag("span", sign),
        tag(
            "div",
            tag("p", text, class_="bp-big", role="status"),
            paragraph(
                _("Round {round} · A block pays {reward}", round=state.round, reward=amount(state.reward)),
                kind="quiet",
            ),
        ),
        class_="bp-headline",
    )


def _die(face: int, ink: str = "ink") -> Markup:
    name = _("The die shows {face}", face=face) if face else _("The die has not been rolled")
    drawn = picture(Area(0, 0, 48, 48), name, die(Area(2, 2, 44, 44), face, ink))
    return tag("span", drawn, class_="bp-die") if face else drawn


def stage(state: State, names: Sequence[str], claims: Sequence[Claim]) -> Markup:
    """The block that is being checked, or the mistakes in the last `claims`, or what the last move did."""
    if state.phase is Phase.CHECK:
        written = state.claims[0]
        shown = join(
            paragraph(_("{name} wrote:", name=names[written.seat])), claim_parts(written.text, names)
        )
    else:
        shown = _marked_claims(claims, state, names) or _last_move(state, names)
    return _scroller(_("On the table"), shown, "bp-shown")


def _last_move(state: State, names: Sequence[str]) -> Markup:
    told = tag("div", (paragraph(event_sentence(event, names)) for event in state.events))
    if not state.events:
        return tag("div", _die(0), paragraph(_("Everyone starts off the board.")), class_="bp-rolled")
    if state.events[-1].did is Did.SEAL:
        return join(claim_parts(state.chain[-1].text, names), told)
    first = state.events[0]
    if first.seat is None:
        return told
    sign = _die(first.face, SERIES[first.seat]) if first.face else lone_pawn(first.seat)
    return tag("div", sign, told, class_="bp-rolled")


def guidance(state: State, is_mending: bool) -> Markup:
    """Enough to play this moment without having read the rules."""
    number, start = state.round - 1, state.chain[-1].next_link
    match state.phase:
        case Phase.MOVE:
            return paragraph(_what_the_roll_does(state))
        case Phase.BUY:
            return paragraph(_what_is_for_sale(state))
        case Phase.PICK:
            return paragraph(
                _("One more roll decides. The small dice above show which rolls pick each player.")
            )
        case Phase.CHECK if is_mending:
            return prose(
                _("Put it right. Block {number}'s hash starts `{start}`.", number=number, start=start)
            )
        case Phase.WRITE | Phase.CHECK:
            return prose(
                _(
                    "It must hold the start of block {number}'s hash, `{start}`, then each player's "
                    "position (P_) and tokens (T_).",
                    number=number,
                    start=start,
                )
            )
        case Phase.OVER:
            return Markup()


def _what_the_roll_does(state: State) -> str:
    player = state.player
    if player.step is not None:
        return _(
            "Move along the track. Squares left to the finish: {squares}.",
            squares=state.board.last_step - player.step,
        )
    if player.lane is None:
        return _("This roll picks a lane. Getting out of it will bring the tokens for the race.")
    lane = state.board.lanes[player.lane]
    if player.arrows < ARROWS:
        return _("Follow the arrows. The way out of the lane is at the third.")
    reward = amount(lane_reward(state, lane, player))
    return _(
        "Roll {faces} to get out of the lane with {reward}.",
        faces=faces_up_to(lane.exit_up_to),
        reward=reward,
    )


def _what_is_for_sale(state: State) -> str:
    square = square_underfoot(state)
    if square.kind == "property":
        return _(
            "The property on {square} costs {price}. Others then pay its owner {rent} in rent. "
            "If you don't buy, you pay that rent now.",
            square=square.name,
            price=amount(square.cost),
            rent=amount(state.board.rent),
        )
    now, then = (odds(holders)[state.seat] for holders in (state.holders, state.holders | {state.seat}))
    return _(
        "Stake costs {price}. Your odds of writing a block would go from {now} to {then}.",
        price=amount(square.cost),
        now=now,
        then=then,
    )


def _marked_claims(claims: Sequence[Claim], state: State, names: Sequence[str]) -> Markup:
    """The wrong ones among the texts that were offered for the newest block, with their mistakes."""
    right, shown = state.chain[-1].values, []
    for claim in claims:
        if found := mistakes(claim.text, right):
            parts = [part_name(mistake.part) for mistake in found if mistake.part]
            reason = _("Look at {parts}.", parts=listed(parts)) if parts else mistake_sentence(found[0])
            said = _(
                "{name}'s block {round} was wrong. {reason}",
                name=names[claim.seat],
                round=state.round - 1,
                reason=reason,
            )
            shown.append(join(verdict(False, said), claim_parts(claim.text, names, right)))
    return join(shown)


def news(events: Sequence[Event], names: Sequence[str]) -> Markup:
    told = tag("ul", (tag("li", event_sentence(event, names)) for event in events))
    return _scroller(
        pgettext("table", "News"),
        join(
            tag("h4", pgettext("table", "News")),
            told if events else paragraph(_("Nothing yet."), kind="quiet"),
        ),
        "bp-news",
    )


def _scroller(name: str, contents: Markup, style: str) -> Markup:
    """Its room is fixed, so that nothing jumps. What is too long for it scrolls, by keyboard too."""
    return tag("div", tag("div", contents), role="group", aria_label=name, tabindex=0, class_=style)
