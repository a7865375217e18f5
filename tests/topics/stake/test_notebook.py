from support.solved_notebooks import output_of


def test_a_students_rule_runs_the_experiment():
    assert "At the start: 60.0%" in output_of("stake", "rich_get_richer(restake")
