"""Ada with her coin, and three sellers."""

from blockplay.base.language import _
from blockplay.base.text import listed
from blockplay.toolkit.markup import Content, Markup, figure, tag
from blockplay.topics.money.market import GOODS, Market
from blockplay.topics.money.pictures.cast import (
    COIN_PICTURE,
    FROWN,
    GRIN,
    METAL_COIN,
    SMILE,
    THINGS,
    icon,
    person,
)


def shopper(market: Market) -> Markup:
    has = [_("the coin")] * market.ada_has_coin + [_(GOODS[seller].name) for seller in market.paid]
    return figure(
        _("Ada has {things}.", things=listed(has)),
        tag("div", icon(person("Ada", GRIN if market.paid else SMILE)), tag("b", _("You"))),
        tag("div", _coin(market) if market.ada_has_coin else None, class_="bp-hand"),
        tag(
            "div",
            (_slot(icon(THINGS[GOODS[each].drawing]), each, market) for each in market.paid),
            class_="bp-bag",
        ),
        style="bp-shopper",
    )


def stalls(market: Market) -> Markup:
    name = " ".join(
        _("{seller} has been paid.", seller=seller)
        if seller in market.paid
        else _("{seller} sells {thing}.", seller=seller, thing=_(good.name))
        for seller, good in GOODS.items()
    )
    return figure(name, (_stall(seller, market) for seller in GOODS), style="bp-stalls")


def _stall(seller: str, market: Market) -> Markup:
    if seller not in market.paid:
        mouth, holds, says = SMILE, tag("span", icon(THINGS[GOODS[seller].drawing])), _("1 coin, please")
    elif market.is_double_spent:
        mouth, holds, says = FROWN, _slot(_coin(market), seller, market), _("It's my coin!")
    else:
        mouth, holds, says = GRIN, _slot(_coin(market), seller, market), _("Thank you!")
    return tag(
        "div",
        tag("span", says, class_="bp-says"),
        icon(person(seller, mouth)),
        holds,
        class_="bp-cheated" if mouth == FROWN else None,
    )


def _coin(market: Market) -> Markup:
    return icon(COIN_PICTURE if market.is_picture else METAL_COIN)


def _slot(thing: Content, seller: str, market: Market) -> Markup:
    return tag("span", thing, class_="bp-arrives" if seller == market.paid[-1] else None)
