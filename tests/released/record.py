"""A release's folder, and what it means to keep to its results."""

import json
import shutil
import tomllib
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path

HERE = Path(__file__).resolve().parent


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def notebooks(self):
        return read_json(self.folder / "notebooks.json")

    @property
    def manual(self):
        return read_json(self.folder / "manual.json")

    @property
    def saved(self):
        return self.folder / "saved"

    def restore(self, home, part=""):
        """Copy the saved files, or one folder of them, to their place in a home folder."""
        shutil.copytree(self.saved / part, home / part, dirs_exist_ok=True)

    def results(self):
        """What each probe saw in the release, with the corrections made since."""
        results = {path.stem: read_json(path) for path in sorted(self.folder.glob("results/*.json"))}
        path = self.folder / "corrections.toml"
        for correction in tomllib.loads(path.read_text("utf-8"))["correction"] if path.exists() else ():
            assert correction["why"]
            *way, last = correction["at"]
            holder = reduce(getitem, way, results)
            del holder[last]
            if "now" in correction:
                holder[last] = correction["now"]
        return results


def releases():
    return [Release(folder) for folder in sorted(HERE.glob("[0-9]*"))]


def breaks(then, now, at=()):
    """Where `now` falls short of `then`. A table may gain keys, and a call may need fewer arguments."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from breaks(value, now[key], (*at, key))
            else:
                yield f"{json.dumps([*at, key])} has gone"
    elif not (set(now) <= set(then) if at[-1:] == ("required arguments",) else now == then):
        yield f"{json.dumps(at)} was {then!r}, and is {now!r}"
