from blockplay.dominoes import DOMINOES
from support.dominoes_table import follow_hint, seated
from support.solved_notebooks import output_of


def test_a_students_function_finds_the_end_of_the_one_card_that_they_played():
    follow_hint(seated(DOMINOES, ["person", "random"], target=11))
    assert output_of("chains", "ends(mine)") == "[1]\n"
