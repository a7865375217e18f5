"""Cards, events, refusals and advice in a child's words. To translate the game, start here."""

from collections.abc import Sequence

from blockplay.base.errors import IllegalMove
from blockplay.base.text import counted, listed
from blockplay.dominoes.cards import JOKER, NO_CARD, Card
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import Event, State, View, seen_events
from blockplay.play.game import Seat

COLOUR_NAMES = {"R": "red", "B": "blue", "G": "green", "Y": "yellow"}

TITLES = {
    "hyper": "Hyperbitcoinization",
    "citadel": "Bitcoin Citadel",
    "boat": "Boat Accident",
    "birthday": "Happy Birthday",
    "pizza": "Laszlo's Pizza",
    "lost-keys": "Lost Keys",
    "hacker": "Dirty Hacker",
    "number-go-up": "Number Go Up",
    "nyet": "Nyet!",
    "satoshi": "Satoshi",
    "scarcity": "Scarcity",
    "honeybadger": "Honeybadger",
    "magic-money": "Magic Money",
    "taco-plebs": "Taco Plebs",
    "laser-rays": "Laser Rays",
}

COLOURED_TITLES = {
    "point": "{colour}-{second} {value}",
    "double": "double-{colour} {value}",
    "attack": "{colour} attack",
    "defense": "{colour} defense",
}

HELP = {
    "point": "Join it to your chain, colour to colour. It adds {value} to your stack.",
    "attack": "Put it on a rival's card that has a {colour} half. That card stops counting.",
    "defense": "Takes one {colour} attack off your chain.",
    "character": "Your chain starts here, with any colour.",
    "defense-joker": "Takes one attack of any colour off your chain.",
    "hyper": "Every attack on every chain goes away.",
    "citadel": "Every attack on your chain goes away.",
    "boat": "Everyone throws their hand away and mines 5 cards.",
    "birthday": "Each rival gives you an end of their chain.",
    "pizza": "Give a rival one card, and take two of theirs without looking.",
    "lost-keys": "A rival misses their next turn.",
    "hacker": "Move an end of a rival's chain to yours, if it fits there.",
    "number-go-up": "Mine two more cards.",
    "nyet": "Say no to a rival's attack or special card, even on their turn.",
}

EVENTS = {
    "deal": "{who} is dealt {cards}.",
    "turn": "It is {who}'s turn.",
    "mine": "{who} mines {cards}.",
    "refill": "{who} has no cards left, and mines {cards}.",
    "nothing-to-mine": "There is no card left for {who} to mine.",
    "reshuffle": "The pile is empty, so the discards are shuffled into a new one.",
    "place": "{who} places {card}, and has a stack of {number}.",
    "defend": "{who} frees {card} with {second}, and has a stack of {number}.",
    "exchange": "{who} exchanges {card}.",
    "discard": "{who} has too many cards, and discards {card}.",
    "end": "{who} ends the turn.",
    "play": "{who} plays {card}.",
    "aim": "{who} plays {card} on {other}.",
    "aim-at-card": "{who} plays {card} on {other}'s {second_title}.",
    "nyet": "{who} says Nyet!",
    "nyet-again": "{who} says Nyet to that Nyet!",
    "pass": "{who} lets it happen.",
    "stands": "{who}'s {title} goes ahead.",
    "cancelled": "{who}'s {title} is stopped.",
    "shielded": "{who} is safe from {card}.",
    "attacked": "{who}'s {title} stops counting, which leaves a stack of {number}.",
    "cleared": "{who}'s chain is free of attacks, and has a stack of {number}.",
    "overboard": "{who} loses {count} overboard.",
    "will-skip": "{who} will miss a turn.",
    "skip": "{who} is looking for lost keys, and misses this turn.",
    "stolen": "{other} steals {card} from {who}, who is left with a stack of {number}.",
    "gift": "{who} gives {card} to {other}, and is left with a stack of {number}.",
    "kept": "It does not fit, so it goes to {who}'s hand.",
    "no-offer": "{who} has no card left to swap, so nothing happens.",
    "take": "{who} takes {cards} from {other}.",
    "hand-over": "{who} hands {cards} to {other}.",
    "called": "The game is stopped here.",
    "last-round": "That was the last round.",
    "too-long": "The game has gone on for too long, and is stopped here.",
    "win": "{who} wins with a stack of {number}!",
    "win-hyper": "Several stacks reach the target at once, so {who} wins for playing Hyperbitcoinization!",
    "win-highest": "{who} wins with the highest stack, {number}!",
    "draw": "It is a draw: the highest stacks are level at {number}.",
}
"""{cards} are named only to the one or two seats in the event. Everyone else is told how many."""

