import gc
import os
import signal
import sys
import time
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from blockplay.course.marking import guard, memory
from blockplay.course.marking.exercises import Case, Exercise, mark
from support.cells import run_cells

ONE = Exercise("f", cases=lambda: [Case((), 1)], seconds=0.03)
JUDGED = Exercise("f", judge=lambda f: None if f() in [1] else f"{f()!r} is not 1.", seconds=0.03)
PATIENT = replace(ONE, seconds=60)
SPIN = "while True: pass"
LOOPS = {
    "on one line": SPIN,
    "that only continues": "while True: continue",
    "in a comprehension": "return [n for n in itertools.count() if n < 0]",
    "in a built-in that calls a lambda": "return next(filter(lambda n: n < 0, itertools.count()))",
    "in the kit": "from blockplay.chain import find_nonce\nfind_nonce('a', 200)",
    "in a library": "import statistics\nstatistics.fmean(n for n in itertools.count())",
    "in a library, with no call": "import heapq\nheapq.nsmallest(2, itertools.count())",
    "in a text given to exec": f"exec('{SPIN}', {{}})",
    "that sleeps": "while True: time.sleep(0.01)",
    "under a bare except": "while True:\n try:\n  while True: n = 1\n except: pass",
    "under two": "while 1:\n try:\n  while 1:\n   try: n = 1\n   except: continue\n except: pass",
    "that keeps its errors": "kept = []\nwhile 1:\n try: sum([1])\n except BaseException as e: kept += [e]",
    "that returns the answer when caught": f"try:\n {SPIN}\nexcept: return 1",
    "with the answer in finally": f"try:\n {SPIN}\nfinally: return 1",
    "in a handler": f"try:\n {SPIN}\nexcept:\n {SPIN}",
    "in finally": f"try:\n {SPIN}\nfinally:\n {SPIN}",
    "under suppress": f"while True:\n with contextlib.suppress(BaseException):\n  {SPIN}",
    "of recursion alone": "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(99)",
    "in a generator that gives nothing": f"{SPIN}\nyield",
    "in a generator's last lines": f"try:\n while True: yield 1\nfinally:\n {SPIN}",
    "in a result's repr": f"class R:\n def __repr__(self):\n  {SPIN}\nreturn [R()]",
    "in a result's length": f"class R:\n def __len__(self):\n  {SPIN}\nreturn R()",
    "in a result's last rites": f"class R:\n def __del__(self):\n  {SPIN}\nreturn R()",
    "in an error's text": f"class E(Exception):\n def __str__(self):\n  {SPIN}\nraise E",
}


def written(body):
    indented = "".join(f"    {line}\n" for line in body.splitlines())
    return run_cells("import contextlib, itertools, sys, time", f"def f():\n{indented}")["f"]


@pytest.fixture(autouse=True)
def nothing_is_left_changed(monkeypatch):
    monkeypatch.setattr(guard, "_GRACE", 0.01)
    before = sys.gettrace(), sys.stdin, signal.getsignal(signal.SIGINT), sys.exception()
    yield
    assert (sys.gettrace(), sys.stdin, signal.getsignal(signal.SIGINT), sys.exception()) == before


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("exercise", [ONE, JUDGED], ids=["cases", "judge"])
@pytest.mark.parametrize("body", LOOPS.values(), ids=LOOPS)
def test_an_endless_loop_is_stopped(body, exercise):
    result = mark(exercise, written(body))
    assert not result.passed
    assert "Does a loop never end?\nf()" in result.message


