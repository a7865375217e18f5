"""Model solutions for "Go deeper" in lesson 9."""


def total_work(blocks: dict[str, tuple[str, int, bool]], tip: str) -> int:
    total = 0
    while tip != "start":
        parent, work, keeps_rules = blocks[tip]
        if not keeps_rules:
            return 0
        total, tip = total + work, parent
    return total


def choose_tip(blocks: dict[str, tuple[str, int, bool]]) -> str:
    best, most = "start", 0
    for name in blocks:
        work = total_work(blocks, name)
        if work > most:
            best, most = name, work
    return best


def back_to_pool(lost: list[tuple[int, int]], coins: set[int]) -> list[tuple[int, int]]:
    unspent, pool = set(coins), []
    for spent, made in lost:
        if spent in unspent:
            unspent.remove(spent)
            unspent.add(made)
            pool.append((spent, made))
    return pool
