import sys
from pathlib import Path

import pytest

from blockplay.base.errors import BlockplayError
from blockplay.site import on_demand
from blockplay.site.archives import zipped


def test_a_failed_fetch_is_explained_and_a_later_import_succeeds(tmp_path, monkeypatch):
    is_online = [False, True]

    def fetch(path):
        return is_online.pop(0) and Path(path).write_bytes(
            zipped({"rare.py": b"n = 1", "rarer.py": b"n = 2"})
        )

    monkeypatch.setattr(on_demand, "SELDOM_IMPORTED", {"rare", "rarer"})
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    on_demand.install(str(tmp_path / "later.zip"), fetch)
    with pytest.raises(ModuleNotFoundError):
        __import__("a_slip")
    with pytest.raises(BlockplayError, match=r"needs rare.*online"):
        __import__("rare")
    assert [__import__(name).n for name in ("rare", "rarer")] == [1, 2]
