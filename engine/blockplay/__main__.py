"""`python -m blockplay`, for where the `blockplay` command is not on the PATH."""

import sys

from blockplay.cli import main

if __name__ == "__main__":
    sys.exit(main())
