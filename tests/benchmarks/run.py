"""All benchmarks, or those named: python tests/benchmarks/run.py [NAME…]

Each module here has `measure()`, which gives its figures by what they measure.
"""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
NAMES = sorted(path.stem for path in HERE.glob("*.py") if path.stem != "run")


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"There is no benchmark called {min(unknown)}. Choose from {', '.join(NAMES)}.")
    sys.path.insert(0, str(HERE.parent))
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    for name in names or NAMES:
        print(f"\n{name}", flush=True)
        with TemporaryDirectory() as work, TemporaryDirectory() as empty_class:
            os.environ.update(BLOCKPLAY_WORK=work, BLOCKPLAY_CLASS=empty_class)
            for what, figure in import_module(name).measure().items():
                print(f"  {what}: {figure}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
