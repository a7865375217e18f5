"""Where the missing satoshis go."""

from blockplay.base.language import _, ngettext
from blockplay.toolkit.markup import Markup, figure, paragraph, tag
from blockplay.topics.halving.supply import BITCOIN


def dropped_halves(halvings: int) -> Markup:
    """The reward's binary digits slide off a ledge, one a halving. Each 1 that falls is half a satoshi."""
    digits = f"{BITCOIN.first_subsidy:b}"
    left = digits[: len(digits) - halvings]
    fallen = [n for n in range(1, halvings + 1) if digits[-n] == "1"]
    ledge = tag("div", map(_digit, left), style=f"--digits:{len(digits)}")
    halves = ngettext("{count} half satoshi", "{count} half satoshis", len(fallen))
    return figure(
        ngettext(
            "After {count} halving, the tray holds {halves}",
            "After {count} halvings, the tray holds {halves}",
            halvings,
            halves=halves,
        ),
        paragraph(_("The reward in binary. Halving slides it one place to the right."), kind="quiet"),
        tag("div", ledge, _digit(digits[-halvings]) if halvings else None, class_="bp-ledge bp-mono"),
        paragraph(_("Each 1 that falls off is half a satoshi, dropped for good."), kind="quiet"),
        tag("div", (_half_coin(each, each == halvings) for each in fallen), class_="bp-card bp-dropped"),
    )


def _digit(digit: str) -> Markup:
    return tag("span", digit, class_="bp-one" if digit == "1" else None)


def _half_coin(halving: int, is_new: bool) -> Markup:
    return tag(
        "div",
        tag("b", "½", class_="bp-just-dropped" if is_new else None),
        _("halving {number}", number=halving),
    )
