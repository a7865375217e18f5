"""Model solutions for lesson 4."""


def weighted_pick(stakes: list[int], ticket: int) -> int:
    for player, stake in enumerate(stakes):
        if ticket < stake:
            return player
        ticket -= stake
    raise ValueError("There are not that many tickets.")


def restake(stakes: list[int], tickets: list[int]) -> list[int]:
    stakes = list(stakes)
    for ticket in tickets:
        stakes[weighted_pick(stakes, ticket)] += 1
    return stakes
