"""A move in the making: the card that a person has picked up, and all that they could do with it."""

from typing import NamedTuple

from blockplay.dominoes.advice import Hint
from blockplay.dominoes.cards import HACKER, NO_CARD, Card
from blockplay.dominoes.chain import Placed
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import View
from blockplay.play.game import Seat
from blockplay.tables.dominoes.pictures.fits import Fit, fit_pages

_KINDS = ("point", "attack", "defense", "special")


class Choice(NamedTuple):
    view: View
    held: int | None = None
    """An index into `hand`."""
    hint: Hint | None = None
    page: int = 0
    """An index into `pages`."""
    pointed: Move | None = None
    """The one of `aims` that has been stepped to."""

    @property
    def hand(self) -> list[Card]:
        """The hand in the order in which it is laid out."""
        return sorted(self.view.hand, key=lambda card: (_KINDS.index(card.kind), -card.value, card.name))

    @property
    def card(self) -> Card:
        return NO_CARD if self.held is None else self.hand[self.held]

    @property
    def moves(self) -> list[Move]:
        """The legal moves that are one press away, apart from exchanging and ending the turn."""
        if self.view.task in ("answer", "place", "give"):
            return list(self.view.moves)
        return [] if self.held is None else self.uses(self.card)

    @property
    def idle(self) -> set[Card]:
        """Cards that could only be exchanged."""
        return {card for card in self.view.hand if self.view.task == "move" and not self.uses(card)}

    @property
    def pages(self) -> list[list[Fit]]:
        """The places for the card that is to be placed. Nearly always they are all on one page."""
        places = [(move.cells[0], move.cells[1]) for move in self.moves if move.verb == "place"]
        return fit_pages(self.view.chains[self.view.turn], places)

    @property
    def aims(self) -> list[Move]:
        """The moves that are made by pressing a place, a card or a rival."""
        if pages := self.pages:
            return [Move("place", self.moves[0].card, cells=fit.place) for fit in pages[self.page]]
        return [move for move in self.moves if move.cells or move.target is not None]

    @property
    def suggested(self) -> Move | None:
        return self.hint.move if self.hint else self.pointed

    def uses(self, card: Card) -> list[Move]:
        return [move for move in self.view.moves if move.card == card and move.verb != "exchange"]

    def carried_to(self, view: View) -> "Choice":
        """A card that was picked up while others played stays up, unless cards are now to be given up."""
        was_waiting = self.view.task in (None, "answer")
        stays = was_waiting and view.hand == self.view.hand and view.task in (None, "answer", "move")
        return Choice(view, held=self.held if stays else None)

    def following(self, hint: Hint) -> "Choice":
        card = hint.move.card
        holds_it = self.view.task != "place" and card in self.hand
        choice = Choice(self.view, held=self.hand.index(card) if holds_it else None, hint=hint)
        pages = ([fit.place for fit in page] for page in choice.pages)
        return choice._replace(page=next((n for n, page in enumerate(pages) if hint.move.cells in page), 0))

    def next_page(self) -> "Choice":
        return Choice(self.view, held=self.held, page=(self.page + 1) % len(self.pages))

    def next_aim(self) -> "Choice":
        aims = self.aims
        following = aims.index(self.suggested) + 1 if self.suggested in aims else 0
        return self._replace(hint=None, pointed=aims[following % len(aims)])

    def on_chain(self, seat: Seat) -> list[Move]:
        """The moves that are made by pressing something on one seat's chain."""
        return [move for move in self.moves if move.cells and self.chain_of(move) == seat]

    def ringed(self, seat: Seat) -> list[int]:
        """The indexes of the cards to point at on a chain: those to press, or the one that is threatened."""
        moves = [move for move in self.on_chain(seat) if self.suggested in (None, move)]
        if self.view.announced and self.view.announced.move.target == seat:
            moves.append(self.view.announced.move)
        cells = {cell for move in moves for cell in move.cells}
        return [
            index for index, placed in enumerate(self.view.chains[seat].cards) if cells & set(placed.cells)
        ]

    def chain_of(self, move: Move) -> Seat | None:
        return self.view.seat if move.target is None else move.target

    def aimed_at(self, seat: Seat, placed: Placed) -> Move | None:
        """What pressing a card on a chain would try, legal or not: a refusal teaches the rule."""
        card, cells, task = self.card, placed.cells[:1], self.view.task
        if seat == self.view.seat:
            if task == "give":
                return Move("give", cells=cells)
            return Move("defend", card, cells=cells) if task == "move" and card.kind == "defense" else None
        if task == "move" and (card.kind == "attack" or card == HACKER):
            return Move("play" if card == HACKER else "attack", card, target=seat, cells=cells)
        return None
