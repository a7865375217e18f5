from blockplay.course.marking.exercises import Case, mark
from blockplay.course.marking.steps import step


def lists(chance):
    for count in (3, 2000):
        numbers = [chance.randrange(100) for _ in range(count)]
        yield Case((numbers,), sum(numbers))


TOTAL = step("total", lists, "Use sum.", home=__name__)


def test_a_short_call_is_written_out():
    assert mark(TOTAL, len).message.splitlines()[1] == f"total({TOTAL.arguments(0)[0]})"


def test_a_long_call_fetches_a_fresh_copy_of_its_arguments():
    line = mark(TOTAL, lambda numbers: sum(numbers[:3])).message.splitlines()[1]
    assert len(line) < 100
    lengths = []
    for _ in range(2):
        exec(line, {"total": lambda numbers: (lengths.append(len(numbers)), numbers.clear())})
    assert lengths == [2000, 2000]
