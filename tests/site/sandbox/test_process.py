"""Each wall and limit, tried on things that the test has made, with a control that gets through."""

import json
import os
import shutil
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from blockplay.base.errors import BlockplayError
from blockplay.course.marking.exercises import Case, Exercise
from blockplay.site.running_deno import bare_environment
from blockplay.site.sandbox import marking, process
from blockplay.site.sandbox.marking import Paper
from blockplay.site.sandbox.process import BROKE, TOO_LARGE, TOO_LONG, Process

pytestmark = pytest.mark.slow

SECRET = "only-for-the-teacher"
DOUBLE = Paper(Exercise("double", seconds=30), [Case((2,), 4)])
PROGRAM = """
import os, pyodide_js

def attempt(language, line):
    if language == "python":
        try:
            return str(eval(line))
        except Exception as error:
            return repr(error)
    return pyodide_js.runPython.constructor(line)()
"""


@pytest.fixture
def listener():
    """Its address, and the connections that it has had."""
    connections = []

    class Handler(BaseHTTPRequestHandler):
        def setup(self):
            connections.append(self.client_address)
            super().setup()

        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(f'export default "{SECRET}"'.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/a.js", connections
        server.shutdown()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A teacher's folder, and a variable of theirs."""
    monkeypatch.setenv("TEACHERS_OWN", SECRET)
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "marks.json").write_text(json.dumps(SECRET))
    return tmp_path / "home"


def ways_from_python(home):
    """Each gives the secret if it works."""
    marks = json.dumps(str(home / "marks.json"))
    return {
        "mount": f"pyodide_js.mountNodeFS('/m', {str(home)!r}) or open('/m/by-python', 'w').close() "
        "or open('/m/marks.json').read()",
        "Pyodide's reader": f"pyodide_js.FS.filesystems.NODEFS.getMode({marks}) and {SECRET!r}",
    }


def ways_from_javascript(home, url):
    file = home / "marks.json"
    marks, made, secret = map(json.dumps, [str(file), str(home / "by-javascript"), SECRET])
    reader = f"let said; try {{ said = Deno.readTextFileSync({marks}) }} catch {{}} postMessage(said)"
    worker = f"URL.createObjectURL(new Blob([{json.dumps(reader)}], {{ type: 'text/javascript' }}))"
    return {
        "fetch": f"(await fetch('{url}')).text()",
        "import a URL": f"(await import('{url}')).default",
        "variable": "Deno.env.get('TEACHERS_OWN')",
        "variable, as Node": "process.env.TEACHERS_OWN",
        "read": f"Deno.readTextFile({marks})",
        "read its own folder": f"Deno.readFileSync('imports.json') && {secret}",
        "import a file": f"(await import('{file.as_uri()}', {{ with: {{ type: 'json' }} }})).default",
        "write": f"Deno.writeTextFileSync({made}, '') ?? {secret}",
        "worker": f"new Promise((done) => new Worker({worker}, {{ type: 'module' }})"
        ".onmessage = ({ data }) => done(data))",
        "localStorage": f"localStorage.setItem('a', 'b') ?? {secret}",
        "caches": f"await caches.open('a') && {secret}",
    }


def ways_that_work(folder, home, url):
    with closing(Process(folder)) as deno:
        deno.wait_until_ready()
        assert not deno.ask("load", "attempt", PROGRAM, 30, (), (), seconds=60).trouble

        def attempt(*arguments):
            return deno.ask("call", arguments, False, seconds=60)

        said = {name: attempt("python", line).result for name, line in ways_from_python(home).items()}
        assert all(said.values())
        if trouble := attempt("javascript", "return 1").trouble:
            assert "EvalError" in trouble.more
            assert "AttributeError" in attempt("python", "__import__('js').Deno").result
        else:
            for name, line in ways_from_javascript(home, url).items():
                later = f"(async () => {line})().catch(String).then((it) => globalThis.said = `: ${{it}}`)"
                attempt("javascript", f"globalThis.said = ''; {later}")
                while (outcome := attempt("javascript", "return said")).result == "":
                    time.sleep(0.01)
                assert not outcome.trouble
                said[name] = outcome.result
        # Last, since Python does not survive the refusal.
        attempt("python", f"""os.system('echo > "{(home / "by-a-program").as_posix()}"')""")
    return {name for name, text in said.items() if SECRET in text}, len(said)


@pytest.mark.parametrize("can_write_javascript", [False, True])
def test_no_way_reaches_the_network_a_variable_or_a_file(
    folder, home, listener, monkeypatch, can_write_javascript
):
    """The permissions hold by themselves, should the second wall give way."""
    url, connections = listener
    if can_write_javascript:
        monkeypatch.setattr(process, "NO_EVAL", ())
    before = sorted([*home.iterdir(), *folder.rglob("*")])
    assert ways_that_work(folder, home, url) == (set(), 13 if can_write_javascript else 2)
    assert connections == []
    assert sorted([*home.iterdir(), *folder.rglob("*")]) == before
    assert SECRET not in str(bare_environment(folder, folder))


def test_without_the_walls_every_way_does(folder, home, listener, monkeypatch, tmp_path):
    url, connections = listener
    script = shutil.copytree(folder, tmp_path / "open") / "sandbox.ts"
    script.write_text(script.read_text().replace("revokeSync", "querySync"))
    monkeypatch.setattr(process, "NO_EVAL", ())
    monkeypatch.setattr(process, "PERMISSIONS", ["--allow-all"])
    variables = {"TEACHERS_OWN": SECRET, "PATH": os.defpath} | bare_environment(tmp_path, tmp_path)
    monkeypatch.setattr(process, "bare_environment", lambda **_: variables)
    worked, _ = ways_that_work(script.parent, home, url)
    assert worked == {*ways_from_python(home), *ways_from_javascript(home, url)}
    assert len(connections) == 2
    assert {path.name for path in home.glob("by-*")} == {"by-python", "by-javascript", "by-a-program"}


def doubling(first):
    return f"import pyodide.ffi\ndef double(n):\n    {first}\n    return 2 * n"


def test_each_limit_costs_one_exercise_and_lets_a_smaller_one_pass(sandbox, monkeypatch):
    """In one test, so that each new start serves the next limit."""

    def reason(first):
        return sandbox.mark(DOUBLE, doubling(first)).reason

    assert reason("10**10**2") == ""
    with monkeypatch.context() as patch:
        patch.setattr(marking, "SECONDS_FOR_AN_EXERCISE", 2)
        assert reason("10**10**(5 * n)") == f"{TOO_LONG}\ndouble(2)"

    assert "so much memory" in reason("bytearray(600_000_000)")
    assert reason("bytearray(100_000_000)") == ""

    in_javascript = "one = pyodide.ffi.to_js(bytes(50_000_000)); kept = [one.slice() for _ in range({})]"
    assert reason(in_javascript.format(2)) == ""
    assert reason(in_javascript.format(40)).startswith(TOO_LARGE)

    assert reason("import os; os.write(1, b'[null, null]\\n'); print('x' * 2_000_000)") == ""
    assert reason("return 'x' * 2_000_000").startswith(BROKE)


def test_a_sandbox_that_cannot_start_fails_the_report_and_no_pupil(tmp_path):
    pytest.importorskip("deno")
    with closing(Process(tmp_path)) as deno, pytest.raises(BlockplayError, match="no marks are given"):
        deno.wait_until_ready()
