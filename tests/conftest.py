import logging
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from blockplay.base.language import ENGLISH, speak
from blockplay.base.language_folders import language_called
from blockplay.base.places import Workspace

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "shared" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.published)


@pytest.fixture(scope="session")
def shared():
    """The public test data, which is not part of the project."""
    if not (SHARED / "data").is_dir():
        pytest.skip("the test data in ../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def fixtures():
    """One file of each format, version 1."""
    return Path(__file__).parent / "fixtures" / "format-1"


@pytest.fixture(autouse=True)
def work_folder(tmp_path_factory, monkeypatch):
    """Every test is a new learner."""
    folder = tmp_path_factory.mktemp("work")
    monkeypatch.setenv("BLOCKPLAY_WORK", str(folder))
    return folder


@pytest.fixture(autouse=True)
def class_folder(tmp_path_factory, monkeypatch):
    """An empty teacher's folder, so that a real one on this computer changes no test."""
    folder = tmp_path_factory.mktemp("class")
    monkeypatch.setenv("BLOCKPLAY_CLASS", str(folder))
    monkeypatch.setattr("blockplay.base.unused._outside", lambda *_: [])  # It would name the real one.
    return folder


@pytest.fixture
def workspace(work_folder, class_folder):
    """Those two folders, as the promised constructors find them."""
    return Workspace(work_folder, named_class=class_folder)


@pytest.fixture(autouse=True)
def in_english():
    """A lesson in another language leaves the process speaking it."""
    yield
    speak(ENGLISH)


@pytest.fixture
def spanish():
    return language_called("es")


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Games that pick their own seeds pick the same ones in every run."""
    monkeypatch.setattr("blockplay.play.dice.os", SimpleNamespace(urandom=Random(0).randbytes))


@pytest.fixture(autouse=True)
def no_swallowed_error(caplog):
    """ipywidgets and asyncio only log an exception in a callback. Here it fails the test."""
    caplog.set_level(logging.WARNING)
    yield
    for record in caplog.get_records("call"):
        if record.exc_info:
            raise record.exc_info[1]
