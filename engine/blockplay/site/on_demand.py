"""In the worker: the modules that Python starts without. The first import of one fetches them all."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

from blockplay.base.errors import BlockplayError
from blockplay.base.language import _

# Not translated: they are modules.
SELDOM_IMPORTED = frozenset(
    """networkx _pydatetime _pyio _pyrepl bdb configparser ctypes doctest email ftplib http imaplib
    mailbox multiprocessing optparse pdb pickletools plistlib poplib pstats pydoc smtplib socketserver sqlite3
    tarfile trace unittest wave wsgiref xml xmlrpc zoneinfo""".split()  # noqa: SIM905
)


class OnDemand:
    """A finder for `sys.meta_path`. `fetch` puts a ZIP at a path, and says whether it could."""

    def __init__(self, archive: str, fetch: Callable[[str], bool]) -> None:
        self._archive, self._fetch = archive, fetch

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in SELDOM_IMPORTED:
            return None
        if not Path(self._archive).exists() and not self._fetch(self._archive):
            raise NotFetched(
                _(
                    "This needs {module}, which could not be loaded. "
                    "Check that you are online, and try again.",
                    module=name,
                )
            )
        return zipimporter(self._archive).find_spec(name)


class NotFetched(BlockplayError, ImportError):
    """A lab shows it as a kind message, and a library that can do without the module goes on."""


def install(archive: str, fetch: Callable[[str], bool]) -> None:
    sys.meta_path.append(OnDemand(archive, fetch))
