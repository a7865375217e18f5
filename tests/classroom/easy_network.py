"""The `blockplay` command, but each network starts at the least difficulty, so that blocks come quickly."""

import sys
from functools import partialmethod

from blockplay.cli import main
from blockplay.network.relay import Relay
from blockplay.network.rules import LEAST_DIFFICULTY

if __name__ == "__main__":
    Relay.start = partialmethod(Relay.start, first_difficulty=LEAST_DIFFICULTY)
    sys.exit(main())
