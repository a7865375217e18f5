from support.solved_notebooks import output_of


def test_a_students_races_come_close_to_the_exact_chance():
    table = output_of("real-bitcoin", "races = ")
    _, _, exact, simulated = map(float, table.splitlines()[1].split())
    assert abs(simulated - exact) < 0.015
