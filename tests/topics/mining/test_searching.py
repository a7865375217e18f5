from blockplay.chain.mining import SHORT_BATCH, Search
from blockplay.topics.mining import searching


def test_the_stopwatch_stands_still_between_runs(monkeypatch):
    monkeypatch.setattr(searching.time, "perf_counter", iter([0, 2, 1000, 1002]).__next__)
    stopwatch, search = searching.Stopwatch(), Search("never", "0" * 60)
    assert stopwatch.seconds_for(1) is None
    next(stopwatch.run(search))
    next(stopwatch.run(search))
    monkeypatch.undo()
    assert (search.tries, stopwatch.speed) == (2 * SHORT_BATCH, SHORT_BATCH / 2)
