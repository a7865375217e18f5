"""What only a real kernel shows: its own exit() and input(), and where it keeps a cell's text."""

import json

import pytest
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager

from blockplay.course.marking.exercises import mark
from blockplay.topics.halving.exercises import SUBSIDY

pytestmark = pytest.mark.slow

START = """
import json, sys
from blockplay.course.marking.exercises import mark
from blockplay.topics.halving.exercises import SUBSIDY
ask, leave = input, exit
"""


@pytest.fixture(scope="module")
def marked_after(tmp_path_factory):
    kernel = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IPYTHONDIR", str(tmp_path_factory.mktemp("ipython")))
        kernel.start_kernel()
    client = kernel.client()

    def run(cell):
        printed = []
        reply = client.execute_interactive(
            cell,
            timeout=120,
            output_hook=lambda message: printed.append(message["content"].get("text", "")),
            stdin_hook=lambda message: pytest.fail("The kernel asked for input."),
        )
        assert reply["content"]["status"] == "ok", reply["content"]
        assert not reply["content"]["payload"]  # Which is how a kernel says that it is about to exit.
        return "".join(printed)

    def marked(*cells):
        for cell in cells:
            run(cell)
        return json.loads(run("print(json.dumps(mark(SUBSIDY, subsidy)))"))

    try:
        client.start_channels()
        client.wait_for_ready(timeout=120)
        run(START)
        yield marked
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        *((line, "use return") for line in ["exit()", "quit()", "leave()"]),
        *((line, "to type") for line in ["input()", "ask('Height?')", "import getpass; getpass.getpass()"]),
        ("import pdb; pdb.set_trace()", "to type"),
    ],
)
def test_the_kernel_outlives_the_function(marked_after, line, told):
    for body in (line, f"while True:\n        try: {line}\n        except: pass"):
        passed, message, _ = marked_after(f"def subsidy(height):\n    {body}")
        assert not passed
        assert told in message


def test_the_kernel_outlives_sys_exit_and_a_breakpoint(marked_after):
    assert "use return" in marked_after("def subsidy(height):\n    breakpoint()\n    sys.exit(1)")[1]


@pytest.mark.parametrize(
    "cells",
    [
        [
            "ERA = 1\ndef halvings(height): return 0",
            "%config Completer.use_jedi = False\nimport math\ndef subsidy(height):\n"
            "    return math.floor(5_000_000_000 >> halvings(height))",
            "ERA = 210_000\ndef halvings(height):\n    return height // ERA",
        ],
        ["subsidy = lambda height: 5_000_000_000 >> height // 210_000"],
        ["from functools import cache", "@cache\ndef subsidy(h):\n    return 5_000_000_000 >> h // 210_000"],
        [
            "def in_satoshis(f):\n    return lambda h: f(h, 10**8)",
            "@in_satoshis\ndef subsidy(h, unit):\n    return 50 * unit >> h // 210_000",
        ],
        [
            "class Coin:\n    first = 5_000_000_000\ncoin = Coin()",
            "def subsidy(h):\n    return coin.first >> h // 210_000",
        ],
    ],
    ids=["cells run again", "a lambda", "a library's decorator", "an own decorator", "a class"],
)
def test_the_code_from_a_kernel_passes_elsewhere(marked_after, cells):
    passed, _, code = marked_after(*cells)
    names = {}
    exec(code, names)
    assert passed
    assert mark(SUBSIDY, names["subsidy"]).passed
