"""Cards, events, refusals and advice in a child's words."""

from collections.abc import Sequence

from blockplay.base.errors import IllegalMove
from blockplay.base.language import N_, N_pgettext, _, ngettext, pgettext
from blockplay.base.text import listed
from blockplay.dominoes.cards import NO_CARD, NYET, Card
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import Event, State, View, seen_events
from blockplay.play.game import Seat

COLOUR_NAMES = {"R": N_("red"), "B": N_("blue"), "G": N_("green"), "Y": N_("yellow")}

TITLES = {
    "hyper": N_pgettext("card", "Hyperbitcoinization"),
    "citadel": N_pgettext("card", "Bitcoin Citadel"),
    "boat": N_pgettext("card", "Boat Accident"),
    "birthday": N_pgettext("card", "Happy Birthday"),
    "pizza": N_pgettext("card", "Laszlo's Pizza"),
    "lost-keys": N_pgettext("card", "Lost Keys"),
    "hacker": N_pgettext("card", "Dirty Hacker"),
    "number-go-up": N_pgettext("card", "Number Go Up"),
    "nyet": N_pgettext("card", "Nyet!"),
    "satoshi": N_pgettext("card", "Satoshi"),
    "scarcity": N_pgettext("card", "Scarcity"),
    "honeybadger": N_pgettext("card", "Honeybadger"),
    "magic-money": N_pgettext("card", "Magic Money"),
    "taco-plebs": N_pgettext("card", "Taco Plebs"),
    "laser-rays": N_pgettext("card", "Laser Rays"),
}

_COMMON_NOUNS = {
    "point": (N_("{colour}-{second} {value}"), N_("a {colour}-{second} {value}")),
    "double": (N_("double-{colour} {value}"), N_("a double-{colour} {value}")),
    "attack-R": (N_("red attack"), N_("a red attack")),
    "attack-B": (N_("blue attack"), N_("a blue attack")),
    "attack-G": (N_("green attack"), N_("a green attack")),
    "attack-Y": (N_("yellow attack"), N_("a yellow attack")),
    "defense-R": (N_("red defense"), N_("a red defense")),
    "defense-B": (N_("blue defense"), N_("a blue defense")),
    "defense-G": (N_("green defense"), N_("a green defense")),
    "defense-Y": (N_("yellow defense"), N_("a yellow defense")),
    "defense-joker": (N_("joker defense"), N_("a joker defense")),
}
"""On its own, and inside a sentence. Each is written out, since a colour or an article may have to agree."""

HELP = {
    "point": N_("Join it to your chain, colour to colour. It adds {value} to your stack."),
    "attack": N_("Put it on a rival's card that has a {colour} half. That card stops counting."),
    "defense": N_("Takes one {colour} attack off your chain."),
    "character": N_("Your chain starts here, with any colour."),
    "defense-joker": N_("Takes one attack of any colour off your chain."),
    "hyper": N_("Every attack on every chain goes away."),
    "citadel": N_("Every attack on your chain goes away."),
    "boat": N_("Everyone throws their hand away and mines 5 cards."),
    "birthday": N_("Each rival gives you an end of their chain."),
    "pizza": N_("Give a rival one card, and take two of theirs without looking."),
    "lost-keys": N_("A rival misses their next turn."),
    "hacker": N_("Move an end of a rival's chain to yours, if it fits there."),
    "number-go-up": N_("Mine two more cards."),
    "nyet": N_("Say no to a rival's attack or special card, even on their turn."),
}

EVENTS = {
    "deal": N_("{who} is dealt {cards}."),
    "turn": N_("It is {who}'s turn."),
    "mine": N_("{who} mines {cards}."),
    "refill": N_("{who} has no cards left, and mines {cards}."),
    "nothing-to-mine": N_("There is no card left for {who} to mine."),
    "reshuffle": N_("The pile is empty, so the discards are shuffled into a new one."),
    "place": N_("{who} places {card}, and has a stack of {number}."),
    "defend": N_("{who} frees {card} with {second}, and has a stack of {number}."),
    "exchange": N_("{who} exchanges {card}."),
    "discard": N_("{who} has too many cards, and discards {card}."),
    "end": N_("{who} ends the turn."),
    "play": N_("{who} plays {card}."),
    "aim": N_("{who} plays {card} on {other}."),
    "aim-at-card": N_("{who} plays {card} on {other}'s {second_title}."),
    "nyet": N_("{who} says Nyet!"),
    "nyet-again": N_("{who} says Nyet to that Nyet!"),
    "pass": N_("{who} lets it happen."),
    "stands": N_("{who}'s {title} goes ahead."),
    "cancelled": N_("{who}'s {title} is stopped."),
    "shielded": N_("{who} is safe from {card}."),
    "attacked": N_("{who}'s {title} stops counting, which leaves a stack of {number}."),
    "cleared": N_("{who}'s chain is free of attacks, and has a stack of {number}."),
    "overboard": N_("{who} loses {how_many} overboard."),
    "will-skip": N_("{who} will miss a turn."),
    "skip": N_("{who} is looking for lost keys, and misses this turn."),
    "stolen": N_("{other} steals {card} from {who}, who is left with a stack of {number}."),
    "gift": N_("{who} gives {card} to {other}, and is left with a stack of {number}."),
    "kept": N_("It does not fit, so it goes to {who}'s hand."),
    "no-offer": N_("{who} has no card left to swap, so nothing happens."),
    "take": N_("{who} takes {cards} from {other}."),
    "hand-over": N_("{who} hands {cards} to {other}."),
    "called": N_("The game is stopped here."),
    "last-round": N_("That was the last round."),
    "too-long": N_("The game has gone on for too long, and is stopped here."),
    "win": N_("{who} wins with a stack of {number}!"),
    "win-hyper": N_(
        "Several stacks reach the target at once, so {who} wins for playing Hyperbitcoinization!"
    ),
    "win-highest": N_("{who} wins with the highest stack, {number}!"),
    "draw": N_("It is a draw: the highest stacks are level at {number}."),
}
"""{cards} are named only to the one or two seats in the event. Everyone else is told how many."""

