from support.solved_notebooks import output_of


def test_a_students_checker_catches_the_forged_block():
    assert "Forged: [True, True, True, False, False, False]" in output_of("blocks", "forged = ")