def test_a_loop_in_the_learners_other_file_is_stopped_and_its_line_is_told(tmp_path, monkeypatch):
    (tmp_path / "my_spinner.py").write_text("def spin():\n    while 1: n = 2\n", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    function = run_cells("import my_spinner\ndef f(): my_spinner.spin()")["f"]
    assert "the loop `while 1: n = 2`" in mark(ONE, function).message


@pytest.mark.parametrize("helper", ["for n in range(999): n += 1", "pass"])
def test_the_outermost_loop_is_named_and_not_the_helper_that_it_calls(helper):
    body = f"def helper():\n {helper}\nfor n in [1]: pass\nwhile n:\n for k in range(99): helper()"
    message = mark(ONE, written(body)).message
    assert "inside the loop `while n:`" in message
    assert "stop button" in message


def test_recursion_is_not_blamed_on_a_def_line():
    assert "the line `return f()`" in mark(PATIENT, written("return f()")).message


@pytest.mark.parametrize(
    ("body", "hint"), [("return 2", "Case"), (SPIN, "General"), ("f()", "General"), ("f(1)", "General")]
)
def test_a_cases_hint_is_only_for_a_wrong_result(body, hint):
    exercise = replace(ONE, cases=lambda: [Case((), 1, "Case")], hint="General")
    assert mark(exercise, written(body)).message.endswith(f"Hint: {hint}")


def test_a_library_that_catches_everything_is_stopped_in_the_end():
    library = {"__name__": "json.stubborn"}
    exec("def f():\n while True:\n  try:\n   while True: n = 1\n  except: pass", library)
    assert "Does a loop never end?" in mark(ONE, library["f"]).message


@pytest.mark.parametrize("exercise", [ONE, JUDGED], ids=["cases", "judge"])
@pytest.mark.parametrize("base", ["object", "int", "list"])
def test_a_results_own_comparison_is_never_run(base, exercise):
    assert not mark(exercise, written(f"class R({base}):\n def __eq__(a, b):\n  {SPIN}\nreturn R()")).passed


@pytest.mark.parametrize(
    "body",
    [
        "while True: yield 1",
        "while True:\n try: yield 1\n except: pass",
        "return itertools.count()",
        "return [iter(int, 1)]",
    ],
)
def test_a_result_without_end_is_stopped_by_its_length(body):
    assert "one item after another" in mark(PATIENT, written(body)).message


@pytest.mark.parametrize(
    "body",
    [
        "s = 'x'\nfor _ in range(29): s += s",
        "kept = []\nfor _ in range(500):\n try: kept.append('x' * len(kept * 5000))\n except: pass",
        "raise MemoryError",
    ],
)
def test_a_loop_that_eats_memory_is_stopped(body, monkeypatch):
    monkeypatch.setattr(guard, "MAX_BYTES", 30_000_000)
    if sys.platform not in ("linux", "win32") and "raise" not in body:
        pytest.skip("only the most that was ever held is known here")
    assert "so much memory" in mark(PATIENT, written(body)).message


@pytest.mark.parametrize("ending", [SPIN, "raise MemoryError", f"try:\n {SPIN}\nexcept: pass"])
def test_what_a_stopped_call_piled_up_is_let_go_at_once(ending):
    function = written(f"import weakref\npile = set()\nf.pile = weakref.ref(pile)\n{ending}")
    gc.disable()
    try:
        mark(ONE, function)
        assert function.pile() is None
    finally:
        gc.enable()


def test_where_only_the_highest_reading_is_known_it_is_not_raised_by_as_much_again(monkeypatch):
    monkeypatch.setattr(memory, "sys", SimpleNamespace(platform="darwin"))
    for used, most in [(100, 400), (450, 480)]:
        monkeypatch.setattr(memory, "bytes_in_use", lambda used=used: used)
        assert memory.ceiling(300) == most


def test_recursion_that_catches_its_own_error_is_stopped():
    assert "kept calling itself" in mark(PATIENT, written("try: return f()\nexcept: return f()")).message


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return int(input('Height? '))", "waits for someone to type"),
        ("while True:\n try: return int(input())\n except: pass", "waits for someone to type"),
        ("sys.stdin.read()", "waits for someone to type"),
        ("sys.exit()", "use return"),
        ("import _sitebuiltins\n_sitebuiltins.Quitter('exit', '')()", "use return"),
        ("raise BaseException('odd')", "BaseException: odd"),
    ],
)
def test_asking_and_leaving_are_stopped_with_their_reasons(body, told):
    assert told in mark(PATIENT, written(body)).message


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a timer that sends a signal")
@pytest.mark.parametrize("step", ["n = 1", "time.sleep(0.01); time.sleep(99)"])
def test_the_stop_button_gets_through_a_bare_except(step):
    old = signal.signal(signal.SIGALRM, lambda *_: os.kill(os.getpid(), signal.SIGINT))
    # A shell starts a job in the background with Ctrl-C ignored.
    old_interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)
    function = written(
        f"import signal\ntime.sleep(0.01)\nsignal.setitimer(0, 0.05)\nwhile 1:\n try: {step}\n except: pass"
    )
    with pytest.raises(KeyboardInterrupt):
        mark(PATIENT, function)
    signal.signal(signal.SIGALRM, old)
    signal.signal(signal.SIGINT, old_interrupt)


def test_on_a_busy_computer_only_the_functions_own_share_of_time_counts(monkeypatch):
    ticks = count()
    clocks = SimpleNamespace(perf_counter=lambda: next(ticks) / 10, thread_time=lambda: next(ticks) / 500)
    monkeypatch.setattr(guard, "time", clocks)
    assert mark(replace(ONE, seconds=3), written("for n in range(200): n += 1\nreturn 1")).passed
    assert next(ticks) / 10 > 60


def test_a_loop_is_stopped_where_there_is_no_clock_of_work(monkeypatch):
    monkeypatch.setattr(guard, "time", SimpleNamespace(perf_counter=time.perf_counter))
    assert "Does a loop never end?" in mark(ONE, written(SPIN)).message


def test_loading_a_library_is_not_held_against_the_learner(tmp_path, monkeypatch):
    folder = tmp_path / "site-packages"
    folder.mkdir()
    slow = "import sys\nsys.worked += 100\nfor n in range(20_000): pass\n"
    (folder / "slow_library.py").write_text(slow, encoding="utf-8")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "worked", 0, raising=False)
    monkeypatch.setattr(guard, "_seconds_worked", lambda: sys.worked)
    assert mark(PATIENT, written("import slow_library\nfor n in range(20_000): pass\nreturn 1")).passed
    assert not mark(PATIENT, written("sys.worked += 100\nfor n in range(20_000): pass\nreturn 1")).passed
