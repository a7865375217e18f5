"""Every test here drives a real JupyterLab in Chromium, and so belongs to the slow tier."""

from importlib.util import find_spec
from pathlib import Path

import pytest

from support.browser import Lab, chromium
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
    items.sort(key=is_here)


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
