"""In the worker: a library that is fetched only when it is imported."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from zipimport import zipimporter


class _Finder:
    def __init__(self, library: str, fetch: Callable[[], Any]) -> None:
        self.library, self.fetch = library, fetch

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != self.library:
            return None
        archive = Path(f"/lib/{name}.zip")
        archive.write_bytes(self.fetch().to_bytes())
        return zipimporter(str(archive)).find_spec(name)


def offer(library: str, fetch: Callable[[], Any]) -> None:
    sys.meta_path.append(_Finder(library, fetch))  # type: ignore[arg-type]
