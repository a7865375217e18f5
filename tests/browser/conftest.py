"""Every test here drives a real JupyterLab in Chromium, and so belongs to the slow tier."""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from support.browser import Lab, chromium
from support.installing import copy_of_kit, install_from, manual_command, new_environment, succeed
from support.lab_server import lab_server, start_afresh

# The quick tier runs without Playwright, which these tests may import.
collect_ignore_glob = [] if find_spec("playwright") else ["test_*.py"]


def is_here(item):
    return item.path.is_relative_to(Path(__file__).parent)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(is_here, items):
        item.add_marker(pytest.mark.slow)
    # Last, because Playwright's event loop stays in this thread, and would swallow other tests' jobs.
    # The hub is last of all, since what it adds to `programs` could hide a package that the kit forgot.
    items.sort(key=lambda item: (is_here(item), "hub" in getattr(item, "fixturenames", ())))


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture(scope="session")
def window(browser, server):
    with Lab(browser, server) as lab:
        yield lab


@pytest.fixture
def lab(window):
    """A new learner, with no saved work, no open notebook and no kernel."""
    start_afresh(window.server)
    yield window
    window.hand_on()


@pytest.fixture(scope="session")
def stick(tmp_path_factory):
    """The kit and its packages on a USB stick."""
    folder = copy_of_kit(tmp_path_factory.mktemp("usb") / "blockplay")
    succeed(sys.executable, *manual_command("python -m pip download")[1:], cwd=folder)
    return folder


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """A git repository of the kit, with the wheel and the sdist in its `dist`."""
    folder = copy_of_kit(tmp_path_factory.mktemp("release") / "blockplay")
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Release"]):
        succeed("git", *command, cwd=folder)
    succeed(sys.executable, "-m", "build", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def programs(tmp_path_factory, stick, release):
    """An environment with the wheel in it."""
    folder = new_environment(tmp_path_factory.mktemp("installed"))
    install_from(stick, folder, *release.glob("dist/*.whl"))
    return folder
