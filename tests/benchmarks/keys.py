"""How long keys and signatures take."""

import time
from statistics import median

from blockplay.chain import KeyPair, verify


def measure() -> dict[str, str]:
    keys, message = KeyPair.new(), b"Ada pays Ben 5"
    signature = keys.sign(message)
    jobs = {
        "Making a key pair": KeyPair.new,
        "Signing": lambda: keys.sign(message),
        "Checking a signature": lambda: verify(keys.public, message, signature),
    }
    return {name: f"{1000 * median(_seconds(job) for _ in range(21)):.0f} ms" for name, job in jobs.items()}


def _seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start