MOVES = {
    "mine": N_("Mine {card}"),
    "take": N_("Take {card}"),
    "place": N_("Place {card}"),
    "attack": N_("Attack {other}'s {on}"),
    "defend": N_("Free your {on} with {card}"),
    "exchange": N_("Exchange {card}"),
    "play": N_("Play {card}"),
    "aim": N_("Play {card} on {other}"),
    "aim-at-card": N_("Steal {other}'s {on}"),
    "offer": N_("Offer {card}"),
    "discard": N_("Discard {card}"),
    "end": N_("End your turn"),
    "nyet": N_("Say Nyet"),
    "pass": N_("Let it happen"),
    "give": N_("Give your {on}"),
    "call": N_("Stop the game here"),
}

REASONS = {
    "wins": N_("That wins the game!"),
    "starts-win": N_("It is the first step to winning in this very turn."),
    "place": N_("It adds {value} to your stack."),
    "attack": N_("It takes {value} off their stack."),
    "defend": N_("That card counts again, so you get {value} back."),
    "clear": N_("Your attacked cards count again, so you get {value} back."),
    "hacker": N_("They lose {value}, and you gain {value}."),
    "birthday": N_("Your rivals lose points, and you can gain them."),
    "lost-keys": N_("They miss a whole turn."),
    "more-cards": N_("More cards give you more to choose from."),
    "boat": N_("Five new cards are likely to be better than what you hold."),
    "empties": N_("It helps to use up your hand, and an empty hand mines five new cards."),
    "exchange": N_("You can spare it, and the new card may be better."),
    "offer": N_("It is the card that you need least."),
    "discard": N_("It is the card that you need least."),
    "give": N_("It is the end that is worth least."),
    "nyet": N_("That card would help your rival, and a Nyet costs no move."),
    "pass": N_("You have no Nyet to stop it with."),
    "end": N_("No card would help you now."),
}

REFUSALS = {
    "no-such-card": N_("There is no card called {word}. {advice}"),
    "no-such-point-card": (
        N_(
            "There is no card called {word}. "
            "A point card is a value from 1 to 9 and two of R, B, G and Y, such as 2RB."
        )
    ),
    "no-such-move": N_("No move starts with {word}. {advice}"),
    "not-a-move": N_("{word} is not a move. A bot must return one of view.moves."),
    "malformed": N_('That move is written like this: "{example}".'),
    "over": N_("The game is over."),
    "no-move-to-hint": N_("It is not your move just now."),
    "not-now-mine": N_("No card is to be mined just now."),
    "not-now-take": N_("Cards are only taken from a hand after Laszlo's Pizza."),
    "not-now-offer": N_("A card is only offered after Laszlo's Pizza."),
    "not-now-discard": N_("You only discard when your turn has ended and you hold more than 7 cards."),
    "not-now-give": N_("Gifts are only given after Happy Birthday."),
    "not-now-nyet": N_("There is nothing to say Nyet to. It must come just as a card is played."),
    "not-now-pass": N_("There is nothing to let pass. To finish your turn, end it."),
    "first-mine": N_("A card must be mined first."),
    "first-take": N_("The cards for the pizza must be taken first."),
    "first-nyet": N_("A card has been played, and may still be answered with a Nyet."),
    "first-place": N_("The card that came from a rival's chain must be placed first."),
    "first-give": N_("A birthday gift must be given first."),
    "first-offer": N_("First choose the card to swap for the pizza."),
    "first-discard": N_("First discard until you hold 7 cards."),
    "not-in-pile": N_("The pile has no {title}."),
    "not-in-hand": N_("You hold no {title}."),
    "not-in-their-hand": N_("That hand has no {title}."),
    "cannot-place": N_("Only a point card can be placed, and {card} is not one."),
    "cannot-attack": N_("You need an attack card to attack, and {card} is not one."),
    "cannot-defend": N_("You need a defense card to defend, and {card} is not one."),
    "cannot-play": N_("Only a special card is played like that, and {card} is not one."),
    "apart": N_("A card covers two cells that are next to each other."),
    "overlap": N_("Cards cannot lie on top of each other."),
    "loose": N_("A new card must touch your chain along an edge."),
    "character": N_("A card may touch your character only at its top."),
    "frozen": N_("A new card cannot touch a card that is under attack."),
    "colour": N_("Halves that touch must have the same colour."),
    "side-to-side": N_("Cards join top to top or top to side, never side to side."),
    "no-such-seat": N_("The seats go from 1 to {players}."),
    "not-a-rival": N_("Choose a rival, not yourself."),
    "no-point-card": N_("There is no point card there."),
    "already-attacked": N_("That card is under attack already."),
    "wrong-attack": N_("A {colour} attack needs a card with a {colour} half."),
    "not-attacked": N_("That card is not under attack."),
    "wrong-defense": N_("That attack is {colour}, so it needs a {colour} defense or a joker."),
    "stays-put": N_("A card that is under attack cannot be stolen or given."),
    "not-an-end": N_("That card is not an end. An end touches just one other card."),
    "loot-does-not-fit": N_("You can only steal a card that fits your chain, and {card} does not."),
    "already-skipping": N_("That player is going to miss a turn already."),
    "pizza-alone": N_("You need another card to swap, besides Laszlo's Pizza."),
    "too-few-to-take": N_("That player holds fewer than two cards."),
    "useless-hyper": N_("No chain is under attack, so there is nothing to clear."),
    "useless-citadel": N_("Your chain is not under attack, so there is nothing to clear."),
    "useless-birthday": N_("No rival has an end to give you."),
    "useless-number-go-up": N_("There is no card left to mine."),
    "useless-nyet": N_("Keep your Nyet until a rival plays a card. You will be asked then."),
}


