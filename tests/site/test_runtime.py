"""What is kept between builds, and how Deno reaches the network. None of this runs Deno."""

import os
import re

import pytest

from blockplay.site.kept import VERSIONS_KEPT, kept
from blockplay.site.running_deno import as_pip_connects
from support.sources import PACKAGE


def is_made_again(folder, source, kind="kit"):
    calls, piece = [], {"made": source * 100}
    assert kept(folder, kind, {"source": source}, lambda: calls.append(kind) or piece) == piece
    return bool(calls)


def test_a_piece_is_made_once_for_the_same_sources(tmp_path):
    assert [is_made_again(tmp_path, each) for each in (b"a", b"a", b"b", b"a")] == [True, False, True, False]


def test_a_piece_that_is_damaged_anywhere_is_never_served_wrong(tmp_path):
    is_made_again(tmp_path, b"a")
    [path] = tmp_path.iterdir()
    whole = path.read_bytes()
    for at in range(0, len(whole), 3):
        path.write_bytes(whole[:at])
        assert is_made_again(tmp_path, b"a")
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        is_made_again(tmp_path, b"a")


def test_only_the_least_used_of_a_kind_are_dropped(tmp_path):
    (tmp_path / "kit-list.zip.gz").write_text("mine")
    is_made_again(tmp_path, b"old", "shell")
    for number in range(VERSIONS_KEPT + 3):
        for path in tmp_path.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 60))
        assert is_made_again(tmp_path, b"in daily use") == (number == 0)
        assert is_made_again(tmp_path, b"%d" % number)
    assert len(list(tmp_path.iterdir())) == VERSIONS_KEPT + 2
    assert not is_made_again(tmp_path, b"old", "shell")


def test_deno_is_given_pips_proxy_and_certificates(tmp_path, monkeypatch):
    pytest.importorskip("pip")
    for name in [name for name in os.environ if re.match("(?i)PIP_|DENO_|.*_PROXY", name)]:
        monkeypatch.delenv(name)
    (tmp_path / "pip.conf").write_text("[global]\nproxy = http://proxy.test:80\ncert = overruled.pem\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_CERT", str(tmp_path / "St Mary's.pem"))
    variables = as_pip_connects()
    assert variables["HTTPS_PROXY"] == "http://proxy.test:80"
    assert variables["DENO_CERT"] == str(tmp_path / "St Mary's.pem")


def test_the_lock_file_names_no_host():
    assert "://" not in (PACKAGE / "site" / "shell" / "deno.lock").read_text("utf-8")
