"""The lines beside the hand: whose move it is, and what to do next."""

from collections.abc import Sequence

from blockplay.base.language import N_, _, ngettext, pgettext
from blockplay.base.text import listed
from blockplay.dominoes.cards import HACKER, LOST_KEYS, NYET, PIZZA, Card
from blockplay.dominoes.sentences import (
    EVENTS,
    REFUSALS,
    card_help,
    card_phrase,
    card_title,
    describe,
    moves_left,
)
from blockplay.dominoes.state import HAND_SIZE, MOVES_PER_TURN, Announced, View
from blockplay.play.game import Seat
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.sharing import saves_only_its_player
from blockplay.toolkit.markup import Content, Markup, paragraph, tag

_NEXT_PRESS = {
    "point": N_("Pick a + on your chain."),
    "attack": N_("Pick a ringed card."),
    "defense": N_("Pick a ringed card."),
    HACKER.name: N_("Pick a ringed card."),
    PIZZA.name: N_("Pick a rival with a target."),
    LOST_KEYS.name: N_("Pick a rival with a target."),
}
_NO_USE = {
    "point": N_("This card fits nowhere on your chain just now. Keep it for later, or exchange it."),
    "attack": N_("No rival has one just now."),
    "defense": N_("You have none just now."),
    "special": N_("It could do nothing just now."),
}


def _prompt(heading: Content, detail: Content) -> Markup:
    return tag(
        "div", tag("p", heading, class_="bp-lead"), paragraph(detail), role="status", class_="bp-asked"
    )


def _turn(view: View, heading: str) -> Content:
    pips = "●" * view.moves_left + "○" * (MOVES_PER_TURN - view.moves_left)
    return f"{heading} ", tag(
        "span", tag("span", pips, aria_hidden="true"), " ", moves_left(view), class_="bp-pips"
    )


def _threat(view: View, announced: Announced, names: Sequence[str]) -> str:
    """The card that could be answered with a Nyet."""
    if announced.nyets:
        return _(EVENTS["nyet"], who=names[announced.nyets[-1]])
    move, player, card = announced.move, names[view.turn], card_phrase(announced.move.card)
    if move.target is None:
        return _(EVENTS["play"], who=player, card=card)
    placed = view.chains[move.target].at(move.cells[0]) if move.cells else None
    if placed:
        return _(
            EVENTS["aim-at-card"],
            who=player,
            card=card,
            other=names[move.target],
            second_title=card_title(placed.card),
        )
    return _(EVENTS["aim"], who=player, card=card, other=names[move.target])


def _about(card: Card) -> Content:
    title = card_title(card)
    return tag("b", title[0].upper() + title[1:], "" if card == NYET else ":"), " ", card_help(card)


def watching(choice: Choice, names: Sequence[str]) -> Markup:
    """While there is nothing to do but look."""
    view = choice.view
    if view.outcome:
        return _prompt(_("The game is over."), _("Press Graph to see the shape of a chain."))
    threat = _threat(view, view.announced, names) if view.announced else None
    detail = _about(choice.card) if choice.held is not None else threat
    return _prompt(_turn(view, _("{name}'s turn", name=names[view.turn])), detail)


def handing_over(seat: Seat, names: Sequence[str]) -> Markup:
    """While the hand of whoever is to act is covered."""
    return _prompt(
        _("Over to {name}", name=names[seat]), _("Everyone else, look away before the cards are shown.")
    )


def asking_the_table(view: View, names: Sequence[str]) -> Markup:
    """The one question about a Nyet, for all at a shared screen. `view` is an onlooker's."""
    assert view.announced
    how = _("To check or to say it, show your cards while the others look away.")
    return _prompt(_("Does anyone say Nyet?"), (tag("b", _threat(view, view.announced, names)), " ", how))


def out_of_turn(choice: Choice, earlier: Sequence[Seat], names: Sequence[str]) -> Markup:
    """To someone who holds a Nyet, when the rules ask `earlier` people first."""
    assert choice.view.announced
    first = listed([names[seat] for seat in earlier])
    detail = ngettext(
        "Ask {names} first. If you say Nyet now, they lose their chance.",
        "Ask {names} first. If you say Nyet now, they lose their chance.",
        len(earlier),
        names=first,
    )
    if saves_only_its_player(choice.view):
        detail = _("Your Nyet saves only you, so wait for {names} to answer.", names=first)
    return _prompt(_threat(choice.view, choice.view.announced, names), detail)


def asking(choice: Choice, seat: Seat, names: Sequence[str]) -> Markup:
    """While a person, with their hand open, is to act."""
    heading, detail = _task(choice, names[seat], names)
    if choice.hint:
        move = describe(choice.hint.move, choice.view, names)
        advice = _("{move}. {reason}", move=move, reason=choice.hint.reason)
        detail = (
            tag("b", pgettext("dominoes", "Hint:")),
            " ",
            advice,
            (" ", _("Press inside the ring.")) if choice.hint.move.cells else None,
        )
    return _prompt(heading, detail)


def _task(choice: Choice, name: str, names: Sequence[str]) -> tuple[Content, Content]:
    view = choice.view
    match view.task:
        case "answer" if view.announced:
            return _threat(view, view.announced, names), _question(view, view.announced)
        case "place":
            return _("{name}, place the {card}", name=name, card=card_title(view.placing)), _(
                "It is yours now. Pick a + on your chain."
            )
        case "give":
            return (
                _("{name}, it is {player}'s birthday", name=name, player=names[view.turn]),
                _("Pick a ringed end of your chain as a gift."),
            )
        case "offer":
            return _("{name}, pay for the pizza", name=name), _("Pick the card that you will give away.")
        case "discard":
            spare = len(view.hand) - HAND_SIZE
            return _("{name}, you may keep {most} cards", name=name, most=HAND_SIZE), ngettext(
                "Pick {count} card to throw away.", "Pick {count} cards to throw away.", spare
            )
    return _turn(view, _("Your turn, {name}", name=name)), _next_press(choice)


def _question(view: View, announced: Announced) -> str:
    question = _("Will you stop it with your Nyet?") if NYET in view.hand else _("You have no Nyet.")
    if announced.nyets:
        return question
    card = announced.move.card
    effect = _("That card would stop counting.") if card.kind == "attack" else card_help(card)
    return f"{effect} {question}"


def _next_press(choice: Choice) -> Content:
    card = choice.card
    if choice.held is None:
        if choice.idle.issuperset(choice.view.hand):
            return _("No card can be played just now. Pick one to exchange, or end your turn.")
        if len(choice.view.chains) > 2 and choice.view.round == 2:
            return _("Pick a card. To see another rival's chain, press their face.")
        return _("Pick a card."), (
            " ",
            _("The faded ones cannot be played just now."),
        ) if choice.idle else None
    if card == NYET:
        return _(REFUSALS["useless-nyet"])
    if not choice.moves:
        return _about(card) if card.kind != "point" else None, " ", _(_NO_USE[card.kind])
    if len({move.target for move in choice.moves if move.cells}) > 1:
        return _about(card), " ", tag("b", _("Pick a ringed card, or another rival with a target."))
    if card.kind == "point":
        return (
            _("Colour joins colour, and your stack grows by {value}.", value=card.value),
            " ",
            tag("b", _(_NEXT_PRESS["point"])),
        )
    return _about(card), " ", tag("b", _(_NEXT_PRESS.get(card.name) or _NEXT_PRESS.get(card.kind, "")))
