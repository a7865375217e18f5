"""Model solutions for "Go deeper" in lesson 7."""

from typing import TypedDict


class Payment(TypedDict):
    coin: int
    amount: int
    to: str
    signature: str


def balance(coins: dict[int, tuple[str, int]], spent: set[int], owner: str) -> int:
    return sum(value for number, (who, value) in coins.items() if who == owner and number not in spent)


def is_replay(payment: "Payment", accepted: list["Payment"]) -> bool:
    def words(each: "Payment") -> tuple[int, int, str]:
        return each["coin"], each["amount"], each["to"]

    return any(words(earlier) == words(payment) for earlier in accepted)


def ruling(payment: "Payment", coins: dict[int, tuple[str, int]], accepted: list["Payment"]) -> str:
    if is_replay(payment, accepted):
        return "replay"
    if any(earlier["coin"] == payment["coin"] for earlier in accepted):
        return "double spend"
    _, value = coins[payment["coin"]]
    return "ok" if 1 <= payment["amount"] <= value else "bad amount"
