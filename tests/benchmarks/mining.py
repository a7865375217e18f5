"""The nonce search, beside the readable SHA-256."""

import time
import tracemalloc
from statistics import median

from blockplay.chain.mining import FULL_BATCH, Search, find_nonce, hash_with_nonce

TEXT = "Ada pays Ben 5 coins|"
OUT_OF_REACH = "0" * 64


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def measure() -> dict[str, str]:
    easy = max(seconds(find_nonce, f"Block {number}|", 8) for number in range(20))
    readable = 1 / median(seconds(hash_with_nonce, TEXT, nonce) for nonce in range(1000))
    full, short = Search(TEXT, OUT_OF_REACH), Search(TEXT, OUT_OF_REACH)
    speed = FULL_BATCH / median(seconds(full.step, FULL_BATCH) for _ in range(15))
    pause = median(seconds(short.step) for _ in range(15))
    tracemalloc.start()
    full.step(FULL_BATCH)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {
        "find_nonce": f"{round(speed, -4):,.0f} tries a second, {speed / readable:.0f} × the readable hash",
        "find_nonce, memory at its peak": f"{peak / 1e6:.0f} MB",
        "find_nonce, 8 zero bits, slowest of 20": f"{easy * 1000:.0f} ms",
        "One batch of mining in a lab": f"{pause * 1000:.0f} ms",
    }
