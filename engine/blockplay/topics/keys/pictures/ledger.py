"""The small ledger: each person's coins, the checks that a payment must pass, and the ledger's lines."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from blockplay.base.language import N_, _, pgettext
from blockplay.base.text import listed
from blockplay.toolkit.diagram import arrow, card, heading, words
from blockplay.toolkit.markup import Markup, join, table, tag, verdict
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, Drawn, at_both_widths, picture
from blockplay.topics.keys.ledger import Coin, Entry, Fault, Ledger
from blockplay.topics.keys.pictures.icons import key, padlock

_INKS = ("accent", "purple", "teal")
_COINS_TOP, _CELL_HEIGHT = 54, 72
_CHECKS = {
    Fault.FORGED: N_("Owner's key?"),
    Fault.ALTERED: N_("Signature fits?"),
    Fault.REPLAYED: N_("A new payment?"),
    Fault.DOUBLE_SPEND: N_("Coin not yet spent?"),
    Fault.OVERSPENT: N_("Coin big enough?"),
}


class Purse(NamedTuple):
    name: str
    public: bytes
    holders: Sequence[str]
    """Who has the secret key."""


def purses(ledger: Ledger, people: Sequence[Purse], width: int, chosen: int | None = None) -> Drawn:
    """Three purses side by side. Spent coins stay in view, crossed out."""
    owned = [[coin for coin in ledger.coins.values() if coin.owner == purse.public] for purse in people]
    in_a_row, gap, foot = (2, 5, 64) if width == NARROW else (3, 10, 40)
    rows = max(1, ceil(max(map(len, owned)) / in_a_row))
    frame, step = Area(0, 0, width, _COINS_TOP + rows * _CELL_HEIGHT + foot), (width - 2 + gap) / len(people)
    shapes, places = [], {}
    for index, (purse, coins) in enumerate(zip(people, owned, strict=True)):
        area = Area(1 + index * step, 2, step - gap, frame.height - 4)
        draw = _slim_purse if width == NARROW else _purse
        shapes.append(card(area, "panel", _INKS[index], dashed=not purse.holders))
        shapes.append(draw(area, purse, ledger.balance(purse.public), _INKS[index]))
        across = (area.width - 4) / in_a_row
        for place, coin in enumerate(coins):
            row, column = divmod(place, in_a_row)
            cell = Area(area.x + 2 + column * across, _COINS_TOP + row * _CELL_HEIGHT, across, _CELL_HEIGHT)
            places[coin.number] = cell
            shapes.append(
                _coin(cell, coin, is_spent=coin.number in ledger.spends, is_chosen=coin.number == chosen)
            )
    name = listed(
        [
            pgettext("coins", "{name} has {amount}", name=purse.name, amount=ledger.balance(purse.public))
            for purse in people
        ]
    )
    return Drawn(picture=picture(frame, name, shapes), frame=frame, places=places)


def _purse(area: Area, purse: Purse, balance: int, ink: str) -> Markup:
    foot = area.y + area.height - 18
    return join(
        padlock(area.x + 26, 28, ink),
        heading(area.x + 48, 30, purse.name, ink, 17, text_anchor="start", room=area.width - 94),
        heading(area.x + area.width - 12, 30, balance, size=21, text_anchor="end"),
        key(area.x + 26, foot, ink if purse.holders else "line", 0.65),
        words(
            area.x + 48,
            foot,
            _holders(purse),
            "ink" if purse.holders else "bad",
            13,
            text_anchor="start",
            room=area.width - 52,
            lines=2,
        ),
    )


def _slim_purse(area: Area, purse: Purse, balance: int, ink: str) -> Markup:
    middle, foot = area.centre[0], area.y + area.height - 47
    return join(
        heading(middle, 16, purse.name, ink, 14, room=area.width - 4),
        padlock(area.x + 22, 39, ink, 0.6),
        heading(area.x + area.width - 12, 39, balance, size=19, text_anchor="end"),
        key(middle, foot, ink if purse.holders else "line", 0.55),
        words(
            middle,
            foot + 25,
            _holders(purse),
            "ink" if purse.holders else "bad",
            13,
            room=area.width - 6,
            lines=2,
        ),
    )


def _holders(purse: Purse) -> str:
    return listed(purse.holders) if purse.holders else "✗ " + _("nobody has the key")


def _coin(cell: Area, coin: Coin, *, is_spent: bool, is_chosen: bool) -> Markup:
    x, y = cell.centre[0], cell.y + 28
    ground, ink = ("panel", "quiet") if is_spent else ("note-wash", "gold")
    rim = {"stroke_width": "1.5", "stroke_dasharray": "4 3"} if is_spent else {"stroke_width": "4"}
    return join(
        card(cell.inset(1), "paper", "ink") if is_chosen else None,
        tag(
            "circle",
            cx=x,
            cy=y,
            r=min(22, cell.width / 2 - 6),
            fill=colour(ground),
            stroke=colour(ink),
            **rim,
        ),
        heading(x, y, coin.value, ink, 17),
        tag("path", d=f"M{x - 15:g} {y + 15:g}l30 -30", stroke=colour("bad"), stroke_width=2)
        if is_spent
        else None,
        words(
            x,
            y + 32,
            pgettext("under a small coin", "coin {number}", number=coin.number),
            "quiet",
            12.5,
            room=cell.width - 1,
        ),
    )


def checks_picture(fault: Fault | None, width: int) -> Markup:
    """The ledger's five questions, as far as a payment got."""
    passed = list(_CHECKS).index(fault) if fault else len(_CHECKS)
    shapes = []
    for index, question in enumerate(map(_, _CHECKS.values())):
        if index < passed:
            mark, ink = "✓", "good"
        elif index == passed:
            mark, ink = "✗", "bad"
        else:
            mark, ink = "–", "quiet"
        area = (
            Area(2, 2 + index * 28, width - 4, 24) if width == NARROW else Area(2 + index * 136, 2, 112, 54)
        )
        shapes += [
            card(area, "paper", "line", dashed=True) if index > passed else card(area, f"{ink}-wash", ink),
            heading(area.x + 17, area.centre[1], mark, ink, 19),
        ]
        if width == NARROW:
            shapes.append(
                words(
                    area.x + 36, area.centre[1], question, size=13, text_anchor="start", room=area.width - 44
                )
            )
            continue
        shapes.append(words(area.x + 70, area.centre[1], question, size=13, room=78, lines=3))
        if 0 < index <= passed:
            shapes.append(arrow((area.x - 20, 29), (area.x - 5, 29)))
    frame = Area(0, 0, width, area.y + area.height + 2)
    return picture(
        frame, _("The payment passes {passed} of {checks} checks", passed=passed, checks=len(_CHECKS)), shapes
    )


def payment_verdict(fault: Fault | None) -> Markup:
    reason = (
        _("Refused. {reason}", reason=fault.reason) if fault else _("Accepted. The payment is in the ledger.")
    )
    return join(verdict(fault is None, reason), at_both_widths(partial(checks_picture, fault)))


def coin_in_words(coin: Coin, names: Mapping[bytes, str], *, is_spent: bool = False) -> str:
    places = {"number": coin.number, "value": coin.value, "name": names[coin.owner]}
    if is_spent:
        return _("Coin {number}: {value} for {name}, spent", **places)
    return _("Coin {number}: {value} for {name}", **places)


def ledger_lines(ledger: Ledger, names: Mapping[bytes, str]) -> Markup:
    def line(number: int, entry: Entry) -> tuple[int, str, Markup]:
        source = (
            _("{name} spends coin {number}", name=names[entry.payment.signer], number=entry.payment.coin)
            if entry.payment
            else _("Mining reward")
        )
        made = [tag("div", coin_in_words(coin, names)) for coin in entry.made]
        return number, source, join(made)

    lines = (line(number, entry) for number, entry in enumerate(ledger.entries, 1))
    return table((pgettext("ledger", "Line"), _("What happened"), _("New coins")), lines)
