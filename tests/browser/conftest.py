"""Every test here drives JupyterLab or the page in a real browser, and so belongs to the slow tier."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from blockplay.base.places import class_files
from support.browser import Lab
from support.installing import copy_of_kit, install_from, manual_command, new_environment, succeed
from support.lab_server import lab_server, start_afresh
from support.made_up import write_made_up
from support.site_host import Host, build_site
from support.visitor import Visitor
from support.window import chromium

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
def lab(request):
    """A new learner, with no saved work, no open notebook and no kernel. See also BOTH_WAYS_IN."""
    if getattr(request, "param", None) == "page":
        yield request.getfixturevalue("visitor")
        return
    window = request.getfixturevalue("window")
    start_afresh(window.server)
    yield window
    window.hand_on()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("no-class"))


@pytest.fixture(scope="session")
def made_up_site(tmp_path_factory):
    """Its class folder has the made-up language."""
    folder = tmp_path_factory.mktemp("made-up-class")
    write_made_up(folder)
    return build_site(tmp_path_factory.mktemp("site"), folder)


@pytest.fixture(scope="session")
def teacher(tmp_path_factory, fixtures):
    """A class folder, and a site built with it from a later kit, with two cells of lesson 2 changed."""
    folder, kit = tmp_path_factory.mktemp("class"), copy_of_kit(tmp_path_factory.mktemp("later") / "kit")
    (folder / "02-hashing").mkdir()
    shutil.copy(fixtures / "questions.toml", folder / "02-hashing")
    (folder / "deck.toml").write_text("format = 1\n[cards]\n4GY = 60\n")
    board = class_files()["board.toml"].read_text("utf-8")
    (folder / "board.toml").write_text(board.replace('"farming"', '"juggling"'), "utf-8")
    notebook = kit / "notebooks" / "02-hashing.ipynb"
    changed = notebook.read_text("utf-8").replace("def ch(x, y, z):", "def ch(x, y, z):  # Choose.")
    notebook.write_text(changed.replace('b\\"abc', 'b\\"xyz'), "utf-8")
    return SimpleNamespace(class_folder=folder, site=build_site(tmp_path_factory.mktemp("site"), folder, kit))


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def visitor(browser, host):
    """A new learner, in a browser that has never seen the page."""
    with Visitor(browser.new_context, host) as visitor:
        yield visitor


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
