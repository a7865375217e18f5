from fractions import Fraction
from math import comb

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.race import confirmations_needed, exact_chance, paper_chance
from support.bitcoin_data import rows


@pytest.mark.parametrize(
    ("share", "wait", "paper", "exact"), [(0.1, 6, 0.0002428, 0.0005914), (0.3, 5, 0.1773523, 0.1976173)]
)
def test_the_paper_and_the_exact_chance_differ(share, wait, paper, exact):
    assert (round(paper_chance(share, wait), 7), round(exact_chance(share, wait), 7)) == (paper, exact)


def test_the_papers_own_tables(shared):
    chances, depths = (
        rows(shared, "bitcoin/whitepaper_s11.csv"),
        rows(shared, "bitcoin/whitepaper_s11_depths.csv"),
    )
    assert (len(chances), len(depths)) == (22, 8)
    for row in chances:
        assert f"{paper_chance(float(row['q']), int(row['z'])):.7f}" == row["P"]
    for row in depths:
        assert confirmations_needed(float(row["q"]), 0.001, paper_chance) == int(row["z"])


@pytest.mark.parametrize("wait", [1, 2, 7, 60])
def test_the_exact_chance_equals_the_race_worked_out_in_fractions(wait):
    q, p = Fraction(1, 5), Fraction(4, 5)
    fails = sum(comb(wait - 1 + k, k) * p**wait * q**k * (1 - (q / p) ** (wait - k)) for k in range(wait))
    assert exact_chance(0.2, wait) == pytest.approx(float(1 - fails), rel=1e-9, abs=0)


@pytest.mark.parametrize("chance", [paper_chance, exact_chance])
def test_the_edges(chance):
    assert (chance(0.1, 0), chance(0.5, 50), chance(0.9, 50), chance(0, 1)) == (1, 1, 1, 0)
    assert 0 < chance(0.45, 5000) < chance(0.45, 4000) < 1e-15
    assert confirmations_needed(0.5, 0.001, chance) is None


@pytest.mark.parametrize(
    ("share", "wait"),
    [(30, 6), ("0.3", 6), (-0.1, 6), (float("nan"), 6), (0.3, -1), (0.3, 2.5), (0.3, 10**9)],
)
def test_nonsense_is_refused(share, wait):
    for way in (paper_chance, exact_chance):
        with pytest.raises(BadInput, match="must be"):
            way(share, wait)
