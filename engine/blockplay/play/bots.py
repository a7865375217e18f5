"""Taking the bots that a program hands over, and saying what is wrong with one that cannot play."""

from collections.abc import Mapping
from inspect import signature
from typing import Any

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import quoted, suggestion
from blockplay.play.game import Bot, Game, Move, View


def find_bot(bots: Mapping[str, Bot[View, Move]], wanted: Bot[View, Move] | str) -> Bot[View, Move]:
    """A function as it is, or one of a game's own bots by its name."""
    if callable(wanted):
        return wanted
    if not isinstance(wanted, str):
        raise BadInput(
            _(
                "A bot is a function, without brackets after it, or the name of one of the game's bots. "
                "{wanted} is neither.",
                wanted=quoted(wanted),
            )
        )
    bot = bots.get(wanted.strip().lower())
    if bot is None:
        raise BadInput(
            _(
                "This game has no bot called {name}. {advice}",
                name=quoted(wanted),
                advice=suggestion(wanted, bots),
            )
        )
    return bot


def explain_failure(game: Game[Any, Any, Any], bot: Bot[Any, Any]) -> None:
    """Refuse a bot that has just raised, unless the fault lies inside it, where the traceback helps most."""
    name = quoted(getattr(bot, "__name__", bot))
    try:
        signature(bot).bind("view", "random")
    except TypeError:
        raise BadInput(
            _("The bot {name} must take two arguments: a view, and a random.Random.", name=name)
        ) from None
    except ValueError:  # Some built-in functions have no signature.
        return
    package = str(getattr(bot, "__module__", "")).split(".")
    if package[0] == "blockplay" and game.name not in package:
        raise BadInput(_("The bot {name} was not made for {game}.", name=name, game=game.title)) from None
