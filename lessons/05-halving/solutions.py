"""Model solutions for lesson 5."""


def subsidy(height: int) -> int:
    halvings = height // 210_000
    return 5_000_000_000 >> halvings


def supply(blocks: int) -> int:
    total, reward = 0, 5_000_000_000
    while blocks > 0 and reward > 0:
        total += reward * min(blocks, 210_000)
        blocks -= 210_000
        reward //= 2
    return total