MOVES = {
    "mine": "Mine {card}",
    "take": "Take {card}",
    "place": "Place {card}",
    "attack": "Attack {other}'s {on}",
    "defend": "Free your {on} with {card}",
    "exchange": "Exchange {card}",
    "play": "Play {card}",
    "aim": "Play {card} on {other}",
    "aim-at-card": "Steal {other}'s {on}",
    "offer": "Offer {card}",
    "discard": "Discard {card}",
    "end": "End your turn",
    "nyet": "Say Nyet",
    "pass": "Let it happen",
    "give": "Give your {on}",
    "call": "Stop the game here",
}

REASONS = {
    "wins": "That wins the game!",
    "starts-win": "It is the first step to winning in this very turn.",
    "place": "It adds {value} to your stack.",
    "attack": "It takes {value} off their stack.",
    "defend": "That card counts again, so you get {value} back.",
    "clear": "Your attacked cards count again, so you get {value} back.",
    "hacker": "They lose {value}, and you gain {value}.",
    "birthday": "Your rivals lose points, and you can gain them.",
    "lost-keys": "They miss a whole turn.",
    "more-cards": "More cards give you more to choose from.",
    "boat": "Five new cards are likely to be better than what you hold.",
    "empties": "It helps to use up your hand, and an empty hand mines five new cards.",
    "exchange": "You can spare it, and the new card may be better.",
    "offer": "It is the card that you need least.",
    "discard": "It is the card that you need least.",
    "give": "It is the end that is worth least.",
    "nyet": "That card would help your rival, and a Nyet costs no move.",
    "pass": "You have no Nyet to stop it with.",
    "end": "No card would help you now.",
}

REFUSALS = {
    "no-such-card": "There is no card called {word}. {advice}",
    "no-such-point-card": (
        "There is no card called {word}. "
        "A point card is a value from 1 to 9 and two of R, B, G and Y, such as 2RB."
    ),
    "no-such-move": "No move starts with {word}. {advice}",
    "not-a-move": "{word} is not a move. A bot must return one of view.moves.",
    "malformed": 'That move is written like this: "{example}".',
    "over": "The game is over.",
    "no-move-to-hint": "It is not your move just now.",
    "not-now-mine": "No card is to be mined just now.",
    "not-now-take": "Cards are only taken from a hand after Laszlo's Pizza.",
    "not-now-offer": "A card is only offered after Laszlo's Pizza.",
    "not-now-discard": "You only discard when your turn has ended and you hold more than 7 cards.",
    "not-now-give": "Gifts are only given after Happy Birthday.",
    "not-now-nyet": "There is nothing to say Nyet to. It must come just as a card is played.",
    "not-now-pass": "There is nothing to let pass. To finish your turn, end it.",
    "first-mine": "A card must be mined first.",
    "first-take": "The cards for the pizza must be taken first.",
    "first-nyet": "A card has been played, and may still be answered with a Nyet.",
    "first-place": "The card that came from a rival's chain must be placed first.",
    "first-give": "A birthday gift must be given first.",
    "first-offer": "First choose the card to swap for the pizza.",
    "first-discard": "First discard until you hold 7 cards.",
    "not-in-pile": "The pile has no {title}.",
    "not-in-hand": "You hold no {title}.",
    "not-in-their-hand": "That hand has no {title}.",
    "cannot-place": "Only a point card can be placed, and {card} is not one.",
    "cannot-attack": "You need an attack card to attack, and {card} is not one.",
    "cannot-defend": "You need a defense card to defend, and {card} is not one.",
    "cannot-play": "Only a special card is played like that, and {card} is not one.",
    "apart": "A card covers two cells that are next to each other.",
    "overlap": "Cards cannot lie on top of each other.",
    "loose": "A new card must touch your chain along an edge.",
    "character": "A card may touch your character only at its top.",
    "frozen": "A new card cannot touch a card that is under attack.",
    "colour": "Halves that touch must have the same colour.",
    "side-to-side": "Cards join top to top or top to side, never side to side.",
    "no-such-seat": "The seats go from 1 to {players}.",
    "not-a-rival": "Choose a rival, not yourself.",
    "no-point-card": "There is no point card there.",
    "already-attacked": "That card is under attack already.",
    "wrong-attack": "A {colour} attack needs a card with a {colour} half.",
    "not-attacked": "That card is not under attack.",
    "wrong-defense": "That attack is {colour}, so it needs a {colour} defense or a joker.",
    "stays-put": "A card that is under attack cannot be stolen or given.",
    "not-an-end": "That card is not an end. An end touches just one other card.",
    "loot-does-not-fit": "You can only steal a card that fits your chain, and {card} does not.",
    "already-skipping": "That player is going to miss a turn already.",
    "pizza-alone": "You need another card to swap, besides Laszlo's Pizza.",
    "too-few-to-take": "That player holds fewer than two cards.",
    "useless-hyper": "No chain is under attack, so there is nothing to clear.",
    "useless-citadel": "Your chain is not under attack, so there is nothing to clear.",
    "useless-birthday": "No rival has an end to give you.",
    "useless-number-go-up": "There is no card left to mine.",
    "useless-nyet": "Keep your Nyet until a rival plays a card. You will be asked then.",
}


