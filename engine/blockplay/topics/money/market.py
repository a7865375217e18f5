"""Ada goes shopping with one coin: a metal one, or a picture of one."""

from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _


class Good(NamedTuple):
    """Each has its own sentences, since their words may have to agree with it."""

    drawing: str
    name: str
    bought: str
    bought_with_metal: str


GOODS = {
    "Ben": Good(
        "bike",
        N_("a bike"),
        N_("The bike is yours."),
        N_("The bike is yours, and the coin has left your hand."),
    ),
    "Cleo": Good(
        "kite",
        N_("a kite"),
        N_("The kite is yours."),
        N_("The kite is yours, and the coin has left your hand."),
    ),
    "Dev": Good(
        "drum",
        N_("a drum"),
        N_("The drum is yours."),
        N_("The drum is yours, and the coin has left your hand."),
    ),
}


class Market(NamedTuple):
    is_picture: bool
    paid: tuple[str, ...] = ()

    @property
    def ada_has_coin(self) -> bool:
        """Sending a picture sends a copy of it."""
        return self.is_picture or not self.paid

    @property
    def is_double_spent(self) -> bool:
        return len(self.paid) > 1

    def after_paying(self, seller: str) -> "Market":
        if seller in self.paid:
            raise BadInput(_("{seller} has been paid already. Try someone else.", seller=seller))
        if not self.ada_has_coin:
            raise BadInput(
                _(
                    "You cannot pay {seller}. {holder} has the coin, and your hand is empty.",
                    seller=seller,
                    holder=self.paid[0],
                )
            )
        return self._replace(paid=(*self.paid, seller))
