"""The rules as people read them, and the house rules that they can choose."""

from collections import Counter

from blockplay.base.language import N_, N_ngettext, _, ngettext
from blockplay.base.text import listed
from blockplay.dominoes.state import Cards, Rules
from blockplay.play.rulebook import HouseRule, Rule, Section

_USUAL = Rules()
SHORT_TARGET = 11
"""The stack that wins a game that fits into a lesson."""

HOUSE_RULES = (
    HouseRule("target", N_("Stack that wins"), default=_USUAL.target, least=1, most=200),
    HouseRule(
        "hyper_needs_target",
        N_("Hyperbitcoinization wins a tie only at the target"),
        default=_USUAL.hyper_needs_target,
    ),
    HouseRule(
        "always_ask", N_("Ask about a Nyet even without one"), default=_USUAL.always_ask, is_offered=False
    ),
    HouseRule("nyet_on_nyet", N_("A Nyet can stop a Nyet"), default=_USUAL.nyet_on_nyet),
    HouseRule(
        "max_rounds", N_("Rounds before the game is ended"), default=_USUAL.max_rounds, least=1, most=100_000
    ),
)

_KIND_COUNTS = {
    "point": N_ngettext("{count:,} point card", "{count:,} point cards"),
    "attack": N_ngettext("{count:,} attack card", "{count:,} attack cards"),
    "defense": N_ngettext("{count:,} defense card", "{count:,} defense cards"),
    "special": N_ngettext("{count:,} special card", "{count:,} special cards"),
}


def _ruling(text: str) -> Rule:
    return Rule(text, ruling=True)


def rulebook(deck: Cards) -> list[Section]:
    kinds = Counter(card.kind for card in deck)
    contents = listed([ngettext(*_KIND_COUNTS[kind], count) for kind, count in kinds.items()])
    return [
        Section(
            _("The aim"),
            [
                Rule(
                    _(
                        "Your stack is the sum of the point cards in your chain, leaving out those under "
                        "attack. The first stack of 21 or more wins."
                    )
                ),
                _ruling(
                    _(
                        "It wins at once, even out of turn. If the game is ended early, or after 200 "
                        "rounds, the highest stack wins. A tie is a draw."
                    )
                ),
            ],
        ),
        Section(
            _("Your turn"),
            [
                Rule(
                    _(
                        "The pile has {contents}. Everyone starts with a character and 7 cards.",
                        contents=contents,
                    )
                ),
                Rule(
                    _(
                        "Mine (draw) one card, make up to three moves, then discard down to 7. "
                        "A move is to place, attack, defend, play a special card, or exchange: "
                        "discard any card and mine another."
                    )
                ),
                Rule(_("An empty hand mines 5 cards. An empty pile is made anew from the discards.")),
                _ruling(
                    _(
                        "Seat 1 starts. An empty hand is filled when the move is over, even out of turn. "
                        "A card that would do nothing can only be exchanged."
                    )
                ),
            ],
        ),
        Section(
            _("Your chain"),
            [
                Rule(
                    _(
                        "Halves that touch have the same colour. They meet top (short edge) to top, or top "
                        "to side, never side to side. Cards never overlap or move."
                    )
                ),
                _ruling(
                    _(
                        "Cards lie on a square grid, and every shared edge must follow that rule. Branches "
                        "and loops are allowed. Your character scores nothing, and only its top can be "
                        "joined, by any colour. An end is a point card that touches just one card."
                    )
                ),
            ],
        ),
        Section(
            _("Attack and defense"),
            [
                Rule(
                    _(
                        "An attack goes on a rival's point card with a half of its colour. "
                        "That card scores nothing, and cannot be joined, stolen, given or attacked again."
                    )
                ),
                Rule(
                    _(
                        "A defense of the attack's colour, or a joker, clears one attack. "
                        "Both cards are discarded."
                    )
                ),
                _ruling(_("Cards beyond an attacked card still count. You defend only on your own turn.")),
            ],
        ),
        Section(
            _("Special cards"),
            [
                Rule(
                    _(
                        "Hyperbitcoinization clears every attack on every chain. "
                        "If several stacks then reach 21, whoever played it wins."
                    )
                ),
                Rule(_("Bitcoin Citadel clears every attack on your chain.")),
                Rule(_("Boat Accident: everyone discards their hand and mines 5.")),
                Rule(_("Dirty Hacker moves a rival's end to your chain, if it fits.")),
                Rule(_("Number Go Up: mine two cards.")),
                Rule(_("Laszlo's Pizza swaps another card of yours for two unseen cards of a rival's.")),
                Rule(
                    _("Happy Birthday: each rival gives you an end. One that does not fit goes to your hand.")
                ),
                Rule(_("Lost Keys makes a player miss a turn.")),
                Rule(
                    _("Nyet! stops an attack or a special card at any time, but never Hyperbitcoinization.")
                ),
                _ruling(
                    _(
                        "Hyperbitcoinization's player wins that tie even below 21. Givers choose their "
                        "gifts, and a gift that fits must be placed. Pizza needs a rival with two cards, "
                        "and Lost Keys a rival who is not already missing a turn."
                    )
                ),
                _ruling(
                    _(
                        "A Nyet must come as the card is played, and costs no move. The target may say it, "
                        "or any rival if there is no target. Against Boat Accident and Happy Birthday it "
                        "protects only you. A Nyet can stop a Nyet. A stopped card still costs its move."
                    )
                ),
            ],
        ),
    ]