def card_title(card: Card) -> str:
    """A card's name on its own: "red-blue 2", "green attack", "Lost Keys"."""
    if card == JOKER:
        return "joker defense"
    if not card.colours:
        return TITLES.get(card.name, card.name)
    return COLOURED_TITLES["double" if card.is_double else card.kind].format(
        colour=COLOUR_NAMES[card.colours[0]], second=COLOUR_NAMES[card.colours[-1]], value=card.value
    )


def card_phrase(card: Card) -> str:
    """A card's name inside a sentence: "a red-blue 2", "Lost Keys"."""
    if card.name == "nyet":
        return "a Nyet"
    return card_title(card) if card.name in TITLES else f"a {card_title(card)}"


def card_help(card: Card) -> str:
    """What a card does, in a line."""
    template = HELP.get(card.name) or HELP[card.kind]
    return template.format(value=card.value, colour=COLOUR_NAMES.get(card.colours))


def refusal(reason: str, *, card: Card = NO_CARD, colour: str = "", **words: str) -> IllegalMove:
    title = card_title(card).rstrip("!")
    return IllegalMove(
        REFUSALS[reason].format(card=card_phrase(card), title=title, colour=COLOUR_NAMES.get(colour), **words)
    )


def describe(move: Move, view: View, names: Sequence[str]) -> str:
    """A legal move as its player would be told to make it: "Attack Ben's red-blue 2"."""
    kind: str = move.verb
    if move.verb == "play" and move.target is not None:
        kind = "aim-at-card" if move.cells else "aim"
    owner = view.seat if move.target is None else move.target
    placed = view.chains[owner].at(move.cells[0]) if move.cells and owner is not None else None
    return MOVES[kind].format(
        card=card_phrase(move.card),
        other="" if move.target is None else names[move.target],
        on=card_title(placed.card) if placed else "",
    )


def tell(state: State, names: Sequence[str], seat: Seat | None) -> list[str]:
    return [event_sentence(event, names) for event in seen_events(state, seat)]


def event_sentence(event: Event, names: Sequence[str]) -> str:
    first = event.cards[0] if event.cards else NO_CARD
    second = event.cards[1] if len(event.cards) > 1 else NO_CARD
    count = "a card" if len(event.cards) == 1 else counted(len(event.cards), "card")
    return EVENTS[event.kind].format(
        who=names[event.seat],
        other="" if event.other is None else names[event.other],
        number=event.number,
        card=card_phrase(first),
        title=card_title(first),
        second=card_phrase(second),
        second_title=card_title(second),
        count=count,
        cards=count if NO_CARD in event.cards else listed([card_phrase(card) for card in event.cards]),
    )
