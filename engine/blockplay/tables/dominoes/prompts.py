"""The lines beside the hand: whose move it is, and what to do next."""

from collections.abc import Sequence

from blockplay.base.text import counted, listed
from blockplay.dominoes.cards import HACKER, LOST_KEYS, NYET, PIZZA, Card
from blockplay.dominoes.sentences import REFUSALS, card_help, card_phrase, card_title, describe
from blockplay.dominoes.state import HAND_SIZE, MOVES_PER_TURN, Announced, View
from blockplay.play.game import Seat
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.sharing import saves_only_its_player
from blockplay.toolkit.markup import Content, Markup, paragraph, tag

_NEXT_PRESS = {
    "point": "Pick a + on your chain.",
    "attack": "Pick a ringed card.",
    "defense": "Pick a ringed card.",
    HACKER.name: "Pick a ringed card.",
    PIZZA.name: "Pick a rival with a target.",
    LOST_KEYS.name: "Pick a rival with a target.",
}
_NO_USE = {
    "point": "This card fits nowhere on your chain just now. Keep it for later, or exchange it.",
    "attack": "No rival has one just now.",
    "defense": "You have none just now.",
    "special": "It could do nothing just now.",
}


def _prompt(heading: Content, detail: Content) -> Markup:
    return tag(
        "div", tag("p", heading, class_="bp-lead"), paragraph(detail), role="status", class_="bp-asked"
    )


def _turn(view: View, heading: str) -> Content:
    pips = "●" * view.moves_left + "○" * (MOVES_PER_TURN - view.moves_left)
    left = f"{counted(view.moves_left, 'move')} left"
    return f"{heading} ", tag("span", tag("span", pips, aria_hidden="true"), f" {left}", class_="bp-pips")


def _threat(view: View, announced: Announced, names: Sequence[str]) -> str:
    """The card that could be answered with a Nyet."""
    if announced.nyets:
        return f"{names[announced.nyets[-1]]} says Nyet!"
    move, player, card = announced.move, names[view.turn], card_phrase(announced.move.card)
    if move.target is None:
        return f"{player} plays {card}."
    placed = view.chains[move.target].at(move.cells[0]) if move.cells else None
    if placed:
        return f"{player} plays {card} on {names[move.target]}'s {card_title(placed.card)}."
    return f"{player} plays {card} on {names[move.target]}."


def _about(card: Card) -> Content:
    title = card_title(card)
    return tag("b", title[0].upper() + title[1:], "" if card == NYET else ":"), " ", card_help(card)


def watching(choice: Choice, names: Sequence[str]) -> Markup:
    """While there is nothing to do but look."""
    view = choice.view
    if view.outcome:
        return _prompt("The game is over.", "Press Graph to see the shape of a chain.")
    threat = _threat(view, view.announced, names) if view.announced else None
    detail = _about(choice.card) if choice.held is not None else threat
    return _prompt(_turn(view, f"{names[view.turn]}'s turn"), detail)


def handing_over(seat: Seat, names: Sequence[str]) -> Markup:
    """While the hand of whoever is to act is covered."""
    return _prompt(f"Over to {names[seat]}", "Everyone else, look away before the cards are shown.")


def asking_the_table(view: View, names: Sequence[str]) -> Markup:
    """The one question about a Nyet, for all at a shared screen. `view` is an onlooker's."""
    assert view.announced
    how = "To check or to say it, show your cards while the others look away."
    return _prompt("Does anyone say Nyet?", (tag("b", _threat(view, view.announced, names)), " ", how))


def out_of_turn(choice: Choice, earlier: Sequence[Seat], names: Sequence[str]) -> Markup:
    """To someone who holds a Nyet, when the rules ask `earlier` people first."""
    assert choice.view.announced
    first = listed([names[seat] for seat in earlier])
    detail = f"Ask {first} first. If you say Nyet now, they lose their chance."
    if saves_only_its_player(choice.view):
        detail = f"Your Nyet saves only you, so wait for {first} to answer."
    return _prompt(_threat(choice.view, choice.view.announced, names), detail)


def asking(choice: Choice, seat: Seat, names: Sequence[str]) -> Markup:
    """While a person, with their hand open, is to act."""
    heading, detail = _task(choice, names[seat], names)
    if choice.hint:
        advice = f"{describe(choice.hint.move, choice.view, names).rstrip('!')}. {choice.hint.reason}"
        detail = (
            tag("b", "Hint:"),
            " ",
            advice,
            " Press inside the ring." if choice.hint.move.cells else None,
        )
    return _prompt(heading, detail)


def _task(choice: Choice, name: str, names: Sequence[str]) -> tuple[Content, Content]:
    view = choice.view
    match view.task:
        case "answer" if view.announced:
            return _threat(view, view.announced, names), _question(view, view.announced)
        case "place":
            return f"{name}, place the {card_title(view.placing)}", f"It is yours now. {_NEXT_PRESS['point']}"
        case "give":
            return (
                f"{name}, it is {names[view.turn]}'s birthday",
                "Pick a ringed end of your chain as a gift.",
            )
        case "offer":
            return f"{name}, pay for the pizza", "Pick the card that you will give away."
        case "discard":
            spare = counted(len(view.hand) - HAND_SIZE, "card")
            return f"{name}, you may keep {HAND_SIZE} cards", f"Pick {spare} to throw away."
    return _turn(view, f"Your turn, {name}"), _next_press(choice)


def _question(view: View, announced: Announced) -> str:
    question = "Will you stop it with your Nyet?" if NYET in view.hand else "You have no Nyet."
    if announced.nyets:
        return question
    card = announced.move.card
    effect = "That card would stop counting." if card.kind == "attack" else card_help(card)
    return f"{effect} {question}"


def _next_press(choice: Choice) -> Content:
    card = choice.card
    if choice.held is None:
        if choice.idle.issuperset(choice.view.hand):
            return "No card can be played just now. Pick one to exchange, or end your turn."
        if len(choice.view.chains) > 2 and choice.view.round == 2:
            return "Pick a card. To see another rival's chain, press their face."
        return "Pick a card.", " The faded ones cannot be played just now." if choice.idle else None
    if card == NYET:
        return REFUSALS["useless-nyet"]
    if not choice.moves:
        return _about(card) if card.kind != "point" else None, " ", _NO_USE[card.kind]
    if len({move.target for move in choice.moves if move.cells}) > 1:
        return _about(card), " ", tag("b", "Pick a ringed card, or another rival with a target.")
    if card.kind == "point":
        return f"Colour joins colour, and your stack grows by {card.value}. ", tag("b", _NEXT_PRESS["point"])
    return _about(card), " ", tag("b", _NEXT_PRESS.get(card.name) or _NEXT_PRESS.get(card.kind))
