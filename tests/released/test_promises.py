"""Whatever worked with a release works with the kit as it is. See README.md."""

import pytest

from released.probes import PROBES
from released.record import Release, breaks, releases


def recorded_cases():
    for release in releases():
        for name, cases in release.results().items():
            marks = [pytest.mark.slow] if PROBES[name].is_slow else []
            for case, then in cases.items():
                yield pytest.param(
                    release, name, case, then, marks=marks, id=f"{release.folder.name} {name} {case}"
                )


@pytest.mark.parametrize(("release", "probe", "case", "then"), list(recorded_cases()))
def test_the_kit_does_what_the_release_did(release, probe, case, then):
    found = list(breaks(then, PROBES[probe].run(release, case), at=(probe, case)))
    assert not found, "\n".join(found)


def test_every_probe_has_a_release_to_compare_with():
    assert {name for release in releases() for name, cases in release.results().items() if cases} == set(
        PROBES
    )


def test_a_later_release_may_add_but_neither_take_away_nor_change():
    then = {"row": {"final": 3}, "required arguments": ["text", "bits"]}
    assert list(breaks(then, {"row": {"final": 3, "new": 1}, "required arguments": ["text"]})) == []
    assert list(breaks(then, {"row": {}, "required arguments": []})) == ['["row", "final"] has gone']
    assert list(breaks(then, then | {"row": {"final": 2}})) == ['["row", "final"] was 3, and is 2']
    assert len(list(breaks(then, then | {"required arguments": ["text", "bits", "start"]}))) == 1


def test_a_correction_replaces_a_result_or_withdraws_it(tmp_path):
    (tmp_path / "results").mkdir()
    (tmp_path / "results" / "marks.json").write_text('{"Ada": {"first": 1, "final": 2, "extras": 3}}')
    (tmp_path / "corrections.toml").write_text(
        """correction = [
            { at = ["marks", "Ada", "first"], now = 2, why = "A right answer was marked wrong." },
            { at = ["marks", "Ada", "extras"], why = "It was never right." },
        ]"""
    )
    assert Release(tmp_path).results() == {"marks": {"Ada": {"first": 2, "final": 2}}}
