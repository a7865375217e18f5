from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.tour import Stage, Tour


def test_a_tour_visits_every_word_and_round_of_every_block():
    tour = Tour(b"x" * 56)
    stages = [stop.stage for stop in tour.stops]
    assert (stages.count(Stage.SCHEDULE), stages.count(Stage.ROUND)) == (2 * 48, 2 * 64)
    assert (tour.hash, tour.zeros) == (sha256(b"x" * 56), 63)
    added = [tour.added_at(place) for place in (55, 56, 57, 119, 120)]
    assert added == [Stage.BYTES, Stage.END_MARK, Stage.ZEROS, Stage.ZEROS, Stage.LENGTH]
