"""The small ledger: each person's coins, the checks that a payment must pass, and the ledger's lines."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from blockplay.base.text import listed
from blockplay.toolkit.diagram import arrow, card, heading, words
from blockplay.toolkit.markup import Markup, join, table, tag, verdict
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, picture
from blockplay.topics.keys.ledger import Coin, Entry, Fault, Ledger
from blockplay.topics.keys.pictures.icons import key, padlock

_INKS = ("accent", "purple", "teal")
_WIDTH, _PURSE, _COINS_TOP, _CELL_WIDTH, _CELL_HEIGHT, _IN_A_ROW = 660, 212, 54, 66, 76, 3
_CHECKS = {
    Fault.FORGED: "Owner's\nkey?",
    Fault.ALTERED: "Signature\nfits?",
    Fault.REPLAYED: "A new\npayment?",
    Fault.DOUBLE_SPEND: "Coin not\nyet spent?",
    Fault.OVERSPENT: "Coin big\nenough?",
}


class Purse(NamedTuple):
    name: str
    public: bytes
    holders: Sequence[str]
    """Who has the secret key."""


class DrawnPurses(NamedTuple):
    picture: Markup
    frame: Area
    places: dict[int, Area]
    """Where each coin is drawn, by its number."""


def purses(ledger: Ledger, people: Sequence[Purse], chosen: int | None = None) -> DrawnPurses:
    """Three purses side by side. Spent coins stay in view, crossed out."""
    owned = [[coin for coin in ledger.coins.values() if coin.owner == purse.public] for purse in people]
    rows = max(1, ceil(max(map(len, owned)) / _IN_A_ROW))
    frame = Area(0, 0, _WIDTH, _COINS_TOP + rows * _CELL_HEIGHT + 40)
    shapes, places = [], {}
    for index, (purse, coins) in enumerate(zip(people, owned, strict=True)):
        area = Area(2 + index * (_PURSE + 10), 2, _PURSE, frame.height - 4)
        shapes.append(_purse(area, purse, ledger.balance(purse.public), _INKS[index]))
        for place, coin in enumerate(coins):
            row, column = divmod(place, _IN_A_ROW)
            cell = Area(
                area.x + 7 + column * _CELL_WIDTH, _COINS_TOP + row * _CELL_HEIGHT, _CELL_WIDTH, _CELL_HEIGHT
            )
            places[coin.number] = cell
            shapes.append(
                _coin(cell, coin, is_spent=coin.number in ledger.spends, is_chosen=coin.number == chosen)
            )
    name = listed([f"{purse.name} has {ledger.balance(purse.public)}" for purse in people])
    return DrawnPurses(picture=picture(frame, name, shapes), frame=frame, places=places)


def _purse(area: Area, purse: Purse, balance: int, ink: str) -> Markup:
    foot = area.y + area.height - 18
    holders = listed(purse.holders) if purse.holders else "✗ nobody has the key"
    return join(
        card(area, "panel", ink, dashed=not purse.holders),
        padlock(area.x + 26, 28, ink),
        heading(area.x + 48, 30, purse.name, ink, 17, text_anchor="start"),
        heading(area.x + area.width - 12, 30, balance, size=21, text_anchor="end"),
        key(area.x + 26, foot, ink if purse.holders else "line", 0.65),
        words(area.x + 48, foot, holders, "ink" if purse.holders else "bad", text_anchor="start"),
    )


def _coin(cell: Area, coin: Coin, *, is_spent: bool, is_chosen: bool) -> Markup:
    x, y = cell.centre[0], cell.y + 30
    ground, ink = ("panel", "quiet") if is_spent else ("note-wash", "gold")
    rim = {"stroke_width": "1.5", "stroke_dasharray": "4 3"} if is_spent else {"stroke_width": "4"}
    return join(
        card(cell.inset(1), "paper", "ink") if is_chosen else None,
        tag("circle", cx=x, cy=y, r=22, fill=colour(ground), stroke=colour(ink), **rim),
        heading(x, y, coin.value, ink, 18),
        tag("path", d=f"M{x - 16} {y + 16}l32 -32", stroke=colour("bad"), stroke_width=2)
        if is_spent
        else None,
        words(x, y + 34, f"coin {coin.number}", "quiet", 13),
    )


def checks_picture(fault: Fault | None) -> Markup:
    """The ledger's five questions, as far as a payment got."""
    passed = list(_CHECKS).index(fault) if fault else len(_CHECKS)
    shapes = []
    for index, question in enumerate(_CHECKS.values()):
        area = Area(2 + index * 136, 2, 112, 54)
        if index < passed:
            mark, ink = "✓", "good"
        elif index == passed:
            mark, ink = "✗", "bad"
        else:
            mark, ink = "–", "quiet"
        shapes += [
            card(area, "paper", "line", dashed=True) if index > passed else card(area, f"{ink}-wash", ink),
            heading(area.x + 17, 29, mark, ink, 19),
            *(words(area.x + 70, 20 + 18 * n, line, size=13) for n, line in enumerate(question.splitlines())),
        ]
        if 0 < index <= passed:
            shapes.append(arrow((area.x - 20, 29), (area.x - 5, 29)))
    return picture(Area(0, 0, _WIDTH, 58), f"The payment passes {passed} of {len(_CHECKS)} checks", shapes)


def payment_verdict(fault: Fault | None) -> Markup:
    reason = f"Refused. {fault.value}" if fault else "Accepted. The payment is in the ledger."
    return join(checks_picture(fault), verdict(fault is None, reason))


def ledger_lines(ledger: Ledger, names: Mapping[bytes, str]) -> Markup:
    def line(number: int, entry: Entry) -> tuple[int, str, Markup]:
        source = (
            f"{names[entry.payment.signer]} spends coin {entry.payment.coin}"
            if entry.payment
            else "Mining reward"
        )
        made = [
            tag("div", f"Coin {coin.number}: {coin.value} for {names[coin.owner]}") for coin in entry.made
        ]
        return number, source, join(made)

    lines = (line(number, entry) for number, entry in enumerate(ledger.entries, 1))
    return table(("Line", "What happened", "New coins"), lines)