def card_title(card: Card) -> str:
    """A card's name on its own: "red-blue 2", "green attack", "Lost Keys"."""
    return (
        pgettext("card", TITLES[card.name]) if card.name in TITLES else _common_noun(card, in_sentence=False)
    )


def card_phrase(card: Card) -> str:
    """A card's name inside a sentence: "a red-blue 2", "Lost Keys"."""
    if card == NYET:
        return _("a Nyet")
    return card_title(card) if card.name in TITLES else _common_noun(card, in_sentence=True)


def _common_noun(card: Card, in_sentence: bool) -> str:
    if card.kind != "point":
        return _(_COMMON_NOUNS[card.name][in_sentence]) if card.name else ""
    first, second = map(_colour_name, card.colours)
    noun = _COMMON_NOUNS["double" if card.is_double else "point"][in_sentence]
    return _(noun, colour=first, second=second, value=card.value)


def _colour_name(letter: str) -> str:
    return _(COLOUR_NAMES[letter]) if letter in COLOUR_NAMES else ""


def card_count(count: int) -> str:
    return ngettext("{count:,} card", "{count:,} cards", count)


def moves_left(view: View) -> str:
    return ngettext("{count} move left", "{count} moves left", view.moves_left)


def card_help(card: Card) -> str:
    """What a card does, in a line."""
    template = HELP.get(card.name) or HELP[card.kind]
    return _(template, value=card.value, colour=_colour_name(card.colours))


def refusal(reason: str, *, card: Card = NO_CARD, colour: str = "", **words: str) -> IllegalMove:
    title = _("Nyet") if card == NYET else card_title(card)
    return IllegalMove(
        _(REFUSALS[reason], card=card_phrase(card), title=title, colour=_colour_name(colour), **words)
    )


def describe(move: Move, view: View, names: Sequence[str]) -> str:
    """A legal move as its player would be told to make it: "Attack Ben's red-blue 2"."""
    kind: str = move.verb
    if move.verb == "play" and move.target is not None:
        kind = "aim-at-card" if move.cells else "aim"
    owner = view.seat if move.target is None else move.target
    placed = view.chains[owner].at(move.cells[0]) if move.cells and owner is not None else None
    return _(
        MOVES[kind],
        card=card_phrase(move.card),
        other="" if move.target is None else names[move.target],
        on=card_title(placed.card) if placed else "",
    )


def tell(state: State, names: Sequence[str], seat: Seat | None) -> list[str]:
    return [event_sentence(event, names) for event in seen_events(state, seat)]


def event_sentence(event: Event, names: Sequence[str]) -> str:
    first = event.cards[0] if event.cards else NO_CARD
    second = event.cards[1] if len(event.cards) > 1 else NO_CARD
    count = _("a card") if len(event.cards) == 1 else card_count(len(event.cards))
    return _(
        EVENTS[event.kind],
        who=names[event.seat],
        other="" if event.other is None else names[event.other],
        number=event.number,
        card=card_phrase(first),
        title=card_title(first),
        second=card_phrase(second),
        second_title=card_title(second),
        how_many=count,
        cards=count if NO_CARD in event.cards else listed([card_phrase(card) for card in event.cards]),
    )
