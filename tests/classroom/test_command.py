"""Starting and ending a class."""

import os
import signal
import socket
import sys
from unittest.mock import Mock

import pytest

from blockplay.cli import main
from support.scripted_pupils import (
    LOOPBACK,
    WITH_A_STAND_IN,
    Device,
    class_command,
    stand_in_edition,
    stand_in_laptop,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def refusal(the_extra, tmp_path, capsys, monkeypatch):
    """The one line with which the command refuses to start."""
    from blockplay.classroom import edition, serving

    monkeypatch.setattr(edition, "edition", lambda *_, **__: stand_in_edition())
    monkeypatch.setattr(serving, "signal", Mock())

    def run(*options, folder=tmp_path / "class"):
        assert main(["class", str(folder), "--ip", LOOPBACK, "--no-browser", *options]) == 2
        [line] = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--port 65536", "not a number up to 65535"),
        ("--port eighty", "not a number up to 65535"),
        ("--ip 127.0.0.256", "not an address"),
        ("--class-list nowhere.csv", "no such file"),
        ("--prot 80", "unrecognized"),
    ],
)
def test_a_bad_flag_is_refused_before_anything_is_made(refusal, tmp_path, options, cause):
    assert cause in refusal(*options.split())
    assert not (tmp_path / "class").exists()


def test_a_folder_that_cannot_be_used_is_refused(refusal, tmp_path):
    (tmp_path / "class.json").write_text("{")
    assert "Move that file away" in refusal(folder=tmp_path)
    assert "is a file" in refusal(folder=tmp_path / "class.json")
    assert "Could not save" in refusal(folder=tmp_path / "class.json" / "7b")


def test_a_class_remembers_its_language(refusal, tmp_path):
    (tmp_path / "empty.csv").touch()
    with socket.create_server((LOOPBACK, 0)) as busy:
        for code, words in [("es", "no hay nombres"), ("en", "no names here")]:
            refusal("--port", str(busy.getsockname()[1]), "--language", code)
            assert words in refusal("--class-list", str(tmp_path / "empty.csv"))


def test_a_busy_port_is_refused_if_it_was_asked_for(refusal):
    with socket.create_server((LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} cannot be used" in refusal("--port", str(port))


async def test_last_weeks_port_is_passed_over_if_it_is_busy(served, tmp_path, monkeypatch):
    from blockplay.classroom import serving

    monkeypatch.setattr(serving, "USUAL_PORTS", [])
    other = stand_in_laptop(tmp_path / "other")
    other.room.keep(port=served.port)
    with serving.listening(other, LOOPBACK, None):
        assert other.port == other.room.register.port != served.port
        await Device(other.pupils_address).step("new", name="Ada")
    assert other.room.called("Ada")


async def test_a_class_ends_quietly_and_goes_on_next_week(runner, refusal, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, sys.path)))
    monkeypatch.setattr("blockplay.course.progress.locking.PATIENCE_SECONDS", 0.01)
    folder, ada, addresses = tmp_path / "class", None, set()
    for ending, options in ((signal.SIGINT, ["--port", "0"]), (signal.SIGTERM, [])):
        with class_command(folder, *options, program=["-c", WITH_A_STAND_IN]) as command:
            addresses.add(command.pupils_address)
            ada = ada or await Device(command.pupils_address).join("Ada")
            await ada.connect()
            await ada.save(f"games/{ending.name.lower()}.json", "{}")
            assert "is running already" in refusal()
            # Some are in the middle of things: one has said nothing yet, and one waits for its share.
            with socket.create_connection((LOOPBACK, ada.address.port)):
                ada.socket.protocol.stream.write(b"\x8a\x80\0\0\0\0" * 20_000)
                await Device(command.pupils_address).fetch("/")
                command.send_signal(ending)
                said, complaints = command.communicate(timeout=30)
            assert (command.returncode, complaints) == (0, "")
            assert said.startswith("The class has ended.")
            ada.socket.protocol.stream.close()
    assert len(addresses) == 1
    assert len(list(folder.glob("pupils/*/my-work/games/sig*.json"))) == 2


def test_a_new_network_changes_the_address_but_the_same_one_keeps_the_teachers_choice(served):
    from blockplay.classroom.serving import _follow_network

    served.addresses, served.visitors = ["10.0.0.5", "192.168.1.20"], {"10.0.0.9"}
    _follow_network(served, ["192.168.1.20", "10.0.0.5"])
    assert (served.addresses[0], served.visitors) == ("10.0.0.5", {"10.0.0.9"})
    _follow_network(served, ["172.20.10.2"])
    assert (served.addresses, served.visitors) == (["172.20.10.2"], set())
