"""A bank's accounts, its ledger, its visitor, and the powers that its keeper has found."""

from blockplay.base.language import _, ngettext, pgettext
from blockplay.toolkit.markup import Markup, figure, join, paragraph, tag
from blockplay.topics.money.bank import CUSTOMERS, VISITS, Bank, Line, Visit
from blockplay.topics.money.people import called
from blockplay.topics.money.pictures.cast import FROWN, METAL_COIN, SMILE, icon, person


def accounts(bank: Bank) -> Markup:
    name = " ".join(
        ngettext(
            "{name} has {count} coin.", "{name} has {count} coins.", bank.balance(each), name=called(each)
        )
        for each in CUSTOMERS
    )
    return figure(name, (_account(bank, each) for each in CUSTOMERS), style="bp-accounts")


def _account(bank: Bank, name: str) -> Markup:
    trouble = {
        bank.locked_out: pgettext("account", "locked out"),
        bank.frozen: pgettext("account", "frozen"),
    }.get(name)
    return tag(
        "div",
        icon(person(name, FROWN if trouble else SMILE)),
        tag("span", called(name)),
        tag("b", icon(METAL_COIN), bank.balance(name)),
        tag("span", trouble, class_="bp-stamp") if trouble else None,
    )


def speech(visit: Visit) -> Markup:
    return tag(
        "div",
        icon(person(visit.visitor)),
        paragraph(tag("b", called(visit.visitor)), tag("br"), f"“{_(visit.says)}”"),
        class_="bp-speech",
    )


def ledger(bank: Bank) -> Markup:
    return tag(
        "div",
        tag("b", _("Your ledger")),
        tag("ol", (_line(line, bank) for line in bank.lines)),
        paragraph(_("Coins in the world: {coins}", coins=bank.coins), kind="quiet"),
        class_="bp-book",
    )


def _line(line: Line, bank: Bank) -> Markup:
    is_watched = bank.watched in (line.payer, line.payee)
    return tag(
        "li",
        tag("mark", line.told) if is_watched else line.told,
        " ",
        tag("i", pgettext("ledger", line.note)),
    )


def powers(found: int) -> Markup:
    badges = (tag("li", _(visit.power)) for visit in VISITS[:found])
    return join(
        paragraph(tag("b", _("Powers found: {found} of {all}", found=found, all=len(VISITS)))),
        tag("ul", badges, class_="bp-powers") if found else None,
    )
