import asyncio
import inspect
from contextlib import ExitStack

import pytest

from blockplay.classroom.room import Room
from support.scripted_pupils import LOOPBACK, Device, FakeClock, stand_in_laptop


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """An async test runs in the loop of the class that it asked for."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    given = pyfuncitem.funcargs
    given["runner"].run(test(**{name: given[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture
def runner():
    with asyncio.Runner() as runner:
        yield runner


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def room(tmp_path, clock):
    return Room(tmp_path / "class", clock)


@pytest.fixture
def the_extra():
    for module in ("mistune", "segno", "ifaddr", "deno"):
        pytest.importorskip(module)


@pytest.fixture
def served(the_extra, tmp_path, clock, runner):
    """The laptop of a class that is running in this process."""
    from blockplay.classroom.serving import listening

    async def on_the_loop(action, *arguments):
        return action(*arguments)

    laptop, servers = stand_in_laptop(tmp_path / "class", clock), ExitStack()
    runner.run(on_the_loop(servers.enter_context, listening(laptop, LOOPBACK, 0)))
    yield laptop
    runner.run(on_the_loop(servers.close))


@pytest.fixture
def device(served, runner):
    """Makes a new device."""
    made = []

    def make(source=None, language="en"):
        made.append(Device(served.pupils_address, source, language))
        return made[-1]

    async def unplug():
        for each in made:
            if each.socket and each.socket.protocol:
                each.socket.protocol.stream.close()

    yield make
    runner.run(unplug())
