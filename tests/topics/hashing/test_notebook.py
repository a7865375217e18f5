from support.solved_notebooks import output_of


def test_a_student_runs_sha256_on_their_own_pieces():
    assert "You have built SHA-256" in output_of("hashing", "hash_with(")
