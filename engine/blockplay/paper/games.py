"""What a table needs to play away from the screen: board, ledger, rules and a few cards."""

from collections.abc import Sequence
from itertools import combinations

from blockplay.base.language import _, pgettext
from blockplay.base.text import listed
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.cards import CHARACTERS, COLOURS, Card
from blockplay.dominoes.sentences import COLOUR_NAMES
from blockplay.dominoes.state import Cards
from blockplay.paper.pages import Page, block
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import FIRST_VALUES, PARTS, POSITION_MARK, TOKENS_MARK, Part, seal
from blockplay.survival.board import FACES, SEATS, Board
from blockplay.survival.stake import creator
from blockplay.tables.dominoes.pictures.cards import card_picture
from blockplay.tables.dominoes.pictures.suits import SUITS
from blockplay.tables.rules_page import rules_page
from blockplay.tables.survival.pictures.board import empty_board
from blockplay.tables.survival.pictures.pawns import lone_pawn
from blockplay.toolkit.markup import Content, Markup, filled, join, paragraph, table, tag

LEDGER_BLOCKS = 15
TEACHING_SET = {"point": 14, "attack": 4, "defense": 4}
"""How many cards of each kind, at most. With two characters they fill one page."""


def board_page(board: Board) -> Page:
    pieces: list[Content] = [tag("div", lone_pawn(seat)) for seat in SEATS]
    if board.find("stake"):
        pieces += [tag("span", _("Stake of seat {seat}", seat=seat + 1)) for seat in SEATS]
    if square := board.find("property"):
        pieces.append(tag("span", _("I own {square}", square=square.name)))
    body = join(
        block("board", empty_board(board)),
        tag("h2", _("Cut out the pieces")),
        block("pieces", pieces),
    )
    needs = _("For three players. You also need a die, a pencil, the rules and a ledger sheet each.")
    return Page(
        file_name="survival-board.html",
        title=_("{game}: the board", game=SURVIVAL.title),
        body=body,
        subtitle=needs,
    )


def ledger_page(board: Board) -> Page:
    first = seal(FIRST_VALUES)
    headings = [
        _("Block"),
        pgettext("ledger", "Writer"),
        _("Link"),
        *(_("Seat {seat}", seat=seat + 1) for seat in SEATS),
        _("Hash starts"),
        _("Reward"),
    ]
    said = dict(zip(PARTS, first.values, strict=True))
    seats = [_seat_cell(said[Part("position", seat)], said[Part("tokens", seat)]) for seat in SEATS]
    rows: list[Sequence[Content]] = [
        [0, "–", tag("code", first.link), *seats, tag("code", first.next_link), "–"],
    ]
    rows += [[number, "", "", *[_seat_cell()] * len(SEATS), "", ""] for number in range(1, LEDGER_BLOCKS + 1)]
    body = join(
        block("ledger", table(headings, rows)),
        paragraph(
            _(
                "After {position_mark} write the position, and after {tokens_mark} the tokens. "
                "For each hash, "
                "choose “We roll our own dice” at the table on screen. "
                "With no computer, use a toy hash: add up "
                "the digits in the link and the seats, and write the sum as two digits. Block 0's is 00.",
                position_mark=POSITION_MARK,
                tokens_mark=TOKENS_MARK,
            ),
            kind="quiet",
        ),
        tag("h2", _("Which seat writes the block?")),
        block("picks", _picks(board)),
    )
    how = _("Each player keeps their own copy. One row is one block, and its link repeats the hash above.")
    return Page(
        file_name="survival-ledger.html",
        title=_("{game}: a ledger", game=SURVIVAL.title),
        body=body,
        subtitle=how,
    )


def _seat(seat: int) -> str:
    return _("seat {seat}", seat=seat + 1)


def _seat_cell(position: str = "", tokens: str = "") -> Markup:
    return tag("code", f"{POSITION_MARK}{position:4}{TOKENS_MARK}{tokens}")


def _picks(board: Board) -> Markup:
    groups = {_("nobody, or all three"): frozenset[int]()}
    if board.find("stake"):
        for seats in [*combinations(SEATS, 1), *combinations(SEATS, 2)]:
            groups[listed([_seat(seat) for seat in seats])] = frozenset(seats)
    return table(
        [_("Who holds stake"), *(pgettext("ledger", "Roll {face}", face=face) for face in FACES)],
        ([name, *(_seat(creator(face, held)) for face in FACES)] for name, held in groups.items()),
    )


def survival_rules_page(board: Board) -> Page:
    credit = _(
        "Blockchain Survival is its makers' game. This kit is unofficial, with its own words and pictures."
    )
    body = join(rules_page(SURVIVAL.rulebook(board)), paragraph(credit, kind="quiet"))
    return Page(file_name="survival-rules.html", title=_("{game}: the rules", game=SURVIVAL.title), body=body)


def dominoes_rules_page(deck: Cards) -> Page:
    body = join(rules_page(DOMINOES.rulebook(deck)), _dominoes_credit())
    return Page(file_name="dominoes-rules.html", title=_("{game}: the rules", game=DOMINOES.title), body=body)


def cards_page(deck: Cards) -> Page:
    symbols = listed(
        [
            _("{colour} is the {symbol}", colour=_(COLOUR_NAMES[colour]), symbol=_(SUITS[colour].symbol_name))
            for colour in COLOURS
        ]
    )
    cards = map(card_picture, [*CHARACTERS[:2], *teaching_set(deck)])
    how = _("Cut along the dashes. In black and white, match the symbols: {symbols}.", symbols=symbols)
    return Page(
        file_name="teaching-cards.html",
        title=_("Teaching cards for lesson 1"),
        body=join(block("cards", cards), _dominoes_credit()),
        subtitle=how,
    )


def _dominoes_credit() -> Markup:
    site = tag("a", "satoshidominoes.com", href="https://satoshidominoes.com/instructions")
    credit = _(
        "Satoshi Dominoes is its makers' game. For the real deck and their own rules, see {site}. "
        "This kit is unofficial, with its own words and pictures."
    )
    return paragraph(filled(credit, site=site), kind="quiet")


def teaching_set(deck: Cards) -> list[Card]:
    """A few different cards, taken at even steps through a deck's colours and values."""
    chosen: list[Card] = []
    for kind, most in TEACHING_SET.items():
        sorts = {card for card in deck if card.kind == kind}
        cards = sorted(sorts, key=lambda card: (not card.colours, card.colours, card.value))
        if kind != "point":
            cards = cards[:most]  # The joker is last, and gives way to the colours.
        count = min(most, len(cards))
        chosen += [cards[(2 * step + 1) * len(cards) // (2 * count)] for step in range(count)]
    return chosen
