"""Those who are known by what they do, and so have another name in another language."""

from blockplay.base.language import pgettext

# Not translated: they are keys, and a payment to the thief is hashed.
BANK, THIEF, OFFICER, BOSS = "Bank", "Thief", "Officer", "Boss"


def called(who: str) -> str:
    return {
        BANK: pgettext("role", "Bank"),
        THIEF: pgettext("role", "Thief"),
        OFFICER: pgettext("role", "Officer"),
        BOSS: pgettext("role", "Boss"),
    }.get(who, who)
